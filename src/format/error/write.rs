//! Why a puzzle cannot be written in a format: leaving something out would make it another puzzle.

use crate::grid::{Candidate, Cell};
use crate::rules::{Cage, Clue};
use crate::text::{self, Text};

/// The `&str` of a variant is the id of the format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WriteError {
    /// With the names of the rules, from `Setup::variants`.
    #[error("{}", tr!("write-variants", format = .0, rules = text::or(.1)))]
    Variants(&'static str, Vec<Text>),
    #[error("{}", tr!("write-cages", format = .0))]
    Cages(&'static str),
    #[error("{}", tr!("write-sukaku", format = .0))]
    Sukaku(&'static str),
    #[error("{}", tr!("write-unread-rule", format = .0))]
    UnreadRule(&'static str),
    #[error("{}", tr!("write-no-candidate", cell = .0))]
    NoCandidateLeft(Cell),
    #[error("{}", tr!("write-no-sum", cage = .0))]
    CageWithoutSum(Cage),
    #[error("{}", tr!("write-given-in-cage", given = .0))]
    GivenInCage(Candidate),
    #[error("{}", tr!("write-short-region", clue = .0))]
    OverlappingShortRegion(Clue),
    #[error("{}", tr!("write-short-clue", clue = .0))]
    ShortOutsideClue(Clue),
    #[error("{}", tr!("write-no-key", clue = .0))]
    NoKey(Clue),
}
