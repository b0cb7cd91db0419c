//! Reads what is printed to the right of a grid's rows: more grids, or text such as a game's list of keys.

use super::table::{self, TableRow, WIDE_ROW};
use super::{line, pencil_marks};
use crate::format::error::{ParseError, ReadError};
use crate::format::text::symbols::{self, CellRuns, is_cell};
use crate::puzzle::Puzzle;

/// How many lines may come before the grids: a title and column labels.
const MOST_HEADINGS: usize = 2;

/// Reads several 9×9 grids side by side, if `block` starts with them. Also returns the [`TableRow::offset`] of their
/// last row.
pub(crate) fn grids(block: &[TableRow]) -> Option<(Result<Vec<Puzzle>, ReadError>, usize)> {
    let is_labels = |part: &String| table::counts_up(part.chars());
    let is_heading = |row: &&TableRow| {
        row.text.matches(is_cell).count() < WIDE_ROW
            || table::rows_of_nine(&row.text).iter().all(is_labels)
    };
    let filled = block.iter().filter(|row| row.text.contains(is_cell));
    let start = filled.clone().take(MOST_HEADINGS + 1);
    let headings = start.take_while(is_heading).count();
    if headings > MOST_HEADINGS {
        return None;
    }
    let rows: Vec<_> = filled.skip(headings).take(9).collect();
    let parts: Vec<_> = rows
        .iter()
        .map(|row| table::rows_of_nine(&row.text))
        .collect();
    if rows.len() < 9 || parts.iter().filter(|parts| parts.len() > 1).count() < 5 {
        return None;
    }
    let count = parts.iter().map(Vec::len).max()?;
    let grids = match parts.iter().position(|parts| parts.len() < count) {
        Some(n) => Err(ParseError::UnevenSideBySide {
            row: n + 1,
            grids: count,
        }
        .at(rows[n].number)),
        None => {
            let cells = |n: usize| String::from_iter(parts.iter().map(|parts| parts[n].as_str()));
            Ok((0..count).map(|n| line::cells(&cells(n))).collect())
        }
    };
    Some((grids, rows[8].offset))
}

/// A row or a border without the text beside it.
pub(crate) fn without_text(text: &str, is_border: impl Fn(&str) -> bool) -> &str {
    let gaps = text.match_indices(' ').map(|(at, _)| text.split_at(at));
    for (left, rest) in gaps.filter(|(left, _)| !left.ends_with(' ')) {
        let right = rest.trim_start_matches(' ');
        let gap = &rest[..rest.len() - right.len()];
        let row = left.trim_start();
        let is_framed = gap.len() > 1 && row.ends_with('|') && row.matches('|').count() >= 4;
        // Without a frame, the text is set off by a gap wider than any within the row.
        if right.contains('|') || (!is_framed && row.contains(gap)) {
            continue;
        }
        let is_row = || {
            is_framed
                || (symbols::words(row).flat_map(str::chars).count() == 9
                    && !CellRuns::of(row).has_words)
        };
        let is_text = || {
            CellRuns::of(right).has_words
                && table::rows_of_nine(right).is_empty()
                && !pencil_marks::is_row(text)
        };
        if (row.len() > 9 && is_border(row)) || (is_row() && is_text()) {
            return left;
        }
    }
    text
}
