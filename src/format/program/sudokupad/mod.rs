//! SudokuPad's own object, as JSON or in its shortened form.

mod drawings;
mod short_json;

use serde_json::{Map, Value};

use super::drawings::{cage, refuse_fog, with_unknown_rules, written};
use super::fpuzzles;
use super::padding::Padding;
use crate::format::builder;
use crate::format::content::ReadItem;
use crate::format::error::{ParseError, Parsed};
use crate::format::json::grid::{JsonGrid, digit, stated_solution, sum};
use crate::format::json::tree::{self, is_set, list};
use crate::format::link::{lz_string, packed};
use crate::format::text::rule_words::names_rule;
use crate::grid::{Cell, Cells, Houses, Size, Values};
use crate::puzzle::{Progress, Puzzle};
use crate::rules::{Cage, Rules, Setup, Spot};
use crate::text;

/// An id that is longer than this after its prefix holds a puzzle, and is not the name of one on the server.
const LONGEST_NAME: usize = 30;
/// How many of a damaged link's slashes to try doubling, one at a time.
const MOST_REPAIRS: usize = 64;
/// In cells: the size of a digit in a cell of the padding.
const OUTSIDE_DIGIT: f32 = 0.55;

/// `None` for an id that is only a name on SudokuPad's server.
pub(crate) fn read(id: &str) -> Option<Parsed<ReadItem>> {
    let after = |kinds: &[&str]| kinds.iter().find_map(|kind| id.strip_prefix(kind));
    if let Some(rest) = after(&["scf", "classic"]) {
        let puzzle = packed::sudokupad(rest).map(ReadItem::from);
        let board = rest.chars().take_while(char::is_ascii_alphanumeric);
        return (puzzle.is_ok() || board.count() > LONGEST_NAME / 2).then_some(puzzle);
    }
    // The server may reply with the shortened object itself.
    if id.starts_with('{') && id.contains("ce:[") {
        return short_json::parse(id).map(|json| puzzle(&json));
    }
    let (payload, read): (_, fn(&str) -> Parsed<ReadItem>) = match after(&["fpuzzles", "fpuz"]) {
        Some(payload) => (payload, fpuzzles::read),
        None => (after(&["scl", "ctc"])?, read_own),
    };
    if payload.len() <= LONGEST_NAME {
        return None;
    }
    // Some servers collapse the `//` in a link to `/`.
    let mut slashes = payload.match_indices('/').take(MOST_REPAIRS);
    let repair = |(at, _)| read(&format!("{}/{}", &payload[..at], &payload[at..])).ok();
    Some(read(payload).or_else(|error| slashes.find_map(repair).ok_or(error)))
}

fn read_own(payload: &str) -> Parsed<ReadItem> {
    let text = lz_string::expand(payload)?;
    let json = tree::parse(&text)
        .ok()
        .or_else(|| short_json::parse(text.trim()));
    puzzle(&json.ok_or(ParseError::DamagedLink)?)
}

pub(crate) fn puzzle(json: &Value) -> Parsed<ReadItem> {
    refuse_fog(json)?;
    let index = |number: &Value| usize::try_from(number.as_u64()?).ok();
    let in_regions = list(&json["regions"]).iter().flat_map(list);
    let in_regions =
        Vec::from_iter(in_regions.filter_map(|pair| index(&pair[0]).zip(index(&pair[1]))));
    let padding = Padding::of(&json["cells"], &in_regions);
    let cropped = padding
        .as_ref()
        .map(|padding| padding.cropped(&json["cells"]));
    let offset = padding.as_ref().map(Padding::offset).unwrap_or_default();
    let grid = JsonGrid::new(cropped.as_ref().unwrap_or(&json["cells"]))?;
    let size = grid.size;
    let mut givens = Values::default();
    for (cell, entry) in grid.iter() {
        givens[cell] = digit(size, &entry["value"], cell)?;
    }
    let regions = list(&json["regions"])
        .iter()
        .map(|region| cells(size, offset, region));
    let metadata = metadata(json);
    refuse_fog(&metadata.clone().into())?;
    let mut setup = Setup {
        size,
        jigsaw: builder::jigsaw(size, regions.collect::<Parsed<_>>()?)?,
        drawings: drawings::read(json, size, offset),
        ..Setup::default()
    };
    for (at, text) in padding
        .iter()
        .flat_map(|it| it.outside_values(&json["cells"]))
    {
        setup
            .drawings
            .extend(written(text, at, OUTSIDE_DIGIT, None));
    }
    let unknown = add_rules(&mut setup, &metadata);
    for cage in list(&json["cages"]) {
        if is_set(&cage["cells"]) && (cage["unique"] != false || cage["hidden"] != true) {
            add_cage(&mut setup, offset, cage)?;
        }
    }

    let field = |key: &str| metadata.get(key).and_then(Value::as_str);
    let progress = Progress::with_marks(&givens, Values::default(), grid.marks("centremarks"))
        .with_corners(grid.marks("pencilMarks"));
    let mut puzzle = Puzzle::classic(givens)
        .with_rules(setup)?
        .with_progress(progress)
        .titled(field("title"), field("author"));
    let stated = metadata.get("solution").unwrap_or(&json["solution"]);
    let cropped = padding.map(|padding| padding.cropped_solution(stated));
    puzzle.stated_solution = stated_solution(size, cropped.as_ref().unwrap_or(stated));
    let paragraphs = metadata.get("rules").map(list).unwrap_or_default();
    let listed = text::join(paragraphs.iter().filter_map(Value::as_str), "\n");
    let rules_text = with_unknown_rules(field("rules").or(Some(&listed)), &unknown);
    puzzle.rules_text = builder::rules_text(Some(&rules_text))?;
    Ok(puzzle.into())
}

