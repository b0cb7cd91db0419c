//! Why a puzzle cannot be written in a format: leaving something out would make it another puzzle.

use crate::grid::{Candidate, Cell, words};
use crate::rules::{Cage, Clue};

/// The `&str` of a variant is the id of the format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WriteError {
    /// With the names of the rules, from `Setup::variants`.
    #[error("the {0} format cannot hold {rules}; use ron, json or sudokupad", rules = words::or(.1))]
    Variants(&'static str, Vec<String>),
    #[error("the {0} format cannot hold cages; use ron, json, killer or sudokupad")]
    Cages(&'static str),
    #[error("the {0} format cannot hold a sukaku's candidates; use ron, json or line")]
    Sukaku(&'static str),
    #[error("the {0} format cannot hold the setter's own rule; use ron, json or sudokupad")]
    UnreadRule(&'static str),
    #[error("a pencil-mark grid cannot show that {0} has no candidate left")]
    NoCandidateLeft(Cell),
    #[error("the killer code cannot hold a cage with no sum, such as {0}")]
    CageWithoutSum(Cage),
    #[error("the killer code cannot hold a given inside a cage, such as the {0}")]
    GivenInCage(Candidate),
    #[error(
        "the sudokupad format cannot hold {0}, which is short of a house and overlaps another or a cage; use ron or json"
    )]
    OverlappingShortRegion(Clue),
    #[error(
        "the sudokupad format cannot hold {0}, which does not run from edge to edge; use ron or json"
    )]
    ShortOutsideClue(Clue),
    #[error("the sudokupad format cannot hold {0}; use ron or json")]
    NoKey(Clue),
}
