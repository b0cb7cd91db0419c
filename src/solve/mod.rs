//! Exhaustive search: does a puzzle have no solution, one or many?

mod classic;
mod killer;
mod sums;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use crate::grid::{Puzzle, Values};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    One(Values),
    /// Two of them.
    Many(Values, Values),
}

/// Why a puzzle has no answer, hint or rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolvable {
    /// Its givens and cages contradict each other.
    #[error("no solution")]
    NoSolution,
    /// It is not a proper puzzle.
    #[error("multiple solutions")]
    MultipleSolutions,
}

impl Solutions {
    pub fn proper(self) -> Result<Values, Unsolvable> {
        match self {
            Self::None => Err(Unsolvable::NoSolution),
            Self::One(solution) => Ok(solution),
            Self::Many(..) => Err(Unsolvable::MultipleSolutions),
        }
    }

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
pub(crate) fn solutions_within(
    puzzle: &Puzzle,
    guesses: u64,
    cancel: &AtomicBool,
) -> Option<Solutions> {
    if puzzle.is_killer() {
        killer::solve(puzzle, guesses, cancel)
    } else {
        Some(classic::solve(puzzle))
    }
}