/// The title, the rules and the like, from each of the places where SudokuPad has kept them.
fn metadata(json: &Value) -> Map<String, Value> {
    let mut metadata = Map::new();
    for cage in list(&json["cages"]) {
        let field = cage["value"].as_str().filter(|_| !is_set(&cage["cells"]));
        if let Some((key, text)) = field.and_then(|field| field.split_once(':')) {
            let is_switch = text.trim() == "true";
            let value = if is_switch { true.into() } else { text.into() };
            metadata.insert(key.into(), value);
        }
    }
    for rule in list(&json["global"]).iter().filter_map(Value::as_str) {
        metadata.insert(rule.into(), true.into());
    }
    for key in ["metaData", "metadata"] {
        metadata.extend(json[key].as_object().cloned().unwrap_or_default());
    }
    metadata
}

/// Returns the names of the rules that are not known.
fn add_rules(setup: &mut Setup, metadata: &Map<String, Value>) -> Vec<String> {
    let mut unknown = Vec::new();
    for (key, value) in metadata {
        if *value == true || (is_set(value) && names_rule(key)) {
            match fpuzzles::SWITCHES.iter().find(|(name, _)| name == key) {
                Some((_, id)) => _ = setup.add_rule(id),
                None => unknown.push(key.clone()),
            }
        }
    }
    unknown
}

/// A cage stays a drawing if its digits may repeat, or if its label is no sum.
fn add_cage(setup: &mut Setup, offset: Spot, item: &Value) -> Parsed<()> {
    let size = setup.size;
    let cells = cells(size, offset, &item["cells"])?;
    let sums = [sum(&item["value"]), sum(&item["sum"])];
    let ([Ok(label), Ok(stated)], false) =
        (sums, item["unique"] == false || cells.len() > size.side())
    else {
        setup.drawings.push(cage(cells, &item["value"], None));
        return Ok(());
    };
    let sum = label.or(stated);
    if sum.is_some() || cells.len() != size.side() {
        setup.cages.push(Cage { sum, cells });
        return Ok(());
    }
    // Puzzles that were converted from other formats list their houses as cages.
    let is_line = !(Rules::classic().common_houses(cells) & Houses::LINES).is_empty();
    let is_region = match &setup.jigsaw {
        Some(regions) => regions.contains(&cells),
        None => builder::jigsaw(size, vec![cells]) == Ok(None),
    };
    if !is_line && !is_region {
        setup.clues.push(builder::area_clue(size, cells));
    }
    Ok(())
}

fn cells(size: Size, (down, right): Spot, pairs: &Value) -> Parsed<Cells> {
    let index = |number: &Value, offset: f32| {
        let index = usize::try_from(number.as_u64()?)
            .ok()?
            .checked_sub(offset as usize)?;
        (index < size.side()).then_some(index)
    };
    let cell = |pair: &Value| match (index(&pair[0], down), index(&pair[1], right)) {
        (Some(row), Some(column)) => Ok(Cell::at(row, column)),
        _ => Err(ParseError::NotACell(pair.to_string())),
    };
    list(pairs).iter().map(cell).collect()
}
