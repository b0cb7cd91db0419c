//! Recognizes formats that Ninefold cannot read, so that the error can name the program and say what to do instead.

use crate::format::error::ParseError;

pub(crate) const SUDOKU_MAKER: &str = "Sudoku Maker";
const SOLVER: &str = "Interactive Sudoku Solver";

/// A part of each program's address, in lower case, and its name.
const SITES: [(&str, &str); 5] = [
    ("penpa", "Penpa+"),
    ("sudokumaker", SUDOKU_MAKER),
    ("lisudoku", "lisudoku"),
    ("sudokustudio", "Sudoku Studio"),
    ("interactive-sudoku-solver", SOLVER),
];

/// The error for a link to one of these programs. A link with no data after `?` or `#` only mentions the program.
pub(crate) fn link_error(address: &str) -> Option<ParseError> {
    let (page, query) = address.split_once(['?', '#'])?;
    let page = page.to_ascii_lowercase();
    let (_, name) = SITES.iter().find(|(part, _)| page.contains(part))?;
    query
        .contains('=')
        .then_some(ParseError::OtherProgram(name))
}

/// The error for a string of the Interactive Sudoku Solver, such as `.Thermo~R1C1~R1C2`.
pub(crate) fn solver_string_error(text: &str) -> Option<ParseError> {
    (continues_solver_string(text) && text.contains('~'))
        .then_some(ParseError::OtherProgram(SOLVER))
}

/// Could the line be part of such a string? It may have a line for each rule.
pub(crate) fn continues_solver_string(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'.', b'~', b'R', ..] | [b'.', b'A'..=b'Z', b'a'..=b'z' | b'~', ..]
    )
}

/// Does the file start like a zip file (`.xlsx`, `.ods` and `.numbers` are), or like an `.xls` decoded as Windows-1252?
pub(crate) fn is_workbook(first_line: &str) -> bool {
    first_line.starts_with("PK\x03\x04") || first_line.starts_with("ÐÏ\x11à")
}
