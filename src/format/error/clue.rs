//! Errors in the clues and rules of a variant, as Ninefold's JSON and f-puzzles state them.

use serde_json::Value;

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
    #[error("clue {0} needs `{1}`, a number from 0 to 255")]
    NoNumber(usize, &'static str),
    #[error("clue {0} needs `digits`, a list of the grid's digits")]
    NoDigits(usize),
    #[error("a clone has {} and {}", words::count(*.0, "cell"), words::count(*.1, "twin"))]
    TwinCount(usize, usize),
    #[error("{0:?} is not a color")]
    NotAColor(String),
    /// With its number from 1, and the parser's reason.
    #[error("drawing {0} cannot be read: {1}")]
    Drawing(usize, String),

    // f-puzzles.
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
