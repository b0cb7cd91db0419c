//! Reads and writes f-puzzles' JSON. The links of f-puzzles, and many of SudokuPad's, hold it compressed.

mod clues;
mod drawings;
mod names;
mod write;

use serde_json::{Value, json};

use clues::{ListItem, items_of};
pub(crate) use names::SWITCHES;
use names::{CENTER, CORNER, DIAGONALS, NEGATIVES, ORIGIN, clue_keys, spot, spot_name};
pub(crate) use write::link;

use super::drawings::{cage, color, refuse_fog, with_unknown_rules};
use super::padding::Padding;
use crate::format::builder;
use crate::format::content::ReadItem;
use crate::format::error::{Feature, ParseError, Parsed};
use crate::format::json::grid::{JsonGrid, as_digit, digit, stated_solution, sum};
use crate::format::json::tree::{self, is_set, list};
use crate::format::link::lz_string;
use crate::grid::{Cells, Digits, Marks, Values};
use crate::puzzle::{Progress, Puzzle};
use crate::rules::{Cage, Setup, Spot, each_once};

/// The keys that are read or that add no rule, besides those in `names`.
const KNOWN: [&str; 15] = [
    "size",
    "grid",
    "killercage",
    "cage",
    "negative",
    "maximum",
    "minimum",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];

/// Reads the compressed part of a link.
pub(crate) fn read(payload: &str) -> Parsed<ReadItem> {
    puzzle(&tree::parse(&lz_string::expand(payload)?)?)
}

pub(crate) fn puzzle(json: &Value) -> Parsed<ReadItem> {
    refuse_fog(json)?;
    let unpadded = without_padding(json);
    let json = unpadded.as_ref().unwrap_or(json);
    let grid = JsonGrid::new(&json["grid"])?;
    let mut givens = Values::default();
    let mut placed = Values::default();
    for (cell, entry) in grid.iter() {
        if entry["given"] == true {
            givens[cell] = digit(grid.size, &entry["value"], cell)?;
        } else {
            placed[cell] = as_digit(grid.size, &entry["value"]);
        }
    }
    let (setup, unknown) = setup(json, &grid)?;
    let rules_text = json["ruleset"]
        .as_str()
        .filter(|text| says_more(text, &setup));
    let rules_text = builder::rules_text(Some(&with_unknown_rules(rules_text, &unknown)))?;
    let mut puzzle = Puzzle::classic(givens)
        .with_rules(setup)?
        .titled(json["title"].as_str(), json["author"].as_str());
    puzzle.stated_solution = stated_solution(grid.size, &json["solution"]);

    // Digits that fill the grid are the setter's solution, unless they are plainly wrong.
    let values = givens.or(&placed);
    if values != givens
        && values.filled() == grid.size.cells()
        && !puzzle.differs_from_stated_solution(&values)
        && (rules_text.is_some() || puzzle.conflicts(&values).is_empty())
    {
        placed = Values::default();
        puzzle.stated_solution = Some(Box::new(values));
    }
    let progress =
        Progress::with_marks(&givens, placed, grid.marks(CENTER)).with_corners(grid.marks(CORNER));
    puzzle = puzzle.with_progress(progress);
    let mut allowed = grid.marks("givenPencilMarks");
    // f-puzzles keeps the marks of a cell that the setter has since filled.
    givens
        .filled()
        .iter()
        .for_each(|cell| allowed[cell] = Digits::NONE);
    puzzle.sukaku = (allowed != Marks::default()).then(|| builder::sukaku(grid.size, &allowed));
    puzzle.rules_text = rules_text;
    Ok(puzzle.into())
}

/// The same puzzle on only the cells that have regions, if those are a Sudoku within a larger grid.
fn without_padding(json: &Value) -> Option<Value> {
    let grid = &json["grid"];
    let mut in_regions = Vec::new();
    for (row, cells) in list(grid).iter().enumerate() {
        let has_region = |&column: &usize| cells[column]["region"].is_number();
        in_regions.extend(
            (0..list(cells).len())
                .filter(has_region)
                .map(|column| (row, column)),
        );
    }
    let padding = Padding::of(grid, &in_regions)?;
    let mut json = json.clone();
    shift_names(&mut json, padding.offset());
    let texts = padding.outside_values(grid).into_iter();
    let texts =
        texts.map(|(at, text)| json!({"cells": [spot_name(at)], "value": text, "size": 0.7}));
    json["text"] = list(&json["text"]).iter().cloned().chain(texts).collect();
    json["solution"] = padding.cropped_solution(&json["solution"]);
    json["grid"] = padding.cropped(grid);

    // The regions may have any of the larger grid's numbers.
    let numbers = each_once(
        in_regions
            .iter()
            .map(|&(row, column)| &grid[row][column]["region"]),
    );
    for cell in json["grid"]
        .as_array_mut()?
        .iter_mut()
        .filter_map(Value::as_array_mut)
        .flatten()
    {
        let region = cell.get_mut("region")?;
        *region = numbers.iter().position(|&number| number == region).into();
    }
    Some(json)
}

