//! Grids, digits and sums as other programs' JSON writes them.

use std::iter::zip;

use serde_json::{Value, json};

use super::tree::list;
use crate::format::builder;
use crate::format::error::{Feature, ParseError, Parsed, Part};
use crate::grid::{Cell, Digit, Digits, Marks, Size, Values};

/// A square grid as a list of rows, with a JSON value for each cell.
pub(crate) struct JsonGrid<'a> {
    pub size: Size,
    rows: &'a [Value],
}

impl<'a> JsonGrid<'a> {
    pub fn new(grid: &'a Value) -> Parsed<Self> {
        let rows = list(grid);
        let side = rows.len();
        for (row, number) in rows.iter().zip(1..) {
            builder::check_count(Part::Row(number), list(row).len(), side)?;
        }
        if side == 0 {
            return Err(ParseError::NoGrid);
        }
        builder::size(side).map(|size| Self { size, rows })
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &'a Value)> {
        zip(self.size.cells(), self.rows.iter().flat_map(list))
    }

    /// The digits that each cell lists under `key`.
    pub fn marks(&self, key: &str) -> Marks {
        let size = self.size;
        size.fill(self.iter().map(|(_, entry)| digits(size, &entry[key])))
    }
}

/// A number, written as a JSON number or as a string.
pub(crate) fn number(value: &Value) -> Option<i64> {
    value
        .as_i64()
        .or_else(|| value.as_str()?.trim().parse().ok())
}

/// `None` for anything but a digit of the grid.
pub(crate) fn as_digit(size: Size, value: &Value) -> Option<Digit> {
    Digit::new(number(value)?.try_into().ok()?).filter(|&digit| size.digits().contains(digit))
}

/// The digits in a list of marks. Marks that are letters are ignored.
pub(crate) fn digits(size: Size, marks: &Value) -> Digits {
    let marks = list(marks).iter();
    marks.filter_map(|mark| as_digit(size, mark)).collect()
}

/// The digit in `cell`, or `None` if that is empty.
pub(crate) fn digit(size: Size, value: &Value, cell: Cell) -> Parsed<Option<Digit>> {
    match as_digit(size, value) {
        None if !value.is_null() && *value != "" => {
            Err(ParseError::ValueIsNoDigit(cell, value.clone(), size))
        }
        digit => Ok(digit),
    }
}

/// The sum of a cage, or `None` if it has none.
pub(crate) fn sum(value: &Value) -> Parsed<Option<u8>> {
    let is_label = |text: &str| !matches!(text.trim(), "" | "?");
    let is_clue = value.is_number() || value.as_str().is_some_and(is_label);
    match number(value) {
        Some(0) => Ok(None),
        Some(sum) => u8::try_from(sum)
            .map(Some)
            .map_err(|_| ParseError::ImpossibleSum(sum.to_string())),
        None if is_clue => Err(ParseError::Unsupported(Feature::CageLabel(value.clone()))),
        None => Ok(None),
    }
}

/// Reads a solution from a string, a list or a list of rows, with an entry for each cell. An entry that is not a digit
/// leaves its cell empty.
pub(crate) fn stated_solution(size: Size, json: &Value) -> Option<Box<Values>> {
    let entries: Vec<Value> = match json {
        Value::String(text) => text.trim().chars().map(|symbol| json!(symbol)).collect(),
        Value::Array(items) => {
            let entries = |item: &Value| item.as_array().cloned().unwrap_or(vec![item.clone()]);
            items.iter().flat_map(entries).collect()
        }
        _ => return None,
    };
    let digits = entries.iter().map(|entry| as_digit(size, entry));
    let stated = size.fill(digits).non_empty()?;
    (entries.len() == size.cell_count()).then(|| Box::new(stated))
}
