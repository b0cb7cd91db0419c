//! A player's or a solver's work on a puzzle: digits, marks and killer findings.

use crate::grid::{Marks, Values};
use crate::rules::{Combination, Sum};

/// What killer steps have established besides digits and candidates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Findings {
    /// Hidden cages: sums that were deduced, and that the puzzle does not state.
    pub sums: Vec<Sum>,
    /// Combinations ruled out.
    pub struck: Vec<Combination>,
}

/// A player's work on a puzzle. It may be wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// Digits placed, apart from the givens.
    pub placed: Values,
    /// The candidates that are left, if any have been struck out.
    pub candidates: Option<Marks>,
    /// Center marks that the player wrote. Unlike a missing candidate, a missing note rules nothing out.
    pub notes: Option<Marks>,
    /// Corner marks: in each box, the cells that the player has left for a digit. They rule nothing out either.
    pub corners: Option<Marks>,
    pub findings: Findings,
}

impl Progress {
    /// Sets the corner marks.
    pub fn with_corners(self, corners: Marks) -> Self {
        Self {
            corners: corners.non_empty(),
            ..self
        }
    }

    /// For a file that does not say what its marks mean. They are candidates if every empty cell has some, and
    /// otherwise notes.
    pub fn with_marks(givens: &Values, placed: Values, marks: Marks) -> Self {
        let open = !(givens.filled() | placed.filled());
        let marks = marks.within(open);
        let marked = open.filter(|cell| !marks[cell].is_empty());
        let some = !marked.is_empty();
        let all = marked == open;
        Self {
            placed,
            candidates: (some && all).then_some(marks),
            notes: (some && !all).then_some(marks),
            ..Self::default()
        }
    }
}
