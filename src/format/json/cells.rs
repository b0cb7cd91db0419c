//! Cells, digits and marks as Ninefold's JSON writes them. A cell is an index, counted row by row in the grid's own
//! size.

use crate::format::builder;
use crate::format::error::{ParseError, Parsed, Part};
use crate::grid::{Cell, Cells, Digit, Digits, Marks, Size, Values};

pub(crate) fn indices(size: Size, cells: Cells) -> Vec<usize> {
    cells.iter().map(|cell| size.index_of(cell)).collect()
}

pub(crate) fn cell(size: Size, index: usize) -> Parsed<Cell> {
    size.cell(index)
        .ok_or(ParseError::NoSuchCellIndex(index, size))
}

pub(crate) fn cells(size: Size, part: Part, indices: &[usize]) -> Parsed<Cells> {
    let mut cells = Cells::NONE;
    for &index in indices {
        let cell = cell(size, index)?;
        if cells.contains(cell) {
            return Err(ParseError::RepeatedCell(part, cell));
        }
        cells.insert(cell);
    }
    Ok(cells)
}

/// A character for each cell: a digit, or `.` or `0` for an empty one.
pub(crate) fn values(size: Size, part: Part, text: &str) -> Parsed<Values> {
    if size == Size::Nine
        && let Some(values) = Values::parse(text)
    {
        return Ok(values);
    }
    let is_stray = |&symbol: &char| symbol != '.' && !symbol.is_ascii_digit();
    if let Some(symbol) = text.chars().find(is_stray) {
        return Err(ParseError::NotDigitOrDot(part, symbol));
    }
    builder::check_count(part, text.len(), size.cell_count())?;
    let values = size.fill(text.chars().map(Digit::from_char));
    builder::check_digits(size, part, &values)?;
    Ok(values)
}

pub(crate) fn marks(size: Size, key: &'static str, texts: &[String]) -> Parsed<Marks> {
    let read = |text: &String| {
        let digits = Digits::parse(text).filter(|digits| digits.is_subset(size.digits()));
        digits.ok_or_else(|| ParseError::NotMarks(text.clone(), size))
    };
    let marks: Vec<_> = texts.iter().map(read).collect::<Parsed<_>>()?;
    builder::check_count(Part::Key(key), texts.len(), size.cell_count())?;
    Ok(size.fill(marks))
}