/// Moves every name of a cell up and to the left.
fn shift_names(value: &mut Value, offset @ (down, right): Spot) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| shift_names(item, offset)),
        Value::Object(keys) => keys.values_mut().for_each(|item| shift_names(item, offset)),
        _ => {
            if let Some((row, column)) = spot(value) {
                *value = spot_name((row - down, column - right));
            }
        }
    }
}

/// Does the rules text say more than the sentences that Ninefold itself writes into a link for these rules?
fn says_more(text: &str, setup: &Setup) -> bool {
    let statements = setup.statements();
    text.lines().any(|line| {
        !statements
            .iter()
            .any(|statement| statement.in_english() == line)
    })
}

/// With the names of the rules that are not known. Their items are kept as drawings.
fn setup(json: &Value, grid: &JsonGrid) -> Parsed<(Setup, Vec<String>)> {
    let size = grid.size;
    let mut setup = Setup {
        size,
        jigsaw: regions(grid)?,
        ..Setup::default()
    };
    let mut unread = Vec::new();
    setup.clues = clues::read(size, json, &mut unread)?;
    setup.drawings = drawings::read(json, grid, &setup.clues);
    setup.drawings.extend(unread);
    add_cages(&mut setup, json)?;
    for (_, id) in SWITCHES.iter().filter(|(key, _)| is_set(&json[key])) {
        setup.add_rule(id);
    }

    let known = [
        &KNOWN[..],
        &drawings::KEYS,
        &DIAGONALS,
        &SWITCHES.map(|(key, _)| key),
        &clue_keys(),
    ]
    .concat();
    let mut unknown = Vec::new();
    for key in tree::other_keys(json, &known) {
        unknown.push(key.to_owned());
        let is_from_it = |item: &Value| {
            item[ORIGIN]
                .as_str()
                .is_some_and(|name| name.replace(' ', "").eq_ignore_ascii_case(key))
        };
        let mut drawn = drawings::KEYS
            .iter()
            .chain(&["cage"])
            .flat_map(|key| list(&json[key]));
        if !drawn.any(is_from_it) {
            setup.drawings.extend(
                list(&json[key])
                    .iter()
                    .flat_map(|item| drawings::of_unread_item(item, size)),
            );
        }
    }
    for ListItem { value, .. } in items_of(size, json, "negative")? {
        match NEGATIVES.iter().find(|(name, _)| value == name) {
            Some((_, id)) => _ = setup.add_rule(id),
            None => unknown.push(format!("negative {}", super::drawings::text(value))),
        }
    }
    Ok((setup, unknown))
}

/// A cell without a `region` stays in its own box.
fn regions(grid: &JsonGrid) -> Parsed<Option<Vec<Cells>>> {
    let size = grid.size;
    let mut regions = vec![Cells::NONE; size.side()];
    for (cell, entry) in grid.iter() {
        let number = match entry.get("region") {
            Some(number) => number.as_u64().and_then(|number| number.try_into().ok()),
            None => Some(size.box_number(cell)),
        };
        let region = number.and_then(|number| regions.get_mut(number));
        region
            .ok_or(ParseError::Unsupported(Feature::CellsOutsideRegions))?
            .insert(cell);
    }
    builder::jigsaw(size, regions)
}

/// A `cage`, unlike a `killercage`, is only a drawing, but setters use one with a number as a killer cage. Either kind
/// stays a drawing if its label is no sum, or if it overlaps another.
fn add_cages(setup: &mut Setup, json: &Value) -> Parsed<()> {
    let size = setup.size;
    for key in ["killercage", "cage"] {
        for item in items_of(size, json, key)? {
            let (label, is_killer) = (&item.value["value"], key == "killercage");
            let cells = if is_killer {
                item.area()?
            } else {
                drawings::cells_of(item.value, size)
            };
            let is_plain = |sum: &Option<u8>| {
                sum.is_some() && item.value["isDrawing"] != true && !label.to_string().contains('+')
            };
            let is_total = |sum: &Option<u8>| i32::from(sum.unwrap_or(0)) <= size.total();
            let sum = sum(label)
                .ok()
                .filter(is_total)
                .filter(|sum| is_killer || (is_plain(sum) && cells.len() <= size.side()));
            // The drawing may lie on top of a `killercage` of the same cells, which it then replaces.
            if let Some(sum) = sum {
                setup
                    .cages
                    .retain(|cage| cage.cells != cells || (cage.sum.is_some() && cage.sum != sum));
            }
            let is_free = setup.cages.iter().all(|cage| !cage.cells.intersects(cells));
            match sum {
                _ if cells.is_empty() && !is_killer => {}
                Some(sum) if is_free => setup.cages.push(Cage { sum, cells }),
                _ => setup
                    .drawings
                    .push(cage(cells, label, color(&item.value["outlineC"]))),
            }
        }
    }
    Ok(())
}
