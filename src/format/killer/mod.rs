//! The text formats that hold only killers.

pub(super) mod cage_list;
pub(super) mod compact;
pub(super) mod perfect_sudoku;
pub(super) mod sumocue;

use super::builder;
use super::error::{ParseError, Parsed, Part};

/// Parses the fields of a code that has a number for each cell.
fn cage_numbers<T: std::str::FromStr>(fields: &[&str]) -> Parsed<Vec<T>> {
    let number =
        |&field: &&str| T::from_str(field).map_err(|_| ParseError::NotCageNumber(field.into()));
    let numbers = fields.iter().map(number).collect::<Parsed<_>>()?;
    builder::check_count(Part::KillerCode, fields.len(), 81)?;
    Ok(numbers)
}
