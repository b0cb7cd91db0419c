//! What a setter adds to a puzzle that a program cannot interpret: drawings, a rules text and a stated solution.
//!
//! The rules text and the solution are kept. Drawings may stand for rules, so they are dropped only if the puzzle has
//! one solution without them.

use serde_json::Value;

use crate::format::builder;
use crate::format::content::{Content, ReadItem};
use crate::format::error::{ParseError, Parsed, Warning};
use crate::format::json::grid::digit;
use crate::grid::{Size, Values};
use crate::puzzle::Puzzle;
use crate::solve::{self, Effort, Solutions, Unsolvable};

/// The limit for counting solutions. It is far more than a published puzzle needs.
const EFFORT: Effort = Effort::milliseconds(3000);

/// Adds the rules text to the puzzle, and refuses the puzzle if it needs its drawings. `drawings` are the keys that
/// were not read.
pub(crate) fn check_drawings(
    mut puzzle: Puzzle,
    drawings: &[&str],
    rules_text: Option<&str>,
) -> Parsed<ReadItem> {
    let verdict = (!drawings.is_empty()).then(|| solve::count(&puzzle, EFFORT));
    puzzle.rules_text = builder::rules_text(rules_text)?;
    let names = drawings.iter().map(|&name| name.to_owned()).collect();
    match verdict {
        None => Ok(puzzle.into()),
        Some(Ok(Solutions::One(_))) => Ok(ReadItem {
            content: Content::Puzzle(puzzle),
            warning: Some(Warning::DrawingsLeftOut(names)),
        }),
        Some(Ok(Solutions::None)) => Err(ParseError::NoSolutionWithoutDrawings(names)),
        Some(Ok(Solutions::Many(..))) => Err(ParseError::ManySolutionsWithoutDrawings(names)),
        Some(Err(Unsolvable::UnreadRule)) => Err(ParseError::OtherSolutionWithoutDrawings(names)),
        Some(Err(_)) => Err(ParseError::UndecidedWithoutDrawings(names)),
    }
}

/// Reads a solution from a string, a list or a list of rows, with an entry for each cell. An entry that is not a digit
/// leaves its cell empty.
pub(crate) fn stated_solution(size: Size, json: &Value) -> Option<Box<Values>> {
    let entries: Vec<Value> = match json {
        Value::String(text) => text
            .trim()
            .chars()
            .map(|symbol| symbol.to_string().into())
            .collect(),
        Value::Array(items) => {
            let entries = |item: &Value| item.as_array().cloned().unwrap_or(vec![item.clone()]);
            items.iter().flat_map(entries).collect()
        }
        _ => return None,
    };
    let digits = size
        .cells()
        .iter()
        .zip(&entries)
        .map(|(cell, entry)| digit(size, entry, cell).ok()?);
    let stated = size.fill(digits).non_empty()?;
    (entries.len() == size.cell_count()).then(|| Box::new(stated))
}
