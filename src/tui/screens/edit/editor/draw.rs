//! The editor's board, and the panel that says what to do next.

use ratatui::layout::Rect;

use super::Editor;
use crate::drawing::Board;
use crate::game::Draft;
use crate::grid::Cells;
use crate::puzzle::Puzzle;
use crate::rules::Clue;
use crate::tui::canvas::Canvas;
use crate::tui::context::View;
use crate::tui::screens::edit::mode::EditMode;
use crate::tui::screens::edit::reading;
use crate::tui::screens::edit::rule_layer::RuleTool;

impl Editor {
    /// Returns the room that is left for the panel.
    pub(super) fn draw_board(&self, canvas: &mut Canvas) -> Rect {
        let Draft { setup, sketch, .. } = &self.draft;
        let clues: Vec<Clue> = setup.clues.iter().chain(sketch).cloned().collect();
        let cages = self.draft.cages_to_draw();
        let mut board = Board {
            size: setup.size,
            jigsaw: setup.jigsaw.as_deref(),
            clues: &clues,
            leaves_room_for_clues: self.rules.is_some(),
            cages: &cages,
            leaves_room_for_cages: self.mode.is_for_cages(),
            cursor: Some(self.draft.cursor),
            selection: sketch.as_ref().map_or(self.draft.growing, Clue::span),
            lit: match self.doubtful() {
                Cells::NONE => self.count.contradicting_cells(),
                doubtful => doubtful,
            },
            ..Board::default()
        };
        if matches!(&self.rules, Some(layer) if layer.tool == RuleTool::Regions) {
            board.values = self.draft.region_numbers();
        } else {
            board.values = self.draft.values();
            board.marks = self.draft.notes_in_empty_cells();
            board.givens = self.draft.givens.filled();
            board.conflicts = self.conflicts().iter().map(|it| it.cells).collect();
        }
        canvas.board(&board)
    }

    pub(super) fn draw_panel(&self, panel: Rect, view: View, canvas: &mut Canvas) {
        let title = match self.mode {
            _ if self.is_from_picture() => tr!("editor-title-reading"),
            EditMode::Own if self.is_mending => tr!("editor-title-own"),
            EditMode::Own => tr!("editor-title-add-own"),
            _ if self.is_mending => tr!("editor-title-mend"),
            _ => tr!("editor-title"),
        };
        let mut page = canvas.page(panel);
        page.title(title, "").gap();
        if self.rules.is_none() {
            let is_killer_reading =
                self.mode == EditMode::Checking && !self.draft.setup.cages.is_empty();
            let mode = if is_killer_reading {
                EditMode::Lifted
            } else {
                self.mode
            };
            mode.describe(&mut page, &self.draft);
        }
        match self.draft.rules_error() {
            Some(flaw) => _ = page.styled(flaw, canvas.theme.error),
            // An empty grid has several solutions, but that is no news.
            None if self.puzzle() == Puzzle::default() => {}
            None => self
                .count
                .describe(&mut page, &canvas.working(tr!("editor-counting"))),
        }
        if self.mode == EditMode::Checking && self.rules.is_none() {
            reading::describe(
                self.reading.as_deref(),
                &self.draft,
                page.gap(),
                view.keymap,
            );
        }
        let asks_for_own = self.asks_for_own_digits();
        if asks_for_own {
            let question = self.mode.own_digits_question(view.keymap);
            page.gap().styled(question, canvas.theme.accent).gap();
        }
        if self.doubtful().is_empty() {
            self.count.describe_cause(&mut page);
        }
        let Some(layer) = &self.rules else {
            match self.mode {
                EditMode::Checking => {}
                EditMode::Lifted if self.is_from_picture() => {
                    _ = page.gap().faint(reading::cage_instructions(view.keymap))
                }
                mode if !asks_for_own => _ = page.gap().faint(mode.instructions(view.keymap)),
                _ => {}
            }
            let panel = match &self.reading {
                Some(reading) => reading::draw_photo(reading, &self.draft, panel, &page, canvas),
                None => panel,
            };
            return canvas.show_scrolled(panel, page, &self.scroll);
        };

        // The count stays in view over the list, but leaves it most of the panel.
        page.lines.truncate(usize::from(panel.height / 2));
        page.gap();
        let rest = canvas.head(panel, page);
        let mut page = canvas.page(rest);
        layer.describe(&mut page, &self.draft, view.keymap);
        canvas.show_scrolled(rest, page, &layer.choice.scroll);
    }
}
