//! A grid with a line for each row: gathers its lines, and says what is wrong where no grid can be found in them.

use std::io::Read;

use super::square::Square;
use super::table::{self, Cut, EMPTY, RowRole, SHORTEST_ROW, TEXT, TableRow, TextTable, WIDE_ROW};
use super::{detection, line, pencil_marks, side_by_side};
use crate::format::builder;
use crate::format::error::{ParseError, Parsed, Part, ReadError, Warning};
use crate::format::text::lines::Lines;
use crate::format::text::rule_words;
use crate::format::text::symbols;
use crate::format::text::symbols::{is_blank, is_cell};
use crate::grid::{Size, Values, words};
use crate::puzzle::Puzzle;

pub(crate) enum Grid {
    /// With any doubt about where it lies.
    Digits(Values, Option<Warning>),
    SideBySide(Vec<Puzzle>),
    /// Plain rows, of any size.
    Square(Square),
    Marks(Box<pencil_marks::CellFields>),
}

/// Enough lines to see two 16×16 grids with their borders.
const LOOKAHEAD: usize = 100;
/// In bytes: room for a spreadsheet's empty columns.
const LONGEST_ROW: usize = 2000;
/// Rows around two grids: titles and labels.
const SPARE_ROWS: usize = 3;
/// Fewer rows, or fewer cells in the first, were not meant as a grid.
const FEWEST: usize = 3;

const EMPTY_ROW: &str = ".........";

enum LineKind {
    Row(Vec<char>, bool),
    /// A border or a comment.
    Gap,
    Text,
}

fn shape(text: &str) -> LineKind {
    if text.len() > LONGEST_ROW {
        return LineKind::Text;
    }
    if is_border(text) || line::is_comment(text.trim()) {
        LineKind::Gap
    } else if pencil_marks::is_row(text) {
        LineKind::Row(symbols::words(text).flat_map(str::chars).collect(), false)
    } else {
        table::spelled(text).map_or(LineKind::Text, |(cells, has_words)| {
            LineKind::Row(cells, has_words)
        })
    }
}

/// Borders are drawn with some of the same characters as blanks. Nine dashes may be either, and the table decides.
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
    !text.trim_matches(' ').is_empty() && matches!(shape(&grid_part(text)), LineKind::Row(..))
}

fn grid_part(text: &str) -> String {
    let text = symbols::normalize(text);
    if text.len() > LONGEST_ROW {
        return text.into_owned();
    }
    side_by_side::without_text(&text, is_border).to_owned()
}

/// The lines ahead that may be rows, blank ones included.
fn block(lines: &mut Lines<impl Read>) -> Vec<TableRow> {
    let mut rows: Vec<TableRow> = Vec::new();
    let mut after_gap = false;
    let mut filled = 0;
    for offset in 0..LOOKAHEAD {
        let is_wide = rows.get(1).is_some_and(|row| row.cells.len() >= WIDE_ROW);
        let enough = 2 * if is_wide { 16 } else { 9 } + SPARE_ROWS;
        let Some(line) = lines.peek(offset).filter(|_| filled < enough) else {
            break;
        };
        let text = grid_part(&line.text);
        match shape(&text) {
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
                    role: RowRole::Sure,
                });
            }
            LineKind::Gap => after_gap = true,
            LineKind::Text if is_beside(&text, &rows) => after_gap = true,
            LineKind::Text => break,
        }
    }
    rows
}

/// Does the text start to the right of all these rows, as on an empty line between their bands?
fn is_beside(text: &str, rows: &[TableRow]) -> bool {
    let indent = text.len() - text.trim_start_matches(' ').len();
    !rows.is_empty() && rows.iter().all(|row| row.text.len() <= indent)
}

/// Reads the grid that starts on the next line. `None` if that line turns out to be a title or a border.
pub(crate) fn read(lines: &mut Lines<impl Read>) -> Result<Option<Grid>, ReadError> {
    let block = block(lines);
    // Of many empty rows, or lines with one small number, only the last few can belong to a grid.
    let empty = block
        .iter()
        .take_while(|row| !row.text.contains(is_cell) || row.text.len() < FEWEST)
        .count();
    if empty >= 9 {
        lines.nth(block[empty - 9].offset);
        return Ok(None);
    }

    let cuts = Cut::choices(&block);
    let has_marks = has_marks(&block);
    if !has_marks && let Some((grids, last)) = side_by_side::grids(&block) {
        lines.nth(last);
        return Ok(Some(Grid::SideBySide(grids?)));
    }
    for &cut in cuts.iter().filter(|_| !has_marks) {
        let table = TextTable::new(&block, cut);
        if let Some(found) = detection::find(&table) {
            let labels = table
                .rows
                .get(found.last + 1)
                .filter(|row| is_footer(row, &table.rows[found.last + 1..]));
            let last = labels.unwrap_or(&table.rows[found.last]).offset;
            let mut warning = found.warning;
            for line in lines.take(last + 1) {
                if rule_words::may_state_rule(&line.text) && !line::is_comment(line.text.trim()) {
                    warning = Some(Warning::UnreadRuleBesideGrid);
                }
            }
            return Ok(Some(Grid::Digits(found.givens, warning)));
        }
    }
    let cut = if has_marks { Cut::Words } else { cuts[0] };
    read_strictly(TextTable::new(&block, cut).rows, lines)
}

