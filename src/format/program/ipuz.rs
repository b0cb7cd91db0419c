//! ipuz, the open format for puzzles of many kinds. Its cells are `[column, row]`, counted from 1.

use serde_json::Value;

use crate::format::builder;
use crate::format::content::ReadItem;
use crate::format::error::Warning;
use crate::format::error::{Feature, ParseError, Parsed, Part};
use crate::format::json::grid::stated_solution;
use crate::format::json::grid::{JsonGrid, digit, digits, sum};
use crate::format::json::rules;
use crate::format::json::tree::{self, is_set, list};
use crate::grid::{Cell, Cells, Marks, Size, Values};
use crate::puzzle::{Progress, Puzzle};
use crate::rules::{Cage, Clue, Setup};
use crate::solve::{self, Effort, Solutions, Unsolvable};

/// The keys that are read or that add no rule. Any other list or switch is taken for a drawing.
const KNOWN: [&str; 15] = [
    "kind",
    "puzzle",
    "saved",
    "solution",
    "boxes",
    "zones",
    "cages",
    "dimensions",
    "checksum",
    "volatile",
    "styles",
    "displaycharset",
    "showoperators",
    "cageborder",
    "misses",
];

pub(crate) fn is_ipuz(json: &Value) -> bool {
    [&json["version"], &json["kind"][0]]
        .iter()
        .any(|name| name.as_str().is_some_and(|name| name.contains("ipuz.org")))
}

pub(crate) fn puzzle(json: &Value) -> Parsed<ReadItem> {
    let mut kinds = list(&json["kind"]).iter().filter_map(Value::as_str);
    if let Some(kind) = kinds.clone().next()
        && !kinds.any(|kind| kind.contains("sudoku"))
    {
        return Err(ParseError::NotSudoku(kind.into()));
    }
    rules::refuse_rule_keys(tree::entries(json).filter(|(key, _)| !KNOWN.contains(&key.as_str())))?;
    let charset = json["charset"].as_str().unwrap_or_default();
    if !"123456789".starts_with(charset) {
        return Err(ParseError::Unreadable(Feature::Symbols(charset.into())));
    }

    let grid = JsonGrid::new(&json["puzzle"])?;
    let (givens, _) = contents(&grid, &json["empty"])?;
    let mut puzzle = Puzzle::classic(givens).with_rules(setup(grid.size, json)?)?;
    if is_set(&json["saved"]) {
        let saved = JsonGrid::new(&json["saved"])?;
        if saved.size != grid.size {
            let part = Part::Key("saved");
            return Err(ParseError::SizeMismatch(part, saved.size, grid.size));
        }
        let (values, marks) = contents(&saved, &json["empty"])?;
        let placed = builder::placed(&givens, &values)?;
        puzzle = puzzle.with_progress(Progress::with_marks(&givens, placed, marks));
    }
    let mut drawings: Vec<_> = tree::other_keys(json, &KNOWN).collect();
    if grid.iter().any(|(_, entry)| !entry["style"].is_null()) {
        drawings.push("style");
    }
    puzzle.stated_solution = stated_solution(grid.size, &json["solution"]);
    let puzzle = puzzle.titled(json["title"].as_str(), json["author"].as_str());
    let rules_text = json["intro"].as_str().or(json["notes"].as_str());
    check_drawings(puzzle, &drawings, rules_text)
}

/// A cell holds a digit, a list of marks, or an object with either as its `given`, `guess` or `value`.
fn contents(grid: &JsonGrid, empty: &Value) -> Parsed<(Values, Marks)> {
    let mut values = Values::default();
    let mut marks = Marks::default();
    for (cell, entry) in grid.iter() {
        let value = if entry.is_object() {
            let mut held = ["given", "guess", "value"].iter().map(|key| &entry[key]);
            held.find(|value| !value.is_null()).unwrap_or(&Value::Null)
        } else {
            entry
        };
        if value.is_array() {
            marks[cell] = digits(grid.size, value);
        } else if value != empty && *value != 0 && *value != "0" {
            values[cell] = digit(grid.size, value, cell)?;
        }
    }
    Ok((values, marks))
}

fn setup(size: Size, json: &Value) -> Parsed<Setup> {
    let mut setup = Setup {
        size,
        ..Setup::default()
    };
    let zones = list(&json["zones"]).iter().map(|zone| cells(size, zone));
    let zones: Vec<_> = zones.collect::<Parsed<_>>()?;
    let diagonals = Clue::diagonals(size).map(|diagonal| diagonal.span());
    let (mut others, mut regions): (Vec<_>, Vec<_>) =
        zones.iter().partition(|cells| diagonals.contains(cells));
    // Without boxes, the first zones take their place.
    let covered: Cells = regions.iter().take(size.side()).copied().collect();
    if json["boxes"] != true && (regions.len() == size.side() || covered == size.cells()) {
        let extra = regions.split_off(size.side().min(regions.len()));
        setup.jigsaw = builder::jigsaw(size, std::mem::replace(&mut regions, extra))?;
    } else if json["boxes"] == false {
        return Err(ParseError::Unsupported(Feature::NoBoxes));
    }
    others.append(&mut regions);
    let clue = |cells| builder::area_clue(size, cells);
    setup.clues = others.into_iter().map(clue).collect();
    for cage in list(&json["cages"]) {
        let operator = cage["operator"].as_str().unwrap_or("+");
        if operator != "+" {
            let feature = Feature::CageOperator(operator.into());
            return Err(ParseError::Unsupported(feature));
        }
        let (sum, cells) = (sum(&cage["value"])?, cells(size, cage)?);
        setup.cages.push(Cage { sum, cells });
    }
    Ok(setup)
}

/// A group lists its `cells`, or gives two corners as its `rect`.
fn cells(size: Size, group: &Value) -> Parsed<Cells> {
    let index = |number: &Value| match number.as_u64() {
        Some(index) if (1..=size.side() as u64).contains(&index) => Ok(index as usize - 1),
        _ => Err(ParseError::IpuzCoordinate(number.clone(), size)),
    };
    let mut cells = Cells::NONE;
    for pair in list(&group["cells"]) {
        cells.insert(Cell::at(index(&pair[1])?, index(&pair[0])?));
    }
    if let [left, top, right, bottom] = list(&group["rect"]) {
        for row in index(top)?..=index(bottom)? {
            for column in index(left)?..=index(right)? {
                cells.insert(Cell::at(row, column));
            }
        }
    }
    Ok(cells)
}

/// The limit for counting solutions. It is far more than a published puzzle needs.
const EFFORT: Effort = Effort::milliseconds(3000);

/// Adds the rules text to the puzzle, and refuses the puzzle if it needs its drawings. `drawings` are the keys that
/// were not read.
fn check_drawings(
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
        Some(Ok(Solutions::None)) => tr!("ipuz-none"),
        Some(Ok(Solutions::Many(..))) => tr!("ipuz-many"),
        Some(Err(Unsolvable::UnreadRule)) => tr!("ipuz-other"),
        Some(Err(_)) => tr!("ipuz-unknown"),
    };
    Err(ParseError::NeedsDrawings(names, verdict))
}
