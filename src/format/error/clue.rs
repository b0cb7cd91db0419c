//! Errors in the clues and rules of a variant, as Ninefold's JSON and f-puzzles state them.

use serde_json::Value;

use super::phrases::Feature;
use crate::grid::{Cell, Size, words};

/// An item of one of f-puzzles' lists.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("item {number} of `{key}`")]
pub(crate) struct ItemPlace {
    pub key: String,
    /// From 1.
    pub number: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ClueError {
    #[error("`{0}` must be a list")]
    NotAList(String),

    // Ninefold's JSON. A `usize` is the index of a clue in `clues`.
    #[error("a jigsaw's `regions` must be a string of {} characters, one for each cell", .0.cell_count())]
    RegionsLength(Size),
    #[error("`regions` has {symbol:?} for {cell}, not a number from 1 to {}", .size.side())]
    RegionNumber {
        symbol: char,
        cell: Cell,
        size: Size,
    },
    #[error("clue {0} has no `kind`")]
    NoKind(usize),
    #[error("clue {0} needs `{1}`, a list of numbers from 0")]
    NoCellIndices(usize, &'static str),
    #[error("clue {0} needs `sum`, a number from 0 to 255")]
    NoSum(usize),

    // f-puzzles.
    #[error("this puzzle uses {}, which Ninefold does not support", words::and(.0.iter().map(|key| rule_name(key))))]
    UnknownKeys(Vec<String>),
    #[error("this puzzle uses the `negative` rule {0}, which Ninefold does not support")]
    UnknownNegativeRule(Value),
    /// With the plural of the clue, its key and its label.
    #[error(
        "this puzzle uses numbered {0} (`{1}` with the value {2}), which Ninefold does not support"
    )]
    Numbered(&'static str, String, Value),
    #[error("this puzzle uses `{0}` with the value {1}, which Ninefold does not support")]
    UnknownLabel(String, Value),
    #[error("{0} is both a `maximum` and a `minimum`")]
    MaximumAndMinimum(Cell),
    #[error("{0} has no `{1}`")]
    MissingKey(ItemPlace, &'static str),
    #[error("{0} needs `cells`, a list of cells")]
    NoCells(ItemPlace),
    #[error("{0} needs `lines`, a list of lists of cells")]
    NoLines(ItemPlace),
    #[error("{0} has {1}, which is not a cell of the {2} grid")]
    NotACell(ItemPlace, Value, Size),
    #[error("{0} has a line from {1}, which is not in its circle")]
    LineOutsideCircle(ItemPlace, Cell),
    #[error("{0} cannot add up to {1}")]
    ImpossibleSum(ItemPlace, i64),
    #[error("{0} stands at {1}, which does not face the grid from beside it")]
    NotBesideGrid(ItemPlace, Value),
}

/// What solvers call the rule under one of f-puzzles' keys.
fn rule_name(key: &str) -> String {
    match key {
        "disjointgroups" => "disjoint groups".into(),
        _ => Feature::Rule(key.into()).to_string(),
    }
}
