//! What a setter adds that a program cannot read. Prose and a stated solution are kept. Drawings are decoration if the
//! puzzle is sound without them.

use serde_json::Value;

use super::builder;
use super::content::{Content, ReadItem};
use super::error::Parsed;
use super::json::grid::digit;
use crate::grid::{Size, Values, words};
use crate::puzzle::Puzzle;
use crate::solve::{self, Effort, Solutions, Unsolvable};

/// Far more than a published puzzle needs.
const EFFORT: Effort = Effort::milliseconds(3000);

/// `drawings` are the names of what was not read, and `prose` is the setter's statement of the rules.
pub(super) fn judge(
    mut puzzle: Puzzle,
    drawings: &[&str],
    prose: Option<&str>,
) -> Parsed<ReadItem> {
    let verdict = (!drawings.is_empty()).then(|| solve::count(&puzzle, EFFORT));
    puzzle.rules_text = builder::rules_text(prose)?;
    let names = words::and(drawings.iter().map(|name| format!("`{name}`")));
    let fault = match verdict {
        None => return Ok(puzzle.into()),
        Some(Ok(Solutions::One(_))) => {
            return Ok(ReadItem {
                content: Content::Puzzle(puzzle),
                warning: Some(format!(
                    "the drawings ({names}) were left out; the puzzle has one solution without them"
                )),
            });
        }
        Some(Ok(Solutions::None)) => "has no solution",
        Some(Ok(Solutions::Many(..))) => "has several solutions",
        Some(Err(Unsolvable::UnreadRule)) => "does not lead to the solution that it states",
        Some(Err(_)) => "could not be shown to have one solution",
    };
    Err(format!(
        "Ninefold cannot tell what the drawings ({names}) mean, and without them the puzzle {fault}"
    ))
}

/// From a string, a list or a list of rows, with an entry for each cell. An entry that is no digit leaves its cell open.
pub(super) fn stated_solution(size: Size, json: &Value) -> Option<Box<Values>> {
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
    let mut stated = Values::default();
    for (cell, entry) in size.cells().iter().zip(&entries) {
        stated[cell] = digit(size, entry, cell).unwrap_or_default();
    }
    (entries.len() == size.cell_count() && stated != Values::default()).then(|| Box::new(stated))
}
