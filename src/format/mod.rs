//! Puzzle files: text in, checked puzzles out. Formats are told apart by content, in [`reader`].

mod arrows;
mod brackets;
mod fpuzzles;
mod hodoku;
pub(crate) mod json;
mod json_boards;
mod line;
mod lines;
mod link;
mod lz;
mod opensudoku;
mod pencil_marks;
mod perfect_sudoku;
mod reader;
pub(crate) mod ron;
mod rows;
mod sdk;
mod solo;
mod sudokupad;
mod sudokuwiki;
mod sumocue;
mod svg;
#[cfg(test)]
mod tests;
mod write;

use std::fmt;

pub(crate) use lines::decode;
pub(crate) use reader::Reader;
pub(crate) use write::Format;

use crate::grid::validate::Board;
use crate::grid::{Cage, Cell, Cells, Puzzle, Values, words};

/// Bounds on input, far above real use. Past them, reading stops at once.
pub(crate) mod limit {
    /// Bytes in a line.
    pub const LINE: usize = 1 << 20;
    /// Bytes in one RON, JSON or XML document.
    pub const DOCUMENT: usize = 8 << 20;
    /// Values in one JSON document.
    pub const VALUES: usize = 200_000;
    /// Brackets or tags within each other.
    pub const NESTING: usize = 32;
    /// Characters that a link expands to.
    pub const LINK: usize = 1 << 18;
}

/// Why a puzzle could not be read: one sentence, with its line where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    cause: String,
}

impl ReadError {
    /// A cause may quote the file, so it is made safe and short here.
    pub(crate) fn new(line: impl Into<Option<usize>>, cause: impl fmt::Display) -> Self {
        let mut cause = words::plain(&cause.to_string());
        if let Some((end, _)) = cause.char_indices().nth(400) {
            cause.replace_range(end.., "...");
        }
        Self {
            line: line.into(),
            cause,
        }
    }

    /// The line of the input, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// "game.ron, line 3: …"
    pub(crate) fn in_file(&self, name: impl fmt::Display) -> String {
        format!(
            "{}{} {self}",
            words::plain(&name.to_string()),
            if self.line.is_some() { "," } else { ":" }
        )
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

/// What a file can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "nearly every entry is a puzzle")]
pub(crate) enum Entry {
    Puzzle(Puzzle),
    /// A 4×4 or 16×16 board, which can only be checked, and its line.
    Board(Board, usize),
}

impl Entry {
    fn from_board(board: Board, line: usize) -> Self {
        if board.box_side != 3 {
            return Self::Board(board, line);
        }
        Self::Puzzle(Puzzle::classic(Values::from_fn(|cell| {
            crate::grid::Digit::new(board.symbols[cell.index()])
        })))
    }

    pub fn into_puzzle(self) -> Result<Puzzle, ReadError> {
        match self {
            Self::Puzzle(puzzle) => Ok(puzzle),
            Self::Board(board, line) => Err(ReadError::new(
                line,
                format!(
                    "this board is {0}x{0}, and only `ninefold check` reads that size",
                    board.side()
                ),
            )),
        }
    }
}

/// Reads the first puzzle of a text in any format.
impl std::str::FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes())
            .next()
            .unwrap_or_else(|| Err(ReadError::new(None, reader::NOTHING)))?
            .into_puzzle()
    }
}

/// A format's own result: the cause of a fault, to which the reader adds the line.
type Parsed<T = Puzzle> = Result<T, String>;

/// The digits of `values` that are not givens.
fn placed(givens: &Values, values: &Values) -> Parsed<Values> {
    let differs = |&cell: &Cell| {
        givens[cell].is_some() && values[cell].is_some() && givens[cell] != values[cell]
    };
    match Cells::ALL.iter().find(differs) {
        Some(cell) => Err(format!("the digit placed in {cell} differs from its given")),
        None => Ok(Values::from_fn(|cell| {
            values[cell].filter(|_| givens[cell].is_none())
        })),
    }
}

fn killer(givens: Values, cages: Vec<Cage>) -> Parsed {
    Puzzle::classic(givens)
        .with_cages(cages)
        .map_err(|error| error.to_string())
}

/// Groups the cells that have the same key.
fn groups<K: PartialEq>(key: impl Fn(Cell) -> K) -> Vec<(K, Cells)> {
    let mut groups: Vec<(K, Cells)> = Vec::new();
    for cell in Cells::ALL {
        let key = key(cell);
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, cells)) => cells.insert(cell),
            None => groups.push((key, cell.into())),
        }
    }
    groups
}

/// The cage of `cells`, exactly one of which must carry a sum.
fn cage_with_one_sum(cells: Cells, sum_at: impl Fn(Cell) -> u8) -> Parsed<Cage> {
    let heads = cells.filter(|cell| sum_at(cell) != 0);
    let head = heads.only().ok_or_else(|| {
        format!(
            "{} has {} sums, not one",
            Cage { sum: None, cells },
            words::number(heads.len())
        )
    })?;
    Ok(Cage {
        sum: Some(sum_at(head)),
        cells,
    })
}

fn unsupported(rule: impl fmt::Display) -> String {
    format!("this puzzle uses {rule}, which Ninefold does not support")
}
