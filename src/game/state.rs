//! Everything on the board that undo restores.

use std::collections::BTreeMap;

use super::change::Change;
use super::paint::Paint;
use crate::format::ron::AsText;
use crate::grid::{Candidates, Cell, Digit, Marks, Values};
use crate::puzzle::{Findings, Position, Progress, Puzzle};

/// The paint on a cell, or on one of its candidates.
pub(crate) type Paints = BTreeMap<(Cell, Option<Digit>), Paint>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameState {
    pub placed: Values,
    /// The center marks that the player wrote. Techniques ignore them.
    pub notes: Marks,
    /// The player's corner marks. Techniques ignore them too.
    pub corners: Marks,
    /// Candidates struck out, by the player or by a hint.
    pub struck: Marks,
    pub findings: Findings,
    pub paints: Paints,
}

impl GameState {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let progress = puzzle.progress_or_default();
        let allowed = Position::allowed(puzzle, progress.placed);
        Self {
            placed: progress.placed,
            notes: progress.notes.unwrap_or_default(),
            corners: progress.corners.unwrap_or_default(),
            struck: (allowed - *Position::new(puzzle).candidates()).into(),
            findings: progress.findings,
            paints: Paints::new(),
        }
    }

    pub(super) fn apply(&mut self, changes: &[AsText<Change>]) {
        for AsText(change) in changes {
            change.apply(self);
        }
    }

    /// The candidates that the digits on the board allow.
    pub(super) fn allowed(&self, puzzle: &Puzzle) -> Candidates {
        Position::allowed(puzzle, self.placed)
    }

    pub(super) fn progress(&self, puzzle: &Puzzle) -> Progress {
        let not_struck = |struck: Marks| (self.allowed(puzzle) - struck).into();
        Progress {
            // Correcting a puzzle can put a given where the player had placed a digit.
            placed: self.placed.within(!puzzle.givens.filled()),
            candidates: self.struck.non_empty().map(not_struck),
            notes: self.notes.non_empty(),
            corners: self.corners.non_empty(),
            findings: self.findings.clone(),
        }
    }

    pub fn position(&self, puzzle: &Puzzle) -> Position {
        Position::new(&puzzle.clone().with_progress(self.progress(puzzle)))
    }

    /// Removes whatever the solution contradicts.
    pub fn correct(&mut self, solution: &Values) {
        for answer in solution.placements() {
            self.placed[answer.cell].take_if(|placed| *placed != answer.digit);
            self.struck[answer.cell].remove(answer.digit);
        }
        self.findings.sums.retain(|sum| sum.holds_in(solution));
        self.findings
            .struck
            .retain(|struck| solution.digits_in(struck.cells) != struck.digits);
    }
}
