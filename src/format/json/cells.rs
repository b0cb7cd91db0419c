//! Cells, digits and marks as Ninefold's JSON writes them, counted in the grid's own size.

use crate::format::error::Parsed;
use crate::grid::{Cell, Cells, Digit, Digits, Marks, Size, Values};

pub(crate) fn indices(size: Size, cells: Cells) -> Vec<usize> {
    cells.iter().map(|cell| size.index_of(cell)).collect()
}

pub(crate) fn cell(size: Size, index: usize) -> Parsed<Cell> {
    let last = size.cell_count() - 1;
    size.cell(index)
        .ok_or_else(|| format!("there is no cell {index}: cells run from 0 to {last}"))
}

/// `owner` is what lists them: "a cage".
pub(crate) fn cells(size: Size, owner: &str, indices: &[usize]) -> Parsed<Cells> {
    let mut cells = Cells::NONE;
    for &index in indices {
        let cell = cell(size, index)?;
        if cells.contains(cell) {
            return Err(format!("{owner} lists cell {index} twice"));
        }
        cells.insert(cell);
    }
    Ok(cells)
}

/// A character for each cell: a digit, or `.` or `0` for an empty one.
pub(crate) fn values(size: Size, key: &str, text: &str) -> Parsed<Values> {
    if size == Size::Nine
        && let Some(values) = Values::parse(text)
    {
        return Ok(values);
    }
    if let Some(symbol) = text
        .chars()
        .find(|&symbol| symbol != '.' && !symbol.is_ascii_digit())
    {
        return Err(format!(
            "`{key}` holds {symbol:?}, which is not a digit or a dot"
        ));
    }
    if text.len() != size.cell_count() {
        return Err(format!(
            "`{key}` has {} cells, not {}",
            text.len(),
            size.cell_count()
        ));
    }
    let mut values = Values::default();
    for (cell, symbol) in size.cells().iter().zip(text.chars()) {
        values[cell] = Digit::from_char(symbol);
        if values[cell].is_some_and(|digit| !size.digits().contains(digit)) {
            return Err(format!(
                "`{key}` has {symbol} in {cell}, but the digits of a {size} grid end at {}",
                size.side()
            ));
        }
    }
    Ok(values)
}

pub(crate) fn marks(size: Size, texts: &[String]) -> Parsed<Marks> {
    let mut marks = Marks::default();
    for (cell, text) in size.cells().iter().zip(texts) {
        let digits = Digits::parse(text).filter(|digits| digits.is_subset(size.digits()));
        marks[cell] = digits
            .ok_or_else(|| format!("{text:?} is not a list of marks from 1 to {}", size.side()))?;
    }
    if texts.len() != size.cell_count() {
        return Err(format!(
            "there are marks for {} cells, not {}",
            texts.len(),
            size.cell_count()
        ));
    }
    Ok(marks)
}

pub(crate) fn spell_marks(size: Size, marks: &Marks) -> Vec<String> {
    size.cells()
        .iter()
        .map(|cell| marks[cell].compact())
        .collect()
}
