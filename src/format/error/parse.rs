//! What can be wrong with a text that should hold a puzzle. Formats that can have the same fault share a variant.

use serde_json::Value;

use super::clue::ClueError;
use super::phrases::{Feature, Part, keys};
use super::warning::Warning;
use crate::format::limit;
use crate::grid::{Candidate, Cell, Cells, Size, words};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, SetupError};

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
    External(String),

    // The input as a whole.
    #[error(
        "no puzzle found: expected 81 cells in a line or in nine rows, a link, or a known file format"
    )]
    NoPuzzle,
    #[error("cannot read it: {0}")]
    Io(String),
    #[error(
        "the file is from a newer Ninefold (its format is version {version}, and this program reads up to {newest}); update Ninefold to open it"
    )]
    NewerVersion { version: u32, newest: u32 },

    // Limits.
    #[error("the line is longer than the limit of {} MiB", limit::LINE >> 20)]
    LineTooLong,
    #[error("the document is larger than the limit of {} MiB", limit::DOCUMENT >> 20)]
    DocumentTooLarge,
    #[error(
        "brackets or tags are nested deeper than the limit of {}",
        limit::NESTING
    )]
    NestedTooDeep,
    #[error(
        "the JSON holds more than the limit of {} values; write one puzzle on each line",
        limit::VALUES
    )]
    TooManyValues,
    #[error(
        "the link expands to more than the limit of {} characters",
        limit::LINK
    )]
    LinkTooLong,
    #[error("the rules text is longer than {} characters", limit::RULES_TEXT)]
    RulesTextTooLong,

    // Puzzles and formats that Ninefold recognizes and refuses.
    #[error("this puzzle uses {0}, which Ninefold does not support")]
    Unsupported(Feature),
    /// Ninefold may know the rule, but not this way of stating it.
    #[error("this puzzle uses {0}, which Ninefold cannot read in this form")]
    Unreadable(Feature),
    #[error(
        "this is a 16x16 grid, which Ninefold cannot solve or play; `ninefold check` reads one as 16 rows of 1-9 and A-G"
    )]
    SixteenBySixteen,
    #[error(
        "this is a samurai, five overlapping grids, which Ninefold cannot read; give it one 9x9 grid at a time"
    )]
    Samurai,
    #[error(
        "this is a workbook or another binary document, which Ninefold cannot read; save the sheet as CSV"
    )]
    Workbook,
    #[error(
        "this puzzle is in the format of {0}, which Ninefold cannot read; export it there as a SudokuPad or f-puzzles link, or as 81 digits"
    )]
    OtherProgram(&'static str),
    #[error("this is a puzzle of the kind `{0}`, not a Sudoku, so Ninefold cannot read it")]
    NotSudoku(String),
    /// With the drawings' keys, and what is wrong with the puzzle without them.
    #[error("Ninefold cannot tell what the drawings ({}) mean, and without them the puzzle {verdict}", keys(.0), verdict = .1)]
    NeedsDrawings(Vec<String>, &'static str),

    // Grids. Where there are two counts, the one found comes before the one expected. Rows count from 1.
    #[error("{0} has {found}, not {2}", found = words::count(*.1, "cell"))]
    CellCount(Part, usize, usize),
    #[error("{0} has {found}, not {2}", found = words::count(*.1, "row"))]
    RowCount(Part, usize, usize),
    #[error("the puzzle has {0} cells, not the 729 of a sukaku")]
    SukakuCellCount(usize),
    #[error("the sukaku has {0} in the place of {1}")]
    MisplacedCandidate(char, Candidate),
    #[error("{0} must be 81 digits and dots, and has {1} characters")]
    Not81Digits(Part, usize),
    #[error("{0} holds {1:?}, which is neither a digit nor a blank")]
    NotDigitOrBlank(Part, char),
    #[error("{0} holds a stray {1:?}")]
    StrayCharacter(Part, char),
    #[error("row {row} holds {symbol:?}, which is neither a blank nor {}", symbols_of(*.side))]
    SymbolInRow {
        row: usize,
        symbol: char,
        side: usize,
    },
    #[error("row {row} has a cell that is neither a blank nor {}", symbols_of(*.side))]
    TextInRow { row: usize, side: usize },
    #[error("row {0} holds something other than groups of different digits")]
    NotPencilMarks(usize),
    #[error("row {row} does not have nine cells for each of the {grids} grids side by side")]
    UnevenSideBySide { row: usize, grids: usize },
    #[error("{0} has {1}, but the digits of a {2} grid end at {side}", side = .2.side())]
    DigitTooLarge(Part, Candidate, Size),
    #[error("{0} has {1}, which is off the {2} grid")]
    CellOffGrid(Part, Cell, Size),
    /// With the cell as the input writes it.
    #[error("{0} is not a cell of the grid")]
    NotACell(String),
    #[error("{0} lists {1} twice")]
    RepeatedCell(Part, Cell),
    #[error("{0} has a damaged entry for {1}")]
    DamagedCell(Part, Cell),
    #[error("the digit placed in {0} differs from its given")]
    PlacedOverGiven(Cell),
    #[error("{0} is {1}, but the puzzle is {2}")]
    SizeMismatch(Part, Size, Size),
    #[error("`regions` has no number for {0}")]
    CellWithoutRegion(Cell),
    #[error("the regions do not part the grid into {}", words::number(.0.side()))]
    RegionCount(Size),

    // Cages and killer codes.
    #[error("{0} has {count} sums, not one", count = words::number(*.1))]
    SumCount(Cage, usize),
    #[error("a cage needs one sum, and this line has several numbers")]
    SeveralSums,
    /// With the sum as the input writes it.
    #[error("a cage cannot add up to {0}")]
    ImpossibleSum(String),

    #[error("the killer code holds {0:?}, which is not a cage's number")]
    NotCageNumber(String),
    #[error("the arrows of {0} run in a loop or off the grid")]
    ArrowsLeadNowhere(Cells),
    #[error("the SumoCue code puts {0} in a cage that has no sum cell")]
    NoSumCell(Cells),

    // JSON.
    #[error("the JSON is damaged: {reason}")]
    DamagedJson { line: usize, reason: String },
    #[error("the JSON does not fit Ninefold's object: {0}")]
    NotOwnJson(String),
    #[error(
        "the JSON object holds no board: expected 81 cells, or nine rows of nine, under some key"
    )]
    NoBoard,
    #[error("the JSON string is not a puzzle of 81 cells")]
    StringIsNoPuzzle,
    #[error("{0} is not a puzzle")]
    ValueIsNoPuzzle(Value),
    #[error("a row must be a string or a list, not {0}")]
    ValueIsNoRow(Value),
    #[error("{0} is neither a digit nor a blank")]
    ValueIsNoCell(Value),
    #[error("{0} holds {1}, not a digit from 1 to {side}", side = .2.side())]
    ValueIsNoDigit(Cell, Value, Size),
    #[error("the puzzle has no grid")]
    NoGrid,
    #[error("{0} holds {1:?}, which is not a digit or a dot")]
    NotDigitOrDot(Part, char),
    #[error("there is no cell {0}: cells run from 0 to {last}", last = .1.cell_count() - 1)]
    NoSuchCellIndex(usize, Size),
    #[error("{0:?} is not a list of marks from 1 to {side}", side = .1.side())]
    NotMarks(String, Size),
    #[error("a combination's digits must be from 1 to 9")]
    CombinationDigits,
    #[error("a sukaku needs its `candidates`")]
    SukakuWithoutCandidates,
    #[error("a puzzle with `cages` also needs `givens`: 81 digits and dots")]
    CagesWithoutGivens,
    #[error("the key `{0}` is not read; cages go under `cages`")]
    CagesUnderOtherKey(String),
    #[error("the key `{0}` is read only beside the board that it belongs to")]
    KeyWithoutBoard(String),
    #[error("a zone or cage has {0} for a row or column, not a number from 1 to {side}", side = .1.side())]
    IpuzCoordinate(Value, Size),

    // Links.
    #[error("this link holds no puzzle in a form that Ninefold knows")]
    UnknownLink,
    #[error("the link is cut short or damaged")]
    DamagedLink,
    #[error(
        "this link only names a puzzle on a server, so it cannot be read offline; export or copy the full puzzle from that site"
    )]
    OnServer,
    #[error(
        "this link only names a puzzle on a server, so it cannot be read offline; open https://sudokupad.app/api/puzzle/{0} and paste or pipe what it shows"
    )]
    OnSudokuPadServer(String),
    #[error("the link must end in `sudoku/9/9/` and the board")]
    PuzzLinkPath,
    #[error(
        "this is SudokuWiki's {0} packing, which Ninefold cannot read; use a link with the plain digits, or type the puzzle into the editor"
    )]
    SudokuWikiPacking(&'static str),
    #[error("the link's board must be 81 digits or 162 characters, and has {0}")]
    SudokuWikiLength(usize),
    #[error("the link is cut short or damaged: it needs two characters for each of 81 cells")]
    SudokuWikiPairs,
    #[error("the link needs a color for each of 81 cells")]
    SudokuWikiColors,

    // Other programs' files and codes.
    #[error("the deleted candidate {0:?} is not a digit, a row and a column")]
    HodokuCandidate(String),
    #[error("the XML is damaged: {0}")]
    DamagedXml(String),
    #[error("the XML is damaged: it ends too soon")]
    TruncatedXml,
    #[error("this XML is not an OpenSudoku file")]
    NotOpenSudoku,
    #[error("a game has no `data`")]
    OpenSudokuNoData,
    #[error("the saved game is in version {0:?} of OpenSudoku's format, and Ninefold reads 1 to 5")]
    OpenSudokuVersion(String),
    #[error("a saved game needs {per_cell} fields for each of 81 cells, and this one has {found}")]
    OpenSudokuFieldCount { per_cell: usize, found: usize },
    #[error("a row of pencil marks needs nine lists of digits, with commas between")]
    SdkPencilMarks,
    #[error("this is a random seed, which only Solo can expand; copy the game id instead")]
    SoloSeed,
    #[error("the game id has fewer parts than its kind calls for")]
    SoloTooFewParts,
    #[error("the game id has more parts than its kind calls for")]
    SoloTooManyParts,
    #[error("the game id has a given above {}", .0.side())]
    SoloGivenTooLarge(Size),
    #[error("the game id's walls do not cover the grid")]
    SoloWalls,

    // Saved games.
    #[error("the record of play is missing")]
    NoRecordOfPlay,
    #[error("the `draft` does not fit its grid")]
    DraftDoesNotFit,
}

/// The symbols that fill a grid with `side` rows.
fn symbols_of(side: usize) -> String {
    match side {
        16 => "1-9 or A-G".to_owned(),
        _ => format!("a digit from 1 to {side}"),
    }
}
