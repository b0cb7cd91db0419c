//! Puzzle files: text in, checked puzzles out.

pub(crate) mod json;

use crate::grid::{Cells, Puzzle, Values};

/// Why a puzzle could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

/// The digits of `values` that are not givens.
fn placed(givens: &Values, values: &Values) -> Result<Values, String> {
    match Cells::ALL
        .iter()
        .find(|&cell| givens[cell].is_some() && values[cell].is_some() && givens[cell] != values[cell])
    {
        Some(cell) => Err(format!("the digit placed in {cell} differs from its given")),
        None => Ok(Values::from_fn(|cell| values[cell].filter(|_| givens[cell].is_none()))),
    }
}

impl std::str::FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        if text.starts_with('{') {
            let json: json::PuzzleJson = serde_json::from_str(text).map_err(|error| ReadError(error.to_string()))?;
            return json.try_into().map_err(ReadError);
        }
        let givens = text.get(..81).and_then(Values::parse);
        givens.map(Self::classic).ok_or_else(|| ReadError("a puzzle needs 81 cells".into()))
    }
}