/// Labels or a date under a grid, as against the first row of the next.
fn is_footer(row: &TableRow, rest: &[TableRow]) -> bool {
    row.role == RowRole::Margin
        && !row.after_gap
        && row.text.contains(is_cell)
        && ends_after(rest, 1)
}

/// Reads pencil marks and boards of other sizes, and finds the fault in any other grid.
fn read_strictly(
    mut rows: Vec<TableRow>,
    lines: &mut Lines<impl Read>,
) -> Result<Option<Grid>, ReadError> {
    table::make_gaps(&mut rows, |row| row.cells.is_empty());
    for row in &mut rows {
        // Some programs end each row with a delimiter.
        if matches!(row.cells.len(), 5 | 10 | 17) {
            row.cells.pop_if(|last| *last == EMPTY);
        }
    }
    let side = side_of(&rows);
    let Some(first) = rows
        .first()
        .filter(|row| row.offset == 0 && !is_heading(&rows, side))
    else {
        lines.next();
        return Ok(None);
    };
    let rows = &rows[..row_count(&rows, side)];
    if let Some(last) = rows.last() {
        lines.nth(last.offset);
    }
    if rows.len() != side {
        return Err(ParseError::RowCount(Part::GridFromHere, rows.len(), side).at(first.number));
    }
    let blame = |(n, cause): (usize, ParseError)| cause.at(rows[n].number);
    if has_marks(rows) {
        let groups =
            pencil_marks::groups(rows.iter().map(|row| row.text.as_str())).map_err(blame)?;
        return Ok(Some(Grid::Marks(Box::new(groups))));
    }
    let cells: Vec<_> = rows.iter().map(|row| row.cells.clone()).collect();
    Ok(Some(Grid::Square(board(&cells).map_err(blame)?)))
}

/// Does a gap, other text or the end of the input come after this many rows?
fn ends_after(rows: &[TableRow], count: usize) -> bool {
    rows.len() == count || rows.get(count).is_some_and(|row| row.after_gap)
}

/// Is the first grid one of pencil marks, which has no blanks?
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
        .filter(|&side| side != 6 || rows.len() >= FEWEST)
        .find(is_usual)
        .filter(|_| rows.len() > 1 && !has_marks(near))
        .unwrap_or(9)
}

/// Is the first row really column labels, a title, or other text with numbers in it?
fn is_heading(rows: &[TableRow], side: usize) -> bool {
    let first = &rows[0];
    let is_whole = ends_after(rows, side);
    let is_extra = first.role != RowRole::Sure && !is_whole && ends_after(rows, side + 1);
    let is_text = first.has_words && (first.role == RowRole::Odd || rows.len() < SHORTEST_ROW);
    if !is_whole && (first.role == RowRole::Margin || first.cells.len() < FEWEST || is_text) {
        true
    } else if first.cells.len() == side || has_marks(&rows[..1]) {
        false
    } else {
        is_extra || rows.len() < FEWEST || (ends_after(rows, 1) && !is_whole)
    }
}

/// How many rows belong to the first grid. Going by the gaps keeps a missing row from shifting every later grid.
fn row_count(rows: &[TableRow], side: usize) -> usize {
    let mut ends = (1..=side).rev().chain(side..2 * side);
    ends.find(|&count| ends_after(rows, count)).unwrap_or(side)
}

/// A board from its 4, 6, 9 or 16 rows. The error comes with the index of the row at fault.
pub(crate) fn board(rows: &[Vec<char>]) -> Result<Square, (usize, ParseError)> {
    let side = rows.len();
    let read =
        |(n, row): (usize, &Vec<char>)| symbols(row, n + 1, side).map_err(|error| (n, error));
    let symbols: Vec<_> = rows
        .iter()
        .enumerate()
        .map(read)
        .collect::<Result<_, _>>()?;
    Ok(Square {
        side,
        symbols: symbols.concat(),
    })
}

/// The numbers in the `cells` of a row, with 0 for a blank. `row` counts from 1.
fn symbols(cells: &[char], row: usize, side: usize) -> Parsed<Vec<u8>> {
    let number = |&symbol: &char| match symbol.to_digit(side as u32 + 1) {
        _ if is_blank(symbol) || symbol == EMPTY => Ok(0),
        Some(value) => Ok(value as u8),
        None if symbol == TEXT => Err(ParseError::TextInRow { row, side }),
        None => Err(ParseError::SymbolInRow { row, symbol, side }),
    };
    let numbers = cells.iter().map(number).collect::<Parsed<_>>()?;
    builder::check_count(Part::Row(row), cells.len(), side)?;
    Ok(numbers)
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
        let starts = (0..size.side()).step_by(columns);
        words::join(
            starts.map(|at| words::join(row[at..at + columns].chars(), " ")),
            " | ",
        )
    };
    let lines: Vec<_> = plain(size, values).iter().map(spaced).collect();
    let border = lines[0]
        .replace(|symbol| symbol != '|', "-")
        .replace('|', "+");
    let bands = lines.chunks(rows).map(|band| band.join("\n"));
    words::join(bands, &format!("\n{border}\n")) + "\n"
}
