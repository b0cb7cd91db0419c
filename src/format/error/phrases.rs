//! The noun phrases that error messages take as arguments.

use crate::grid::words;

/// The part of the input that a message is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Part {
    /// The value under a key of JSON or a field of RON.
    #[error("`{0}`")]
    Key(&'static str),
    /// Counted from 1.
    #[error("row {0}")]
    Row(usize),
    #[error("the puzzle")]
    Puzzle,
    #[error("the grid")]
    Grid,
    #[error("the grid that starts here")]
    GridFromHere,
    #[error("this section")]
    Section,
    #[error("the link's board")]
    LinkBoard,
    #[error("the killer code")]
    KillerCode,
    #[error("the game id")]
    GameId,
    #[error("the saved game")]
    SavedGame,
    #[error("a cage")]
    Cage,
    #[error("a sum")]
    Sum,
    #[error("a combination")]
    Combination,
}

/// Something that a puzzle uses and that makes Ninefold refuse it. It completes "this puzzle uses …".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Feature {
    #[error("a grid of {0}x{0}")]
    GridSize(usize),
    /// The columns and the rows, as the input writes them.
    #[error("a grid of {0}x{1}")]
    GridShape(String, String),
    #[error("the rule `{0}`")]
    Rule(String),
    #[error("the variant `{0}`")]
    Variant(String),
    #[error("the symbols {0:?}")]
    Symbols(String),
    #[error("a grid without boxes")]
    NoBoxes,
    #[error("cells outside every region")]
    CellsOutsideRegions,
    #[error("the cage clue {0}")]
    CageLabel(serde_json::Value),
    #[error("a cage with the operator {0:?}")]
    CageOperator(String),
    #[error("fog")]
    Fog,
    #[error("SudokuPad's option `{0}`")]
    SudokuPadOption(char),
    #[error("sudoku.coach's {}", keys(.0))]
    CoachRules(Vec<String>),
}

/// "`lines` and `text`"
pub(super) fn keys(names: &[String]) -> String {
    words::and(names.iter().map(|name| format!("`{name}`")))
}
