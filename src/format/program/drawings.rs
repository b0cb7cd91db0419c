//! What a setter adds that a program cannot read. Prose and a stated solution are kept. Drawings are decoration if the
//! puzzle is sound without them.

use serde_json::Value;

use crate::format::builder;
use crate::format::content::{Content, ReadItem};
use crate::format::error::{ParseError, Parsed, Warning};
use crate::format::json::grid::digit;
use crate::grid::{Size, Values};
use crate::puzzle::Puzzle;
use crate::solve::{self, Effort, Solutions, Unsolvable};

/// Far more than a published puzzle needs.
const EFFORT: Effort = Effort::milliseconds(3000);

/// `drawings` are the names of what was not read, and `prose` is the setter's statement of the rules.
pub(crate) fn check_drawings(
    mut puzzle: Puzzle,
    drawings: &[&str],
    prose: Option<&str>,
) -> Parsed<ReadItem> {
    let verdict = (!drawings.is_empty()).then(|| solve::count(&puzzle, EFFORT));
    puzzle.rules_text = builder::rules_text(prose)?;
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

/// From a string, a list or a list of rows, with an entry for each cell. An entry that is no digit leaves its cell open.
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
    let mut stated = Values::default();
    for (cell, entry) in size.cells().iter().zip(&entries) {
        stated[cell] = digit(size, entry, cell).unwrap_or_default();
    }
    (entries.len() == size.cell_count() && stated != Values::default()).then(|| Box::new(stated))
}
