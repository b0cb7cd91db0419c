//! Grids, digits and sums as other programs' JSON writes them.

use serde_json::Value;

use super::tree::list;
use crate::format::builder;
use crate::format::error::{Feature, ParseError, Parsed, Part};
use crate::grid::{Cell, Digit, Marks, Size};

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
        self.size
            .cells()
            .iter()
            .zip(self.rows.iter().flat_map(list))
    }

    /// The digits that each cell lists under `key`. Marks that are letters are ignored.
    pub fn marks(&self, key: &str) -> Marks {
        let mut marks = Marks::default();
        for (cell, entry) in self.iter() {
            let digits = list(&entry[key]).iter();
            marks[cell] = digits
                .filter_map(|mark| digit(self.size, mark, cell).ok()?)
                .collect();
        }
        marks
    }
}

/// A number, written as a JSON number or as a string.
pub(crate) fn number(value: &Value) -> Option<i64> {
    value
        .as_i64()
        .or_else(|| value.as_str()?.trim().parse().ok())
}

pub(crate) fn digit(size: Size, value: &Value, cell: Cell) -> Parsed<Option<Digit>> {
    if value.is_null() || *value == "" {
        return Ok(None);
    }
    let digit = number(value).and_then(|number| Digit::new(number.try_into().ok()?));
    digit
        .filter(|&digit| size.digits().contains(digit))
        .map(Some)
        .ok_or_else(|| ParseError::ValueIsNoDigit(cell, value.clone(), size))
}

/// The sum of a cage, or `None` if it has none.
pub(crate) fn sum(value: &Value) -> Parsed<Option<u8>> {
    let is_clue = value.is_number()
        || value
            .as_str()
            .is_some_and(|text| !matches!(text.trim(), "" | "?"));
    match number(value) {
        Some(0) => Ok(None),
        Some(sum) => u8::try_from(sum)
            .map(Some)
            .map_err(|_| ParseError::ImpossibleSum(sum.to_string())),
        None if is_clue => Err(ParseError::Unsupported(Feature::CageLabel(value.clone()))),
        None => Ok(None),
    }
}
