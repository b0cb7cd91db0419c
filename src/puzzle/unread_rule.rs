//! Puzzles with an *unread rule*: one that only the setter's rules text and drawings state, so that Ninefold cannot apply it.
//!
//! Such a rule may add to the others, or change what a drawn cage or line means. So only some of the rules that were
//! read can be trusted, and these are called the *sure rules*. If the file states a solution, they are the kinds of
//! clue that it obeys. Otherwise they are just rows, columns and boxes. What the player says that a drawing means is
//! sure too, since it has been checked.

use std::sync::Arc;

use super::definition::Puzzle;
use super::position::Position;
use crate::grid::{Candidate, Cells, Values};
use crate::rules::Conflict;

impl Puzzle {
    /// Could the puzzle have an unread rule? Only counting its solutions can show whether it does.
    pub(crate) fn may_have_unread_rule(&self) -> bool {
        self.rules_text.is_some() || self.stated_solution.is_some() || !self.drawings().is_empty()
    }

    pub(crate) fn has_unread_rule(&self) -> bool {
        self.sure_rules().is_partial()
    }

    /// The same puzzle, drawn as before, but judged by its sure rules only.
    pub(crate) fn with_unread_rule(mut self) -> Self {
        let sure = self.rules().obeyed_by(self.whole_stated_solution());
        self.rules = Some(Arc::new(sure));
        self
    }

    pub(crate) fn whole_stated_solution(&self) -> Option<&Values> {
        let is_whole = |stated: &&Values| stated.filled() == self.rules().all_cells();
        self.stated_solution.as_deref().filter(is_whole)
    }

    pub(crate) fn differs_from_stated_solution(&self, values: &Values) -> bool {
        !self.cells_unlike_stated_solution(values).is_empty()
    }

    fn cells_unlike_stated_solution(&self, values: &Values) -> Cells {
        let Some(stated) = self.stated_solution.as_deref() else {
            return Cells::NONE;
        };
        (stated.filled() & values.filled()).filter(|cell| stated[cell] != values[cell])
    }

    /// Does the stated solution contradict a given or a sure rule? Then no step can be trusted.
    pub(crate) fn contradicts_stated_solution(&self) -> bool {
        let Some(stated) = self.stated_solution.as_deref() else {
            return false;
        };
        let start = Position::new(&self.without_progress());
        let is_allowed = |placed: Candidate| start.options(placed.cell).contains(placed.digit);
        !stated.placements().all(is_allowed) || !start.rules().conflicts(stated).is_empty()
    }

    /// The conflicts of `values` with the sure rules. With an unread rule, a full grid is also compared with the stated
    /// solution.
    pub(crate) fn conflicts(&self, values: &Values) -> Vec<Conflict> {
        let mut conflicts = self.sure_rules().conflicts(values);
        if !self.has_unread_rule() {
            return conflicts;
        }
        // The setter's rule may allow what looks like a repeat.
        let stated = self.stated_solution.as_deref().copied().unwrap_or_default();
        let is_right = |cell| self.givens[cell].is_some() || stated[cell] == values[cell];
        conflicts.retain(|conflict| !conflict.cells.iter().all(is_right));

        let cells = self.cells_unlike_stated_solution(values) - self.givens.filled();
        if conflicts.is_empty() && !cells.is_empty() && values.filled() == self.rules().all_cells()
        {
            let text = tr!("conflict-not-stated-solution");
            conflicts.push(Conflict { cells, text });
        }
        conflicts
    }
}
