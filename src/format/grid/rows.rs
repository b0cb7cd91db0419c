//! A grid with a line for each row. Collects the lines, and reports what is wrong if they hold no grid.

use std::io::Read;

use super::pencil_marks::MarkGrid;
use super::raw::RawGrid;
use super::table::{self, EMPTY, RowRole, SHORTEST_ROW, Split, TableRow, TextTable, WIDE_ROW};
use super::{detection, line, pencil_marks, side_by_side};
use crate::format::error::{ParseError, Part, ReadError, Warning};
use crate::format::text::lines::Lines;
use crate::format::text::rule_words;
use crate::format::text::symbols::{self, is_cell};
use crate::grid::{Size, Values};
use crate::puzzle::Puzzle;
use crate::text;

pub(crate) enum Grid {
    /// A 9×9 grid, with a warning if its position among the lines is in doubt.
    Digits(Values, Option<Warning>),
    SideBySide(Vec<Puzzle>),
    /// A grid of any size, from rows with nothing around them.
    Raw(RawGrid),
    Marks(Box<MarkGrid>),
}

/// Enough lines to see two 16×16 grids with their borders.
const LOOKAHEAD: usize = 100;
/// In bytes. It is generous, because a spreadsheet's row may have many empty columns.
const LONGEST_ROW: usize = 2000;
/// How many rows of titles and labels to allow for, besides the rows of two grids.
const SPARE_ROWS: usize = 3;
/// Text with fewer rows than this, or fewer cells in its first row, was not meant as a grid.
const SMALLEST_GRID: usize = 3;

const EMPTY_ROW: &str = ".........";

enum LineKind {
    /// Its cells, and whether words stand beside them.
    Row(Vec<char>, bool),
    /// A border or a comment.
    Separator,
    Text,
}

fn classify(text: &str) -> LineKind {
    if text.len() > LONGEST_ROW {
        return LineKind::Text;
    }
    if is_border(text) || line::is_comment(text.trim()) {
        LineKind::Separator
    } else if pencil_marks::is_row(text) {
        LineKind::Row(symbols::words(text).flat_map(str::chars).collect(), false)
    } else if let Some((cells, has_words)) = table::split_words(text) {
        LineKind::Row(cells, has_words)
    } else {
        LineKind::Text
    }
}

/// Is the line a border? Borders use some of the same characters as blanks. Nine dashes may be either, which
/// [`TextTable::new`] decides.
fn is_border(text: &str) -> bool {
    let symbols: String = symbols::words(text).collect();
    if !symbols.chars().all(|symbol| "-=+*.~_#".contains(symbol)) || text.contains(EMPTY_ROW) {
        false
    } else if symbols.contains(['-', '=', '+', '~']) {
        symbols != "-".repeat(9)
    } else {
        symbols.len() > 9 && symbols.len() != 16 && !symbols.contains('.')
    }
}

pub(crate) fn starts(text: &str) -> bool {
    !text.trim_matches(' ').is_empty()
        && matches!(classify(&without_side_text(text)), LineKind::Row(..))
}

fn without_side_text(text: &str) -> String {
    let text = symbols::normalize(text);
    if text.len() > LONGEST_ROW {
        return text.into_owned();
    }
    side_by_side::without_text(&text, is_border).to_owned()
}

/// The lines ahead that may be rows, blank ones included.
fn rows_ahead(lines: &mut Lines<impl Read>) -> Vec<TableRow> {
    let mut rows: Vec<TableRow> = Vec::new();
    let mut after_gap = false;
    let mut filled = 0;
    for offset in 0..LOOKAHEAD {
        let is_wide = rows.get(1).is_some_and(|row| row.cells.len() >= WIDE_ROW);
        let enough = 2 * if is_wide { 16 } else { 9 } + SPARE_ROWS;
        let Some(line) = lines.peek(offset).filter(|_| filled < enough) else {
            break;
        };
        let text = without_side_text(&line.text);
        match classify(&text) {
            LineKind::Row(..) if offset > 0 && !line::read(&text).is_empty() => break,
            LineKind::Row(cells, has_words) => {
                filled += usize::from(!cells.is_empty());
                rows.push(TableRow {
                    text,
                    number: line.number,
                    offset,
                    after_gap: std::mem::take(&mut after_gap),
                    cells,
                    has_words,
                    role: RowRole::Regular,
                });
            }
            LineKind::Separator => after_gap = true,
            LineKind::Text if is_right_of(&text, &rows) => after_gap = true,
            LineKind::Text => break,
        }
    }
    rows
}

/// Does the text start to the right of all these rows, as on an empty line between their bands?
fn is_right_of(text: &str, rows: &[TableRow]) -> bool {
    let indent = text.len() - text.trim_start_matches(' ').len();
    !rows.is_empty() && rows.iter().all(|row| row.text.len() <= indent)
}

/// Reads the grid that starts on the next line. `None` if that line turns out to be a title or a border.
pub(crate) fn read(lines: &mut Lines<impl Read>) -> Result<Option<Grid>, ReadError> {
    let block = rows_ahead(lines);
    // Of many empty rows, or lines with one small number, only the last few can belong to a grid.
    let empty = block
        .iter()
        .take_while(|row| !row.text.contains(is_cell) || row.text.len() < SMALLEST_GRID)
        .count();
    if empty >= 9 {
        lines.nth(block[empty - 9].offset);
        return Ok(None);
    }

    let splits = Split::choices(&block);
    let has_marks = has_marks(&block);
    if !has_marks && let Some((grids, last)) = side_by_side::grids(&block) {
        lines.nth(last);
        return Ok(Some(Grid::SideBySide(grids?)));
    }
    for &split in splits.iter().filter(|_| !has_marks) {
        let table = TextTable::new(&block, split);
        if let Some(found) = detection::find(&table) {
            let has_footer = starts_with_footer(&table.rows[found.last + 1..]);
            let last = table.rows[found.last + usize::from(has_footer)].offset;
            let mut warning = found.warning;
            for line in lines.take(last + 1) {
                if rule_words::may_state_rule(&line.text) && !line::is_comment(line.text.trim()) {
                    warning = Some(Warning::UnreadRuleBesideGrid);
                }
            }
            return Ok(Some(Grid::Digits(found.givens, warning)));
        }
    }
    let split = if has_marks { Split::Words } else { splits[0] };
    read_strictly(TextTable::new(&block, split).rows, lines)
}

