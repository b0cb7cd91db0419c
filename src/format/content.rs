//! One item of an input: a puzzle, or a 16×16 board.

use super::error::{ParseError, ReadError, Warning};
use super::grid::raw::RawGrid;
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(
    clippy::large_enum_variant,
    reason = "nearly every item is a puzzle, which a box would slow down"
)]
pub(crate) enum Content {
    Puzzle(Puzzle),
    /// A 16×16 board, which can only be checked, and the line where it starts.
    Large(RawGrid, usize),
}

impl Content {
    pub fn into_puzzle(self) -> Result<Puzzle, ReadError> {
        match self {
            Self::Puzzle(puzzle) => Ok(puzzle),
            Self::Large(_, line) => Err(ParseError::SixteenBySixteen.at(line)),
        }
    }
}

/// What a parser read, with a warning if it left something out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ReadItem {
    pub content: Content,
    pub warning: Option<Warning>,
}

impl ReadItem {
    pub fn new(puzzle: Puzzle, warning: Option<Warning>) -> Self {
        let content = Content::Puzzle(puzzle);
        Self { content, warning }
    }
}

impl From<Content> for ReadItem {
    fn from(content: Content) -> Self {
        Self {
            content,
            warning: None,
        }
    }
}

impl From<Puzzle> for ReadItem {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle, None)
    }
}
