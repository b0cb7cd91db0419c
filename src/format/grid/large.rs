//! Recognizes a samurai or a 16×16 grid, so that it gives one error that names it and not an error for each row.

use std::io::Read;

use crate::format::error::ParseError;
use crate::format::text::lines::Lines;
use crate::format::text::symbols::{self, is_blank, is_cell};

/// The cells in each row of a samurai, without the gaps between its grids.
const SAMURAI_ROWS: [usize; 21] = [
    18, 18, 18, 18, 18, 18, 21, 21, 21, 9, 9, 9, 21, 21, 21, 18, 18, 18, 18, 18, 18,
];
/// The lengths of a samurai on one line: its own cells, its five grids in turn, or the square around it.
const SAMURAI_LENGTHS: [usize; 3] = [369, 5 * 81, 21 * 21];
/// How many lines to look at: enough for a border after each row.
const LOOKAHEAD: usize = 2 * SAMURAI_ROWS.len();

/// The error, if such a grid starts in `text`. Its other lines are then consumed.
pub(crate) fn refuse(text: &str, lines: &mut Lines<impl Read>) -> Option<ParseError> {
    let text = symbols::normalize(text);
    // Prose of the same length has few digits or blanks.
    let is_board = text.matches(is_cell).count() * 2 > text.matches(char::is_alphabetic).count();
    let has_length = |lengths: &[usize]| {
        let mut parts = symbols::words(&text).chain([&*text]);
        parts.any(|part| cells(part, lengths).is_some_and(|cells| has_given(&cells)))
    };
    if is_board && has_length(&[16 * 16]) {
        return Some(ParseError::SixteenBySixteen);
    } else if is_board && has_length(&SAMURAI_LENGTHS) {
        return Some(ParseError::Samurai);
    }
    // `check` reads a 16×16 of single symbols up to G, so that is left to the reader of rows.
    let is_unread = |cell: &String| {
        cell.len() > 1 || cell.contains(|symbol: char| !is_cell(symbol) && !symbol.is_digit(17))
    };
    let sixteen = grid(&text, &[16; 16], lines);
    let (error, taken) = match (sixteen, grid(&text, &SAMURAI_ROWS, lines)) {
        (Some((cells, taken)), _) if cells.iter().any(is_unread) => {
            (ParseError::SixteenBySixteen, taken)
        }
        (_, Some((_, taken))) => (ParseError::Samurai, taken),
        _ => return None,
    };
    lines.skip_lines(taken);
    Some(error)
}

/// Reads a grid whose rows have these `widths`, or are all as wide as it is tall. Returns its cells, and how many of
/// the lines ahead it covers.
fn grid(
    first: &str,
    widths: &[usize],
    lines: &mut Lines<impl Read>,
) -> Option<(Vec<String>, usize)> {
    let side = widths.len();
    let mut rows = vec![cells(first, &[side, widths[0]])?];
    let mut taken = 0;
    while rows.len() < side && taken < LOOKAHEAD {
        let text = symbols::normalize(&lines.peek(taken)?.text);
        taken += 1;
        match cells(&text, &[side, widths[rows.len()]]) {
            Some(row) => rows.push(row),
            None if text.contains(char::is_alphanumeric) => return None,
            None => {}
        }
    }
    // 9×9 grids among a spreadsheet's empty columns do not reach both edges.
    let reaches_left = rows.iter().any(|row| has_given(&row[..3]));
    let reaches_right = rows
        .iter()
        .any(|row| has_given(row.get(side - 3..).unwrap_or_default()));
    (rows.len() == side && reaches_left && reaches_right).then(|| (rows.concat(), taken))
}

/// Splits a line into words, fields or characters, whichever gives one of these `counts` of cells.
fn cells(text: &str, counts: &[usize]) -> Option<Vec<String>> {
    if counts.iter().all(|&count| text.len() < count) {
        return None;
    }
    let is_symbol = |cell: &str| match cell.as_bytes() {
        [] | [b'1', b'0'..=b'6'] => true,
        &[symbol] => symbol.is_ascii_alphanumeric() || is_blank(symbol.into()),
        _ => false,
    };
    let words: Vec<_> = symbols::words(text).collect();
    let characters = words
        .iter()
        .flat_map(|word| word.split_inclusive(|_| true))
        .collect();
    let fields = text.split([',', ';', '\t']).map(str::trim).collect();
    let fits = |cells: &Vec<&str>| {
        counts.contains(&cells.len()) && cells.iter().all(|cell| is_symbol(cell))
    };
    let cells = [words, fields, characters].into_iter().find(fits)?;
    Some(cells.into_iter().map(str::to_owned).collect())
}

fn has_given(cells: &[String]) -> bool {
    !cells.concat().chars().all(is_blank)
}
