//! What the editor adds for a puzzle that was read from a picture: a word on its doubtful cells, and the picture itself.

use ratatui::layout::Rect;

use crate::game::Draft;
use crate::picture::Reading;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::graphics::Photo;
use crate::tui::keymap::Keymap;
use crate::tui::page::TextPage;

/// Says what is to be compared with the picture. A draft that was resumed has no `reading`.
pub(super) fn describe(
    reading: Option<&Reading>,
    draft: &Draft,
    page: &mut TextPage,
    keymap: &Keymap,
) {
    let accent = page.theme.accent;
    if reading.is_some_and(|it| it.has_unread_drawings) && draft.setup.clues.is_empty() {
        let key = keymap.label(Action::Rules);
        page.styled(
            format!("Its lines or signs were not read. {key} adds a variant's rules."),
            accent,
        );
    }
    match draft.doubtful.unwrap_or_default().len() {
        0 => {}
        1 => _ = page.styled("The lit cell may be misread.", accent),
        count => _ = page.styled(format!("{count} lit cells may be misread."), accent),
    }
    if draft.setup.cages.is_empty() {
        page.faint("Type over a wrong digit.");
    } else {
        let key = keymap.label(Action::Layer);
        page.faint(format!("Type over a wrong digit. {key} corrects a cage."));
    }
}

pub(super) fn cage_instructions(keymap: &Keymap) -> String {
    let [split, merge, grow] =
        [Action::Split, Action::Merge, Action::Lift].map(|action| keymap.label(action));
    format!(
        "On a cage, type its sum. {split} splits it, and {merge} merges it. After {grow}, arrows grow a new one."
    )
}

/// Draws the picture at the foot of the panel if the terminal can show one, and returns the rest of the panel.
pub(super) fn draw_photo(
    reading: &Reading,
    draft: &Draft,
    panel: Rect,
    text: &TextPage,
    canvas: &mut Canvas,
) -> Rect {
    let is_same_size = draft.setup.size == reading.puzzle.rules().size();
    let Some(image) = reading.picture.clone().filter(|_| is_same_size) else {
        return panel;
    };
    let photo = Photo {
        image,
        cursor: draft.cursor,
        has_sums: reading.puzzle.is_killer(),
    };
    canvas.photo(photo, panel, text)
}
