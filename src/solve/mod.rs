//! Exhaustive search: does a puzzle have no solution, one or many?

mod killer;
mod sums;

use std::sync::atomic::AtomicBool;

use crate::grid::{Puzzle, Values};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    One(Values),
    /// Two of them.
    Many(Values, Values),
}

impl Solutions {
    pub fn only(&self) -> Option<&Values> {
        match self {
            Self::One(solution) => Some(solution),
            _ => None,
        }
    }

    fn and(self, solution: Values) -> Self {
        match self {
            Self::None => Self::One(solution),
            Self::One(first) | Self::Many(first, _) => Self::Many(first, solution),
        }
    }
}

/// Uses givens and cages only, not a player's progress.
pub(crate) fn solutions(puzzle: &Puzzle) -> Solutions {
    solutions_within(puzzle, u64::MAX, &AtomicBool::new(false)).unwrap_or(Solutions::None)
}

/// `None` if a killer's search is canceled or needs more than `guesses`. A classic one is over at once.
pub(crate) fn solutions_within(puzzle: &Puzzle, guesses: u64, cancel: &AtomicBool) -> Option<Solutions> {
    killer::solve(puzzle, guesses, cancel)
}
