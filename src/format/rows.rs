//! A grid with a line for each row, among any borders, separators and blank lines.

use std::io::Read;

use super::lines::Lines;
use super::{Parsed, ReadError, line, pencil_marks};
use crate::grid::validate::Board;
use crate::grid::{Values, words};

pub(super) enum Grid {
    Digits(Board),
    Marks(Box<pencil_marks::Groups>),
}

/// Enough lines to see two 16×16 grids with their borders.
const LOOKAHEAD: usize = 100;

enum Shape {
    Row(Vec<char>),
    /// A blank line or a border.
    Gap,
    Text,
}

struct Row {
    cells: Vec<char>,
    text: String,
    number: usize,
    /// Its place among the lines ahead.
    offset: usize,
    after_gap: bool,
}

fn shape(text: &str) -> Shape {
    let text = line::normalize(text);
    let is_cell = |symbol: &char| symbol.is_ascii_digit() || line::is_blank(*symbol);
    let mut fields: Vec<_> = text.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"', '\''])).collect();
    // Empty fields are cells only in a row that has no other way to write a blank.
    let from_spreadsheet = fields.len() > 3
        && fields.iter().all(|field| field.is_empty() || (field.len() == 1 && !field.starts_with(line::is_blank)));
    let cells: Vec<char> = if from_spreadsheet {
        if matches!(fields.len(), 5 | 10 | 17) {
            fields.pop_if(|last| last.is_empty());
        }
        fields.iter().map(|field| field.chars().next().unwrap_or('.')).collect()
    } else if text.len() == 9
        && text.contains("  ")
        && text.trim() != ""
        && text.chars().all(|symbol| matches!(symbol, ' ' | '1'..='9'))
    {
        text.replace(' ', ".").chars().collect()
    } else {
        text.chars().filter(|symbol| !" \t,;|!:\"'[]".contains(*symbol)).collect()
    };
    let known = cells.iter().filter(|symbol| is_cell(symbol)).count();
    let is_border =
        cells.iter().all(|symbol| "-=+*.~_".contains(*symbol)) && cells.iter().any(|symbol| "-=+~".contains(*symbol));
    let is_wide =
        cells.len() >= 14 && cells.iter().all(|symbol| is_cell(symbol) || matches!(symbol, 'A'..='G' | 'a'..='g'));
    if cells.is_empty() || (is_border && cells != ['-'; 9]) {
        Shape::Gap
    } else if is_wide
        || (known >= 3 && known == cells.len())
        || (known >= 7 && known + 2 >= cells.len())
        || pencil_marks::is_row(&text)
    {
        // A row with a stray letter is still a row, so that the error can name it.
        Shape::Row(cells)
    } else {
        Shape::Text
    }
}

pub(super) fn starts(text: &str) -> bool {
    matches!(shape(text), Shape::Row(_))
}

fn rows_ahead(lines: &mut Lines<impl Read>) -> Vec<Row> {
    let (mut rows, mut after_gap) = (Vec::<Row>::new(), false);
    for offset in 0..LOOKAHEAD {
        let enough = if rows.get(1).is_some_and(|row| row.cells.len() >= 14) { 33 } else { 19 };
        let Some(line) = lines.peek(offset).filter(|_| rows.len() < enough) else { break };
        match shape(&line.text) {
            Shape::Row(_) if offset > 0 && line::read(&line.text).is_some() => break,
            Shape::Row(cells) => {
                rows.push(Row { cells, text: line::normalize(&line.text), number: line.number, offset, after_gap });
                after_gap = false;
            }
            Shape::Gap => after_gap = true,
            Shape::Text => break,
        }
    }
    // Nine dashes are an empty row where dashes are the blanks, and a border elsewhere.
    let is_dashes = |row: &Row| row.cells == ['-'; 9];
    if !rows.iter().any(|row| !is_dashes(row) && row.cells.len() == 9 && row.cells.contains(&'-')) {
        (1..rows.len()).for_each(|n| rows[n].after_gap |= is_dashes(&rows[n - 1]));
        rows.retain(|row| !is_dashes(row));
    }
    rows
}

