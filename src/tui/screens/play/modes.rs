//! What the player has switched on or picked out in the game. None of it is saved, and undo leaves it alone.

use crate::game::MarkKind;
use crate::grid::{Candidate, Cell, Cells, Digit, Digits};
use crate::tui::context::Session;
use crate::tui::settings::Checking;

/// What the next digit is for, when an action has asked for one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DigitQuestion {
    Highlight,
    WhyNot,
    Paint,
    Hold,
}

#[derive(Default)]
pub(super) struct Modes {
    /// The kind of mark that a digit toggles. With none, it is placed.
    pencil: Option<MarkKind>,
    /// In digit-first entry, the digit that the next cell gets.
    pub held: Option<Digit>,
    pub selection: Cells,
    /// Moving adds to the selection.
    pub is_selecting: bool,
    pub highlight: Digits,
    pub shows_pairs: bool,
    pub asking: Option<DigitQuestion>,
    /// The wrong digits that the last check found, for as long as they stay.
    pub checked: Vec<Candidate>,
}

impl Modes {
    /// What marking and painting act on.
    pub fn cells(&self, cursor: Cell) -> Cells {
        if self.selection.is_empty() {
            cursor.into()
        } else {
            self.selection
        }
    }

    /// Several cells cannot take one digit, so they take a mark.
    pub fn pencil(&self) -> Option<MarkKind> {
        let for_selection = (!self.selection.is_empty()).then_some(MarkKind::Center);
        self.pencil.or(for_selection)
    }

    pub fn toggle_pencil(&mut self, kind: MarkKind) {
        self.pencil = (self.pencil != Some(kind)).then_some(kind);
    }

    /// The digits to light up.
    pub fn lit_digits(&self) -> Digits {
        self.highlight | Digits::from_iter(self.held)
    }

    pub fn has_selection(&self) -> bool {
        self.is_selecting || !self.selection.is_empty()
    }

    pub fn take_selection(&mut self) -> Cells {
        self.is_selecting = false;
        std::mem::take(&mut self.selection)
    }

    pub fn toggle_selecting(&mut self, cursor: Cell) {
        self.is_selecting = !self.is_selecting;
        if self.is_selecting {
            self.selection |= cursor;
        }
    }

    pub fn has_something_to_close(&self) -> bool {
        let is_lit = self.shows_pairs || !self.lit_digits().is_empty();
        is_lit || self.asking.is_some() || self.has_selection() || self.pencil.is_some()
    }

    /// Esc closes one thing at a time.
    pub fn close(&mut self) {
        if self.asking.is_some() {
            self.asking = None;
        } else if self.has_selection() {
            self.selection = Cells::NONE;
            self.is_selecting = false;
        } else {
            self.highlight = Digits::NONE;
            self.shows_pairs = false;
            self.held = None;
            self.pencil = None;
        }
    }

    /// The digits to flag as wrong.
    pub fn wrong(&self, session: &Session, checking: Checking) -> Cells {
        if checking == Checking::Solution
            && let Some(solution) = session.solution()
        {
            return session.game.wrong_digits(solution);
        }

        let values = session.game.values();
        self.checked
            .iter()
            .filter(|wrong| values[wrong.cell] == Some(wrong.digit))
            .map(|wrong| wrong.cell)
            .collect()
    }
}
