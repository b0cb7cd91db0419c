//! The result of counting solutions.

use crate::grid::Values;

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
    /// Its givens and rules contradict each other.
    #[error("{}", tr!("unsolvable-none"))]
    NoSolution,
    /// It is not a proper puzzle.
    #[error("{}", tr!("unsolvable-multiple"))]
    MultipleSolutions,
    /// Search reached its effort limit before it could tell.
    #[error("{}", tr!("unsolvable-out-of-effort"))]
    OutOfEffort,
    /// The setter's words or stated solution show that it has a rule beyond those that were read.
    #[error("{}", tr!("unsolvable-unread-rule"))]
    UnreadRule,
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

    pub(super) fn and(self, solution: Values) -> Self {
        match self {
            Self::None => Self::One(solution),
            Self::One(first) | Self::Many(first, _) => Self::Many(first, solution),
        }
    }
}
