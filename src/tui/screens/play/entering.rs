//! Puts digits and marks into cells, in whichever mode the game is.

use super::commands::Commands;
use super::modes::Modes;
use crate::game::MarkKind;
use crate::grid::{Candidate, Cells, Digit};

pub(super) struct DigitEntry<'a, 'b> {
    pub modes: &'a mut Modes,
    pub commands: &'a mut Commands<'b>,
}

impl DigitEntry<'_, '_> {
    fn cells(&self) -> Cells {
        self.modes.cells(self.commands.session.cursor)
    }

    /// A digit's key chooses the digit in digit-first entry, and otherwise enters it.
    pub fn digit(&mut self, digit: Digit) {
        match self.modes.held {
            Some(_) => self.modes.held = Some(digit),
            None => self.enter(digit),
        }
    }

    fn enter(&mut self, digit: Digit) {
        let cursor = self.commands.session.cursor;
        match self.modes.pencil() {
            None => self.commands.place(Candidate::new(cursor, digit)),
            Some(kind) => self.mark(kind, digit),
        }
    }

    pub fn mark(&mut self, kind: MarkKind, digit: Digit) {
        self.commands.toggle_mark(kind, self.cells(), digit);
    }

    /// What Enter or a click does to a cell.
    pub fn touch(&mut self) {
        let session = &mut self.commands.session;
        let there = session.game.values()[session.cursor];
        let is_given = session.game.puzzle().givens[session.cursor].is_some();
        match (self.modes.held, self.modes.pencil()) {
            (None, _) => {}
            (held, None) if held == there && !is_given => {
                let cursor = session.cursor;
                session.edit().erase(cursor.into());
            }
            // A stray click should not overwrite a digit, so it picks the digit up.
            _ if there.is_some() && self.modes.selection.is_empty() => self.modes.held = there,
            (Some(digit), _) => self.enter(digit),
        }
    }

    /// What Space does: a digit in hand is marked, and otherwise the cell is selected.
    pub fn tap(&mut self) {
        match self.modes.held {
            Some(digit) => self.mark(self.modes.pencil().unwrap_or(MarkKind::Center), digit),
            None => self.modes.selection ^= self.commands.session.cursor,
        }
    }
}