/// Reads the grid that starts on the next line. `None` if that line turns out to be a title or a border.
pub(super) fn read(lines: &mut Lines<impl Read>) -> Result<Option<Grid>, ReadError> {
    let rows = rows_ahead(lines);
    let ends_after = |count: usize| rows.len() == count || rows.get(count).is_some_and(|row| row.after_gap);
    let has_marks = |rows: &[Row]| rows.iter().any(|row| pencil_marks::is_row(&row.text));
    let near = &rows[..rows.len().min(9)];
    let side = [4, 16]
        .into_iter()
        .find(|&side| !has_marks(near) && near.iter().filter(|row| row.cells.len() == side).count() * 2 > near.len());
    let side = side.unwrap_or(9);
    let is_heading = |row: &Row| {
        let fits = row.cells.len() == side || pencil_marks::is_row(&row.text);
        let labels = row.cells.iter().copied().eq('1'..='9');
        if fits {
            labels && !ends_after(side) && ends_after(side + 1)
        } else {
            rows.len() < 3 || (!ends_after(side) && (ends_after(1) || ends_after(side + 1)))
        }
    };
    let Some(first) = rows.first().filter(|&row| row.offset == 0 && !is_heading(row) && (rows.len() > 1 || side == 9))
    else {
        lines.next();
        return Ok(None);
    };
    let runs_on = rows.len() >= 2 * side && !(1..2 * side).any(ends_after);
    let count =
        (1..=side).rev().find(|&count| ends_after(count)).or((side..).take(side).find(|&count| ends_after(count)));
    let rows = &rows[..count.filter(|_| !runs_on).unwrap_or(side).min(rows.len())];
    rows.last().map(|last| lines.nth(last.offset));
    if rows.len() != side {
        return Err(ReadError::new(
            first.number,
            format!("the grid that starts here has {}, not {side}", words::count(rows.len(), "row")),
        ));
    }
    let blame = |(n, cause): (usize, String)| ReadError::new(rows[n].number, cause);
    if has_marks(rows) && !rows.iter().any(|row| row.cells.iter().any(|symbol| matches!(symbol, '.' | '0'))) {
        let groups = pencil_marks::groups(rows.iter().map(|row| row.text.as_str())).map_err(blame)?;
        return Ok(Some(Grid::Marks(Box::new(groups))));
    }
    board(&rows.iter().map(|row| row.cells.clone()).collect::<Vec<_>>())
        .map(|board| Some(Grid::Digits(board)))
        .map_err(blame)
}

/// A board from its 4, 9 or 16 rows. The error comes with the index of the row at fault.
pub(super) fn board(rows: &[Vec<char>]) -> Result<Board, (usize, String)> {
    let side = rows.len();
    let read =
        |(n, row): (usize, &Vec<char>)| symbols(row, side).map_err(|fault| (n, format!("row {} {fault}", n + 1)));
    let symbols: Vec<_> = rows.iter().enumerate().map(read).collect::<Result<_, _>>()?;
    Ok(Board { box_side: side.isqrt(), symbols: symbols.concat() })
}

fn symbols(row: &[char], side: usize) -> Parsed<Vec<u8>> {
    let range = if side == 16 { "1-9 or A-G".to_owned() } else { format!("a digit from 1 to {side}") };
    let symbol = |&symbol: &char| match symbol.to_digit(side as u32 + 1) {
        _ if line::is_blank(symbol) => Ok(0),
        Some(value) => Ok(value as u8),
        None => Err(format!("holds {symbol:?}, which is neither a blank nor {range}")),
    };
    let symbols: Vec<u8> = row.iter().map(symbol).collect::<Parsed<_>>()?;
    if symbols.len() == side {
        Ok(symbols)
    } else {
        Err(format!("has {}, not {side}", words::count(row.len(), "cell")))
    }
}

/// The nine rows of nine characters.
pub(super) fn plain(values: &Values) -> Vec<String> {
    let text = values.to_string();
    (0..9).map(|row| text[row * 9..][..9].to_owned()).collect()
}

/// Nine rows, spaced out, with borders between the boxes.
pub(super) fn write(values: &Values) -> String {
    let spaced = |row: &String| words::join([0, 3, 6].map(|at| words::join(row[at..at + 3].chars(), " ")), " | ");
    let bands: Vec<_> = plain(values).chunks(3).map(|band| words::join(band.iter().map(spaced), "\n")).collect();
    bands.join("\n------+-------+------\n") + "\n"
}