/// Is the first row a line of labels or a date under a grid, and not the first row of the next grid?
fn starts_with_footer(rest: &[TableRow]) -> bool {
    let is_label = |row: &TableRow| row.role == RowRole::Margin && row.text.contains(is_cell);
    !ends_after(rest, 0) && is_label(&rest[0]) && ends_after(rest, 1)
}

/// Reads rows in which no 9×9 grid was detected. They are pencil marks, a board of another size, or a damaged grid,
/// whose error is then reported.
fn read_strictly(
    mut rows: Vec<TableRow>,
    lines: &mut Lines<impl Read>,
) -> Result<Option<Grid>, ReadError> {
    table::remove_gaps(&mut rows, |row| row.cells.is_empty());
    for row in &mut rows {
        // Some programs end each row with a delimiter.
        if matches!(row.cells.len(), 5 | 10 | 17) {
            row.cells.pop_if(|last| *last == EMPTY);
        }
    }
    let side = side_of(&rows);
    if rows.first().is_none_or(|row| row.offset > 0) || is_heading(&rows, side) {
        lines.next();
        return Ok(None);
    }
    let rows = &rows[..row_count(&rows, side)];
    lines.nth(rows[rows.len() - 1].offset);
    if rows.len() != side {
        return Err(ParseError::RowCount(Part::GridFromHere, rows.len(), side).at(rows[0].number));
    }
    if has_marks(rows) {
        return Ok(Some(Grid::Marks(Box::new(MarkGrid::from_rows(rows)?))));
    }
    let cells: Vec<_> = rows.iter().map(|row| row.cells.clone()).collect();
    let board = RawGrid::from_rows(&cells).map_err(|(n, error)| error.at(rows[n].number))?;
    Ok(Some(Grid::Raw(board)))
}

/// Does a gap, other text or the end of the input come after this many rows?
fn ends_after(rows: &[TableRow], count: usize) -> bool {
    rows.len() == count || rows.get(count).is_some_and(|row| row.after_gap)
}

/// Is the first grid made of pencil marks? Such a grid has no blanks.
fn has_marks(rows: &[TableRow]) -> bool {
    let grid = || rows.iter().filter(|row| !row.cells.is_empty()).take(9);
    let has_blank = |row: &&TableRow| row.cells.iter().any(|symbol| matches!(symbol, '.' | '0'));
    grid().any(|row| pencil_marks::is_row(&row.text)) && grid().filter(has_blank).count() <= 1
}

/// 4, 6 or 16 if most of the first rows are that long, and otherwise 9.
fn side_of(rows: &[TableRow]) -> usize {
    let near = &rows[..rows.len().min(9)];
    let is_usual =
        |&side: &usize| near.iter().filter(|row| row.cells.len() == side).count() * 2 > near.len();
    [4, 6, 16]
        .into_iter()
        // Two lines of six figures are more likely dates.
        .filter(|&side| side != 6 || rows.len() >= SMALLEST_GRID)
        .find(is_usual)
        .filter(|_| rows.len() > 1 && !has_marks(near))
        .unwrap_or(9)
}

/// Is the first row really column labels, a title, or other text with numbers in it?
fn is_heading(rows: &[TableRow], side: usize) -> bool {
    let first = &rows[0];
    let is_whole = ends_after(rows, side);
    let is_extra = first.role != RowRole::Regular && !is_whole && ends_after(rows, side + 1);
    let is_text =
        first.has_words && (first.role == RowRole::Irregular || rows.len() < SHORTEST_ROW);
    if !is_whole && (first.role == RowRole::Margin || first.cells.len() < SMALLEST_GRID || is_text)
    {
        true
    } else if first.cells.len() == side || has_marks(&rows[..1]) {
        false
    } else {
        is_extra || rows.len() < SMALLEST_GRID || (ends_after(rows, 1) && !is_whole)
    }
}

/// How many rows belong to the first grid. Ending it at a gap keeps a missing row from shifting every later grid.
fn row_count(rows: &[TableRow], side: usize) -> usize {
    let mut ends = (1..=side).rev().chain(side..2 * side);
    ends.find(|&count| ends_after(rows, count)).unwrap_or(side)
}

/// Each row, with a character for each cell.
pub(crate) fn plain(size: Size, values: &Values) -> Vec<String> {
    let (text, side) = (size.spell(values), size.side());
    (0..side)
        .map(|row| text[row * side..][..side].to_owned())
        .collect()
}

/// The rows, spaced out, with borders between the boxes.
pub(crate) fn write(size: Size, values: &Values) -> String {
    let (rows, columns) = size.box_shape();
    let spaced = |row: &String| {
        let stack = |at| text::join(row[at..at + columns].chars(), " ");
        text::join((0..size.side()).step_by(columns).map(stack), " | ")
    };
    let lines: Vec<_> = plain(size, values).iter().map(spaced).collect();
    let border = lines[0]
        .replace(|symbol| symbol != '|', "-")
        .replace('|', "+");
    let bands = lines.chunks(rows).map(|band| band.join("\n"));
    text::join(bands, &format!("\n{border}\n")) + "\n"
}
