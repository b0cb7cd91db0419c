//! Errors in the clues and rules of a variant, as Ninefold's JSON and f-puzzles state them.

use serde_json::Value;

use crate::grid::{Cell, Size};
use crate::text;

/// An item of one of f-puzzles' lists.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("read-item", number, key))]
pub(crate) struct ItemPlace {
    pub key: String,
    /// From 1.
    pub number: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ClueError {
    #[error("{}", tr!("read-not-a-list", key = .0))]
    NotAList(String),

    // Ninefold's JSON. A `usize` is the index of a clue in `clues`.
    #[error("{}", tr!("read-regions-length", count = .0.cell_count()))]
    RegionsLength(Size),
    #[error("{}", tr!("read-region-number", symbol = text::quoted(symbol), cell, side = .size.side()))]
    RegionNumber {
        symbol: char,
        cell: Cell,
        size: Size,
    },
    #[error("{}", tr!("read-no-kind", number = .0))]
    NoKind(usize),
    #[error("{}", tr!("read-no-cell-indices", number = .0, key = .1))]
    NoCellIndices(usize, &'static str),
    #[error("{}", tr!("read-no-number", number = .0, key = .1))]
    NoNumber(usize, &'static str),
    #[error("{}", tr!("read-no-digits", number = .0))]
    NoDigits(usize),
    #[error("{}", tr!("read-twin-count", cells = *.0, twins = *.1))]
    TwinCount(usize, usize),
    #[error("{}", tr!("read-not-a-color", value = text::quoted(.0)))]
    NotAColor(String),
    /// With its number from 1, and the parser's reason.
    #[error("{}", tr!("read-drawing", number = .0, reason = .1))]
    Drawing(usize, String),

    // f-puzzles.
    #[error("{}", tr!("read-maximum-and-minimum", cell = .0))]
    MaximumAndMinimum(Cell),
    #[error("{}", tr!("read-missing-key", item = .0, key = .1))]
    MissingKey(ItemPlace, &'static str),
    #[error("{}", tr!("read-no-cells", item = .0))]
    NoCells(ItemPlace),
    #[error("{}", tr!("read-no-lines", item = .0))]
    NoLines(ItemPlace),
    #[error("{}", tr!("read-item-cell", item = .0, value = .1, size = .2))]
    NotACell(ItemPlace, Value, Size),
    #[error("{}", tr!("read-line-outside-circle", item = .0, cell = .1))]
    LineOutsideCircle(ItemPlace, Cell),
    #[error("{}", tr!("read-item-sum", item = .0, sum = .1))]
    ImpossibleSum(ItemPlace, i64),
    #[error("{}", tr!("read-not-beside-grid", item = .0, value = .1))]
    NotBesideGrid(ItemPlace, Value),
}

text_as_displayed!(ItemPlace, Value);
