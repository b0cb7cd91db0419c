//! The game's modes of entry, and what a digit, Enter and Space do in each. None of it is saved or undone.

use super::commands::Commands;
use crate::game::MarkKind;
use crate::grid::{Candidate, Cells, Digit, Digits};
use crate::text::Text;
use crate::tui::context::Session;
use crate::tui::settings::Checking;
use crate::tui::widgets::Pane;

#[derive(Default)]
pub(super) struct Modes {
    /// The kind of mark that a digit toggles. With none, it is placed.
    pencil: Option<MarkKind>,
    /// In digit-first entry, the digit that the next cell gets.
    pub held: Option<Digit>,
    /// The wrong digits that the last check found. They are flagged for as long as they stay on the board.
    pub checked: Vec<Candidate>,
    /// Why a mark was refused. It stays on the status line while more marks are typed, so that it is not missed.
    pub refusal: Option<Text>,
}

impl Modes {
    /// The kind of mark that a digit toggles now. Selected cells cannot all take one digit, so they take a mark.
    pub fn pencil(&self, pane: &Pane) -> Option<MarkKind> {
        let for_selection = (!pane.selection.is_empty()).then_some(MarkKind::Center);
        self.pencil.or(for_selection)
    }

    pub fn toggle_pencil(&mut self, kind: MarkKind) {
        self.pencil = (self.pencil != Some(kind)).then_some(kind);
    }

    /// The digits that are highlighted or held.
    pub fn lit_digits(&self, pane: &Pane) -> Digits {
        pane.highlight | Digits::from_iter(self.held)
    }

    /// Is there a mode or a highlight for Esc to turn off?
    pub fn is_any_on(&self, pane: &Pane) -> bool {
        pane.shows_pairs || !self.lit_digits(pane).is_empty() || self.pencil.is_some()
    }

    pub fn turn_off(&mut self, pane: &mut Pane) {
        *pane = pane.fresh();
        self.held = None;
        self.pencil = None;
    }

    /// Places a digit or toggles its mark, whichever the mode says.
    pub fn enter(&mut self, digit: Digit, commands: &mut Commands) {
        let pane = &commands.session.pane;
        match self.pencil(pane) {
            Some(kind) => self.mark(kind, digit, commands),
            None => {
                self.refusal = None;
                commands.place(Candidate::new(pane.cursor, digit));
            }
        }
    }

    pub fn mark(&mut self, kind: MarkKind, digit: Digit, commands: &mut Commands) {
        self.refusal = commands.toggle_mark(kind, digit).or(self.refusal.take());
    }

    /// What Enter or a click does in digit-first entry.
    pub fn enter_held(&mut self, commands: &mut Commands) {
        let Some(held) = self.held else { return };
        let Session { game, pane, .. } = &*commands.session;
        let cursor = pane.cursor;
        let there = game.values()[cursor];
        let is_given = game.puzzle().givens[cursor].is_some();
        if there == Some(held) && !is_given && self.pencil(pane).is_none() {
            commands.session.edit().erase(cursor.into());
        } else if there.is_some() && pane.selection.is_empty() {
            // A stray click should not overwrite a digit, so it picks the digit up.
            self.held = there;
        } else {
            self.enter(held, commands);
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
