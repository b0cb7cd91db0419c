//! What a setter adds to a puzzle that a program cannot interpret: drawings, a rules text and a stated solution.
//!
//! The rules text and the solution are kept. Drawings may stand for rules, so they are dropped only if the puzzle has
//! one solution without them.

use serde_json::{Value, json};

use crate::format::builder;
use crate::format::content::ReadItem;
use crate::format::error::{ParseError, Parsed, Warning};
use crate::format::json::grid::as_digit;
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
    let solutions = (!drawings.is_empty()).then(|| solve::count(&puzzle, EFFORT));
    puzzle.rules_text = builder::rules_text(rules_text)?;
    let names = drawings.iter().map(|&name| name.to_owned()).collect();
    let verdict = match solutions {
        None => return Ok(puzzle.into()),
        Some(Ok(Solutions::One(_))) => {
            return Ok(ReadItem::new(puzzle, Some(Warning::DrawingsLeftOut(names))));
        }
        Some(Ok(Solutions::None)) => "has no solution",
        Some(Ok(Solutions::Many(..))) => "has several solutions",
        Some(Err(Unsolvable::UnreadRule)) => "does not lead to the solution that it states",
        Some(Err(_)) => "could not be shown to have one solution",
    };
    Err(ParseError::NeedsDrawings(names, verdict))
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
