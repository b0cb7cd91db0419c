//! Other programs' formats that Ninefold tells but does not read, each with a sentence on what to do instead.

pub(super) const SUDOKU_MAKER: &str = "Sudoku Maker";
const SOLVER: &str = "the Interactive Sudoku Solver";

/// A part of each program's address, in lower case, and its name.
const SITES: [(&str, &str); 5] = [
    ("penpa", "Penpa+"),
    ("sudokumaker", SUDOKU_MAKER),
    ("lisudoku", "lisudoku"),
    ("sudokustudio", "Sudoku Studio"),
    ("interactive-sudoku-solver", SOLVER),
];

pub(super) const WORKBOOK: &str = "this is a workbook or another binary document, which Ninefold cannot read; save the sheet as CSV";
pub(super) const ON_SERVER: &str =
    "this link only names a puzzle on a server, so it cannot be read offline";

pub(super) fn program(name: &str) -> String {
    format!(
        "this puzzle is in the format of {name}, which Ninefold cannot read; export it there as a SudokuPad or f-puzzles link, or as 81 digits"
    )
}

/// For a link to one of the programs. One with nothing after `?` or `#` only mentions it.
pub(super) fn link(address: &str) -> Option<String> {
    let (page, query) = address.split_once(['?', '#'])?;
    let page = page.to_ascii_lowercase();
    let (_, name) = SITES.iter().find(|(part, _)| page.contains(part))?;
    query.contains('=').then(|| program(name))
}

/// For a string such as `.Thermo~R1C1~R1C2`.
pub(super) fn solver_string(text: &str) -> Option<String> {
    (continues_solver_string(text) && text.contains('~')).then(|| program(SOLVER))
}

/// Such a string may have a line for each rule.
pub(super) fn continues_solver_string(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'.', b'~', b'R', ..] | [b'.', b'A'..=b'Z', b'a'..=b'z' | b'~', ..]
    )
}

/// A zip file, as `.xlsx`, `.ods` and `.numbers` are, or an `.xls` as Windows-1252 shows it.
pub(super) fn is_workbook(first_line: &str) -> bool {
    first_line.starts_with("PK\x03\x04") || first_line.starts_with("ÐÏ\x11à")
}
