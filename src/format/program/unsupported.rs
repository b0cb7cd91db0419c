//! Other programs' formats that Ninefold tells but does not read, each with a sentence on what to do instead.

use crate::format::error::ParseError;

pub(crate) const SUDOKU_MAKER: &str = "Sudoku Maker";
const SOLVER: &str = "the Interactive Sudoku Solver";

/// A part of each program's address, in lower case, and its name.
const SITES: [(&str, &str); 5] = [
    ("penpa", "Penpa+"),
    ("sudokumaker", SUDOKU_MAKER),
    ("lisudoku", "lisudoku"),
    ("sudokustudio", "Sudoku Studio"),
    ("interactive-sudoku-solver", SOLVER),
];

/// For a link to one of the programs. One with nothing after `?` or `#` only mentions it.
pub(crate) fn link(address: &str) -> Option<ParseError> {
    let (page, query) = address.split_once(['?', '#'])?;
    let page = page.to_ascii_lowercase();
    let (_, name) = SITES.iter().find(|(part, _)| page.contains(part))?;
    query
        .contains('=')
        .then_some(ParseError::OtherProgram(name))
}

/// For a string such as `.Thermo~R1C1~R1C2`.
pub(crate) fn solver_string(text: &str) -> Option<ParseError> {
    (continues_solver_string(text) && text.contains('~'))
        .then_some(ParseError::OtherProgram(SOLVER))
}

/// Such a string may have a line for each rule.
pub(crate) fn continues_solver_string(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'.', b'~', b'R', ..] | [b'.', b'A'..=b'Z', b'a'..=b'z' | b'~', ..]
    )
}

/// A zip file, as `.xlsx`, `.ods` and `.numbers` are, or an `.xls` as Windows-1252 shows it.
pub(crate) fn is_workbook(first_line: &str) -> bool {
    first_line.starts_with("PK\x03\x04") || first_line.starts_with("ÐÏ\x11à")
}
