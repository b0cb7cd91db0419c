//! What each key does to the draft, in each mode.

use super::Editor;
use crate::game::Draft;
use crate::grid::{Cells, Digit, Values};
use crate::tui::action::Action;
use crate::tui::context::{Context, Messages};
use crate::tui::nav::{Destination, FilePurpose, Nav};
use crate::tui::screens::edit::mode::EditMode;
use crate::tui::screens::edit::rule_layer::{RuleLayer, RuleTool};
use crate::tui::widgets::{moved_cursor, next_among, previous_among};

impl Editor {
    fn edit(&mut self, action: Action, messages: &mut Messages) {
        match action {
            Action::Skip if self.mode == EditMode::Own => {
                _ = self.change(|draft| draft.type_own(None))
            }
            Action::Skip => self.change(|draft| draft.type_given(None)),
            Action::Erase if self.mode.is_for_cages() => self.change(Draft::delete),
            Action::Erase if self.mode == EditMode::Checking => {
                self.change(|draft| draft.type_over(None, false))
            }
            Action::Erase => self.erase_digit(),
            Action::Own => self.change(Draft::toggle_own),
            Action::Switch if self.mode == EditMode::Own => self.mode = EditMode::Givens,
            Action::Switch => self.mode = EditMode::Own,
            Action::Toggle if self.mode == EditMode::Checking => {
                self.change(|draft| draft.confirm(draft.cursor.into()));
                self.draft.cursor = next_among(self.doubtful(), self.draft.cursor);
            }
            Action::Toggle => messages.report(self.change(Draft::toggle)),
            Action::Split => self.change(Draft::split),
            Action::Hint => self.mend_typo(),
            Action::Merge => self.mode = EditMode::Merging,
            Action::Lift if self.mode == EditMode::Lifted => self.mode = EditMode::Growing,
            Action::Lift => self.mode = EditMode::Lifted,
            Action::Layer if self.mode == EditMode::Givens => self.mode = EditMode::Growing,
            Action::Layer if self.mode == EditMode::Checking => self.mode = EditMode::Lifted,
            Action::Layer => {
                self.mode = if self.is_from_picture() {
                    EditMode::Checking
                } else {
                    EditMode::Givens
                };
                self.draft.growing = Cells::NONE;
            }
            Action::Rules => {
                self.rules = Some(RuleLayer::default());
                self.draft.growing = Cells::NONE;
            }
            Action::NextEmpty => {
                self.draft.cursor = next_among(self.tab_stops(), self.draft.cursor)
            }
            Action::PreviousEmpty => {
                self.draft.cursor = previous_among(self.tab_stops(), self.draft.cursor)
            }
            Action::Undo => self.history.undo(&mut self.draft),
            Action::Redo => self.history.redo(&mut self.draft),
            _ => self.go(action, messages),
        }
    }

    fn tab_stops(&self) -> Cells {
        match self.doubtful() {
            Cells::NONE => self.draft.free(),
            doubtful => doubtful,
        }
    }

    fn erase_digit(&mut self) {
        let (is_own, is_typing) = (self.mode == EditMode::Own, !self.is_mending);
        self.change(|draft| {
            if is_typing {
                draft.step_back_if_empty(if is_own { draft.placed } else { draft.givens });
            }
            if is_own {
                draft.placed[draft.cursor] = None;
            } else {
                draft.givens[draft.cursor] = None;
            }
        });
    }

    /// An action while the rules are open.
    pub(super) fn edit_rules(
        &mut self,
        mut layer: RuleLayer,
        action: Action,
        messages: &mut Messages,
    ) {
        match action {
            Action::Back | Action::Rules if layer.tool == RuleTool::List => return,
            Action::Undo => self.history.undo(&mut self.draft),
            Action::Redo => self.history.redo(&mut self.draft),
            _ if self.is_mending && layer.would_resize(action, &self.draft) => {
                messages.bad_news(tr!("editor-keeps-size"))
            }
            _ => messages.report(self.change(|draft| layer.act(action, draft))),
        }
        self.rules = Some(layer);
    }

