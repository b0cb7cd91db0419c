//! One item of an input: a puzzle, or a board of another size.

use super::error::{ParseError, ReadError, Warning};
use super::grid::square::Square;
use crate::puzzle::Puzzle;

/// What a file can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(
    clippy::large_enum_variant,
    reason = "nearly every item is a puzzle, which a box would slow down"
)]
pub(crate) enum Content {
    Puzzle(Puzzle),
    /// A 16×16 board, and its line.
    Square(Square, usize),
}

impl Content {
    pub(super) fn from_board(board: Square, line: usize) -> Self {
        match board.puzzle() {
            Some(puzzle) => Self::Puzzle(puzzle),
            None => Self::Square(board, line),
        }
    }

    pub fn into_puzzle(self) -> Result<Puzzle, ReadError> {
        match self {
            Self::Puzzle(puzzle) => Ok(puzzle),
            Self::Square(_, line) => Err(ParseError::SixteenBySixteen.at(line)),
        }
    }
}

/// What was read, and a sentence on anything beside it that was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ReadItem {
    pub content: Content,
    pub warning: Option<Warning>,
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
        Content::Puzzle(puzzle).into()
    }
}
