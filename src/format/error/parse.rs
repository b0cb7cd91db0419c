//! What can be wrong with a text that should hold a puzzle. Formats that can have the same fault share a variant.

use serde_json::Value;

use super::clue::ClueError;
use super::phrases::{Feature, Part, keys};
use super::warning::Warning;
use crate::format::limit;
use crate::grid::{Candidate, Cell, Cells, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, SetupError};
use crate::text::{self, Text};

/// The result of a format's parser. Its caller knows the line, and adds it with [`ParseError::at`].
pub(crate) type Parsed<T = Puzzle> = Result<T, ParseError>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ParseError {
    #[error(transparent)]
    Rules(#[from] SetupError),
    #[error(transparent)]
    Clue(#[from] ClueError),
    #[error(transparent)]
    Warning(Warning),
    /// An error of the operating system or of another crate, in its own words.
    #[error("{0}")]
    External(Text),

    // The input as a whole.
    #[error("{}", tr!("read-no-puzzle"))]
    NoPuzzle,
    #[error("{}", tr!("read-io", reason = .0))]
    Io(Text),
    #[error("{}", tr!("read-newer-version", version, newest))]
    NewerVersion { version: u32, newest: u32 },

    // Limits.
    #[error("{}", tr!("read-line-too-long", limit = limit::LINE >> 20))]
    LineTooLong,
    #[error("{}", tr!("read-too-large", limit = limit::DOCUMENT >> 20))]
    DocumentTooLarge,
    #[error("{}", tr!("read-too-deep", limit = limit::NESTING))]
    NestedTooDeep,
    #[error("{}", tr!("read-too-many-values", limit = limit::VALUES))]
    TooManyValues,
    #[error("{}", tr!("read-link-too-long", limit = limit::LINK))]
    LinkTooLong,
    #[error("{}", tr!("read-rules-too-long", limit = limit::RULES_TEXT))]
    RulesTextTooLong,

    // Puzzles and formats that Ninefold recognizes and refuses.
    #[error("{}", tr!("read-unsupported", feature = .0))]
    Unsupported(Feature),
    /// Ninefold may know the rule, but not this way of stating it.
    #[error("{}", tr!("read-unreadable", feature = .0))]
    Unreadable(Feature),
    #[error("{}", tr!("read-sixteen"))]
    SixteenBySixteen,
    #[error("{}", tr!("read-samurai"))]
    Samurai,
    #[error("{}", tr!("read-workbook"))]
    Workbook,
    #[error("{}", tr!("read-other-program", program = .0))]
    OtherProgram(&'static str),
    #[error("{}", tr!("read-not-sudoku", kind = .0))]
    NotSudoku(String),
    /// With the drawings' keys, and what is wrong with the puzzle without them.
    #[error("{}", tr!("read-needs-drawings", keys = keys(.0), verdict = .1))]
    NeedsDrawings(Vec<String>, Text),

    // Grids. Where there are two counts, the one found comes before the one expected. Rows count from 1.
    #[error("{}", tr!("read-cell-count", part = .0, found = *.1, wanted = .2))]
    CellCount(Part, usize, usize),
    #[error("{}", tr!("read-row-count", part = .0, found = *.1, wanted = .2))]
    RowCount(Part, usize, usize),
    #[error("{}", tr!("read-sukaku-cells", count = .0))]
    SukakuCellCount(usize),
    #[error("{}", tr!("read-misplaced-candidate", symbol = .0, candidate = .1))]
    MisplacedCandidate(char, Candidate),
    #[error("{}", tr!("read-not-81", part = .0, count = .1))]
    Not81Digits(Part, usize),
    #[error("{}", tr!("read-not-digit-or-blank", part = .0, symbol = text::quoted(.1)))]
    NotDigitOrBlank(Part, char),
    #[error("{}", tr!("read-stray", part = .0, symbol = text::quoted(.1)))]
    StrayCharacter(Part, char),
    #[error("{}", tr!("read-symbol-in-row", row, symbol = text::quoted(symbol), symbols = symbols_of(*.side)))]
    SymbolInRow {
        row: usize,
        symbol: char,
        side: usize,
    },
    #[error("{}", tr!("read-text-in-row", row, symbols = symbols_of(*.side)))]
    TextInRow { row: usize, side: usize },
    #[error("{}", tr!("read-not-pencil-marks", row = .0))]
    NotPencilMarks(usize),
    #[error("{}", tr!("read-uneven-grids", row, grids))]
    UnevenSideBySide { row: usize, grids: usize },
    #[error("{}", tr!("read-digit-too-large", part = .0, candidate = .1, size = .2, side = .2.side()))]
    DigitTooLarge(Part, Candidate, Size),
    #[error("{}", tr!("read-off-grid", part = .0, cell = .1, size = .2))]
    CellOffGrid(Part, Cell, Size),
    /// With the cell as the input writes it.
    #[error("{}", tr!("read-not-a-cell", value = .0))]
    NotACell(String),
    #[error("{}", tr!("read-repeated-cell", part = .0, cell = .1))]
    RepeatedCell(Part, Cell),
    #[error("{}", tr!("read-damaged-cell", part = .0, cell = .1))]
    DamagedCell(Part, Cell),
    #[error("{}", tr!("read-placed-over-given", cell = .0))]
    PlacedOverGiven(Cell),
    #[error("{}", tr!("read-size-mismatch", part = .0, size = .1, wanted = .2))]
    SizeMismatch(Part, Size, Size),
    #[error("{}", tr!("read-no-region", cell = .0))]
    CellWithoutRegion(Cell),
    #[error("{}", tr!("read-region-count", count = .0.side()))]
    RegionCount(Size),

    // Cages and killer codes.
    #[error("{}", tr!("read-sum-count", cage = .0, count = *.1))]
    SumCount(Cage, usize),
    #[error("{}", tr!("read-several-sums"))]
    SeveralSums,
    /// With the sum as the input writes it.
    #[error("{}", tr!("read-impossible-sum", sum = .0))]
    ImpossibleSum(String),

    #[error("{}", tr!("read-cage-number", value = text::quoted(.0)))]
    NotCageNumber(String),
    #[error("{}", tr!("read-arrows", cells = .0))]
    ArrowsLeadNowhere(Cells),
    #[error("{}", tr!("read-no-sum-cell", cells = .0))]
    NoSumCell(Cells),

    // JSON.
    #[error("{}", tr!("read-damaged-json", reason))]
    DamagedJson { line: usize, reason: String },
    #[error("{}", tr!("read-not-own-json", reason = .0))]
    NotOwnJson(String),
    #[error("{}", tr!("read-no-board"))]
    NoBoard,
    #[error("{}", tr!("read-string-no-puzzle"))]
    StringIsNoPuzzle,
    #[error("{}", tr!("read-value-no-puzzle", value = .0))]
    ValueIsNoPuzzle(Value),
    #[error("{}", tr!("read-value-no-row", value = .0))]
    ValueIsNoRow(Value),
    #[error("{}", tr!("read-value-no-cell", value = .0))]
    ValueIsNoCell(Value),
    #[error("{}", tr!("read-value-no-digit", cell = .0, value = .1, side = .2.side()))]
    ValueIsNoDigit(Cell, Value, Size),
    #[error("{}", tr!("read-no-grid"))]
    NoGrid,
    #[error("{}", tr!("read-not-digit-or-dot", part = .0, symbol = text::quoted(.1)))]
    NotDigitOrDot(Part, char),
    #[error("{}", tr!("read-cell-index", index = .0, last = .1.cell_count() - 1))]
    NoSuchCellIndex(usize, Size),
    #[error("{}", tr!("read-not-marks", value = text::quoted(.0), side = .1.side()))]
    NotMarks(String, Size),
    #[error("{}", tr!("read-combination-digits"))]
    CombinationDigits,
    #[error("{}", tr!("read-sukaku-candidates"))]
    SukakuWithoutCandidates,
    #[error("{}", tr!("read-cages-need-givens"))]
    CagesWithoutGivens,
    #[error("{}", tr!("read-cages-key", key = .0))]
    CagesUnderOtherKey(String),
    #[error("{}", tr!("read-key-without-board", key = .0))]
    KeyWithoutBoard(String),
    #[error("{}", tr!("read-ipuz-coordinate", value = .0, side = .1.side()))]
    IpuzCoordinate(Value, Size),

    // Links.
    #[error("{}", tr!("read-unknown-link"))]
    UnknownLink,
    #[error("{}", tr!("read-damaged-link"))]
    DamagedLink,
    #[error("{}", tr!("read-on-server"))]
    OnServer,
    #[error("{}", tr!("read-on-sudokupad", name = .0))]
    OnSudokuPadServer(String),
    #[error("{}", tr!("read-puzz-link"))]
    PuzzLinkPath,
    #[error("{}", tr!("read-wiki-packing", packing = .0))]
    SudokuWikiPacking(&'static str),
    #[error("{}", tr!("read-wiki-length", count = .0))]
    SudokuWikiLength(usize),
    #[error("{}", tr!("read-wiki-pairs"))]
    SudokuWikiPairs,
    #[error("{}", tr!("read-wiki-colors"))]
    SudokuWikiColors,

    // Other programs' files and codes.
    #[error("{}", tr!("read-hodoku-candidate", value = text::quoted(.0)))]
    HodokuCandidate(String),
    #[error("{}", tr!("read-damaged-xml", reason = .0))]
    DamagedXml(String),
    #[error("{}", tr!("read-truncated-xml"))]
    TruncatedXml,
    #[error("{}", tr!("read-not-opensudoku"))]
    NotOpenSudoku,
    #[error("{}", tr!("read-opensudoku-data"))]
    OpenSudokuNoData,
    #[error("{}", tr!("read-opensudoku-version", version = text::quoted(.0)))]
    OpenSudokuVersion(String),
    #[error("{}", tr!("read-opensudoku-fields", per_cell, found))]
    OpenSudokuFieldCount { per_cell: usize, found: usize },
    #[error("{}", tr!("read-sdk-marks"))]
    SdkPencilMarks,
    #[error("{}", tr!("read-solo-seed"))]
    SoloSeed,
    #[error("{}", tr!("read-solo-few-parts"))]
    SoloTooFewParts,
    #[error("{}", tr!("read-solo-many-parts"))]
    SoloTooManyParts,
    #[error("{}", tr!("read-solo-given", side = .0.side()))]
    SoloGivenTooLarge(Size),
    #[error("{}", tr!("read-solo-walls"))]
    SoloWalls,

    // Saved games.
    #[error("{}", tr!("read-no-record"))]
    NoRecordOfPlay,
    #[error("{}", tr!("read-draft"))]
    DraftDoesNotFit,
}

/// The symbols that fill a grid with `side` rows.
fn symbols_of(side: usize) -> Text {
    match side {
        16 => tr!("read-sixteen-symbols"),
        _ => tr!("read-digit-range", side),
    }
}