    fn mend_typo(&mut self) {
        let typo = self.count.probable_typo();
        if let Some(mended) = typo.and_then(|typo| typo.mended(&self.puzzle())) {
            self.change(|draft| {
                draft.givens = mended.givens;
                draft.setup = mended.rules().setup().clone();
                for cell in mended.givens.filled() {
                    draft.placed[cell] = None;
                }
            });
        }
    }

    pub(super) fn type_digit(&mut self, digit: Digit, cx: &mut Context) {
        let size = self.draft.setup.size;
        if self.mode.is_for_cages() {
            self.type_sum(digit.value());
        } else if !size.digits().contains(digit) {
            cx.messages.no_such_digit(size);
        } else if self.mode == EditMode::Checking {
            // If the printed digits already make a puzzle, an overlooked one is more likely the player's.
            let is_own = self.count.has_one_solution() && self.draft.placed != Values::default();
            self.change(|draft| draft.type_over(Some(digit), is_own));
        } else if self.mode == EditMode::Givens {
            self.change(|draft| draft.type_given(Some(digit)));
        } else if !self.change(|draft| draft.type_own(Some(digit))) {
            let key = cx.preferences.keymap.label(Action::Skip);
            let cell = self.draft.cursor;
            cx.messages.bad_news(tr!("editor-printed", cell, key));
        }
    }

    /// Takes one figure of a cage's sum. The cage is closed as soon as no further figure could follow.
    pub(super) fn type_sum(&mut self, digit: u8) {
        match self.draft.tens.take() {
            None if digit == 0 => {}
            None if self.draft.could_be_tens_digit(digit) => self.draft.tens = Some(digit),
            None => self.close_cage(Some(digit)),
            Some(tens) => self.close_cage(Some(tens * 10 + digit)),
        }
    }

    fn close_cage(&mut self, sum: Option<u8>) {
        self.change(|draft| draft.close(sum));
    }

    /// An arrow grows a cage, merges it or only moves the cursor, depending on the mode.
    fn go(&mut self, action: Action, messages: &mut Messages) {
        let Some((down, right)) = action.direction() else {
            return;
        };

        let reach = match self.mode {
            EditMode::Merging => Draft::merge,
            EditMode::Growing if Action::MOVES.contains(&action) => Draft::grow,
            _ => {
                self.draft.cursor =
                    moved_cursor(self.draft.cursor, (down, right), self.draft.setup.size);
                return;
            }
        };
        // A merge takes one arrow only.
        self.mode = EditMode::Growing;
        let next = self.draft.cursor.offset(down, right);
        if let Some(next) = next.filter(|&next| self.draft.setup.size.cells().contains(next)) {
            messages.report(self.change(|draft| reach(draft, next)));
        }
    }

    /// An action that is neither typing nor scrolling.
    pub(super) fn command(&mut self, action: Action, cx: &mut Context) -> Nav {
        // It ends a sum that was waiting for its second digit.
        let tens = self.draft.tens.take();
        let is_growing = !self.draft.growing.is_empty();
        match action {
            Action::Erase | Action::Back | Action::Undo if tens.is_some() => {}
            Action::Confirm | Action::Toggle if tens.is_some() => self.close_cage(tens),
            Action::Confirm if is_growing => self.close_cage(None),
            Action::Confirm => return self.go_on(&mut cx.messages),
            Action::Back if self.mode == EditMode::Merging => self.mode = EditMode::Growing,
            Action::Back if is_growing => self.change(Draft::delete),
            Action::Back if self.is_from_picture() && self.mode.is_for_cages() => {
                self.mode = EditMode::Checking
            }
            Action::Back if self.mode == EditMode::Own && !self.is_mending => {
                self.mode = EditMode::for_draft(&self.draft)
            }
            Action::Back => return self.leave(cx),
            Action::Save => return Nav::Go(Destination::Files(FilePurpose::Save)),
            _ => self.edit(action, &mut cx.messages),
        }
        Nav::Stay
    }
}
