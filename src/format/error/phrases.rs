//! The noun phrases that error messages take as arguments.

use crate::text::{self, Text};

/// The part of the input that a message is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Part {
    /// The value under a key of JSON or a field of RON.
    #[error("`{0}`")]
    Key(&'static str),
    /// Counted from 1.
    #[error("{}", tr!("part-row", number = .0))]
    Row(usize),
    #[error("{}", tr!("part-puzzle"))]
    Puzzle,
    #[error("{}", tr!("part-grid"))]
    Grid,
    #[error("{}", tr!("part-grid-from-here"))]
    GridFromHere,
    #[error("{}", tr!("part-section"))]
    Section,
    #[error("{}", tr!("part-link-board"))]
    LinkBoard,
    #[error("{}", tr!("part-killer-code"))]
    KillerCode,
    #[error("{}", tr!("part-game-id"))]
    GameId,
    #[error("{}", tr!("part-saved-game"))]
    SavedGame,
    #[error("{}", tr!("part-cage"))]
    Cage,
    #[error("{}", tr!("part-sum"))]
    Sum,
    #[error("{}", tr!("part-combination"))]
    Combination,
}

/// Something that a puzzle uses and that makes Ninefold refuse it. It completes "this puzzle uses …".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Feature {
    #[error("{}", tr!("feature-size", side = .0))]
    GridSize(usize),
    /// The columns and the rows, as the input writes them.
    #[error("{}", tr!("feature-shape", width = .0, height = .1))]
    GridShape(String, String),
    #[error("{}", tr!("feature-rule", name = .0))]
    Rule(String),
    #[error("{}", tr!("feature-variant", name = .0))]
    Variant(String),
    #[error("{}", tr!("feature-symbols", symbols = text::quoted(.0)))]
    Symbols(String),
    #[error("{}", tr!("feature-no-boxes"))]
    NoBoxes,
    #[error("{}", tr!("feature-outside-regions"))]
    CellsOutsideRegions,
    #[error("{}", tr!("feature-cage-label", label = .0))]
    CageLabel(serde_json::Value),
    #[error("{}", tr!("feature-cage-operator", operator = text::quoted(.0)))]
    CageOperator(String),
    #[error("{}", tr!("feature-fog"))]
    Fog,
    #[error("{}", tr!("feature-option", option = .0))]
    SudokuPadOption(char),
    #[error("{}", tr!("feature-coach", keys = keys(.0)))]
    CoachRules(Vec<String>),
}

/// "`lines` and `text`"
pub(super) fn keys(names: &[String]) -> Text {
    text::and(names.iter().map(|name| format!("`{name}`")))
}

text_as_displayed!(Part, Feature);
