//! What the editor adds for a puzzle that was read from a picture: its doubtful cells, and the picture itself.

use std::sync::Arc;

use ratatui::layout::Rect;

use crate::game::Draft;
use crate::grid::{Cell, Cells, Marks};
use crate::picture::Reading;
use crate::rules::Cage;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::graphics::Photo;
use crate::tui::keymap::Keymap;
use crate::tui::page::TextPage;

pub(super) struct ReadingCheck(pub Arc<Reading>);

impl ReadingCheck {
    /// The doubtful cells that the player has not changed.
    pub fn doubtful(&self, draft: &Draft) -> Cells {
        let (read, values) = (self.0.puzzle.values(), draft.values());
        let cage_of = |cages: &[Cage], cell: Cell| {
            cages.iter().copied().find(|cage| cage.cells.contains(cell))
        };
        self.0.doubtful.filter(|cell| {
            read[cell] == values[cell]
                && cage_of(self.0.puzzle.cages(), cell) == cage_of(&draft.setup.cages, cell)
        })
    }

    /// Says what is to be compared with the picture.
    pub fn describe(&self, page: &mut TextPage, draft: &Draft, keymap: &Keymap) {
        let accent = page.theme.accent;
        if self.0.has_unread_drawings && draft.setup.clues.is_empty() {
            let key = keymap.label(Action::Rules);
            page.styled(
                format!("Its lines or signs were not read. {key} adds a variant's rules."),
                accent,
            );
        }
        match self.doubtful(draft).len() {
            0 => {}
            1 => _ = page.styled("The lit cell may be misread.", accent),
            count => _ = page.styled(format!("{count} lit cells may be misread."), accent),
        }
        if self.0.puzzle.is_killer() {
            let key = keymap.label(Action::Layer);
            page.faint(format!("Type over a wrong digit. {key} corrects a cage."));
        } else {
            page.faint("Type over a wrong digit.");
        }
    }

    /// The notes that were read, in the cells that are still empty.
    pub fn notes(&self, draft: &Draft) -> Marks {
        draft
            .snapshot(&self.0.puzzle)
            .progress_or_default()
            .notes
            .unwrap_or_default()
    }

    /// Draws the picture at the foot of the panel if the terminal can show one, and returns the rest of the panel.
    pub fn draw_photo(&self, panel: Rect, draft: &Draft, canvas: &mut Canvas) -> Rect {
        let Some(image) = self.0.picture.clone() else {
            return panel;
        };
        if draft.setup.size != self.0.puzzle.rules().size() {
            return panel;
        }
        let photo = Photo {
            image,
            cursor: draft.cursor,
            has_sums: self.0.puzzle.is_killer(),
        };
        canvas.photo(photo, panel)
    }
}
