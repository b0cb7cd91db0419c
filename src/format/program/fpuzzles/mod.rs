//! Reads and writes f-puzzles' JSON. The links of f-puzzles, and many of SudokuPad's, hold it compressed.

mod clues;
mod names;
mod write;

use serde_json::Value;

use clues::{ListItem, items_of};
pub(crate) use names::SWITCHES;
use names::{CENTER, CORNER, DIAGONALS, NEGATIVES, ORIGIN, clue_keys};
pub(crate) use write::link;

use super::drawings;
use crate::format::builder;
use crate::format::content::ReadItem;
use crate::format::error::{ClueError, Feature, ParseError, Parsed};
use crate::format::json::grid::{JsonGrid, as_digit, digit, sum};
use crate::format::json::tree::{self, is_set, list};
use crate::format::link::lz_string;
use crate::grid::{Cells, Marks, Size, Values};
use crate::puzzle::{Progress, Puzzle};
use crate::rules::{Cage, Setup};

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
/// The keys of drawings, which state no rule.
const DRAWINGS: [&str; 4] = ["text", "line", "circle", "rectangle"];

/// Reads the compressed part of a link.
pub(crate) fn read(payload: &str) -> Parsed<ReadItem> {
    puzzle(&tree::parse(&lz_string::expand(payload)?)?)
}

pub(crate) fn puzzle(json: &Value) -> Parsed<ReadItem> {
    refuse_unknown_rules(json)?;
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
    let mut drawings = drawing_keys(json, &grid);
    let setup = setup(json, &grid, &mut drawings)?;
    let rules_text = json["ruleset"]
        .as_str()
        .filter(|text| says_more(text, &setup));
    let mut puzzle = Puzzle::classic(givens)
        .with_rules(setup)?
        .titled(json["title"].as_str(), json["author"].as_str());
    puzzle.stated_solution = drawings::stated_solution(grid.size, &json["solution"]);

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
    let allowed = grid.marks("givenPencilMarks");
    puzzle.sukaku = (allowed != Marks::default()).then(|| builder::sukaku(grid.size, &allowed));
    drawings::check_drawings(puzzle, &drawings, rules_text)
}

fn refuse_unknown_rules(json: &Value) -> Parsed<()> {
    let known = [
        &KNOWN[..],
        &DRAWINGS,
        &DIAGONALS,
        &SWITCHES.map(|(key, _)| key),
        &clue_keys(),
    ]
    .concat();
    let unknown: Vec<_> = tree::other_keys(json, &known).map(str::to_owned).collect();
    if unknown.is_empty() {
        Ok(())
    } else {
        Err(ClueError::UnknownKeys(unknown).into())
    }
}

/// The keys under which something is drawn whose meaning is not stated.
fn drawing_keys(json: &Value, grid: &JsonGrid) -> Vec<&'static str> {
    let is_unexplained =
        |item: &Value| item["isNewConstraint"] != true && !item[ORIGIN].is_string();
    let mut drawings = DRAWINGS.to_vec();
    drawings.retain(|&key| list(&json[key]).iter().any(is_unexplained));
    let is_color =
        |color: &Value| (color.is_string() || color.is_number()) && *color != 0 && *color != "";
    let is_colored =
        |entry: &Value| is_color(&entry["c"]) || list(&entry["cArray"]).iter().any(is_color);
    if grid.iter().any(|(_, entry)| is_colored(entry)) {
        drawings.push("colors");
    }
    let is_drawing = |cage: &Value| drawn_sum(cage).is_none() && is_set(&cage["cells"]);
    if list(&json["cage"]).iter().any(is_drawing) {
        drawings.push("cage");
    }
    drawings
}

/// Does the rules text say more than the sentences that Ninefold itself writes into a link for these rules?
fn says_more(text: &str, setup: &Setup) -> bool {
    let statements = setup.statements();
    text.lines()
        .any(|line| !statements.iter().any(|statement| statement == line))
}

fn setup(json: &Value, grid: &JsonGrid, drawings: &mut Vec<&str>) -> Parsed<Setup> {
    let size = grid.size;
    let mut setup = Setup {
        size,
        jigsaw: regions(grid)?,
        clues: clues::read(size, json, drawings)?,
        cages: cages(size, json)?,
        ..Setup::default()
    };
    for (_, id) in SWITCHES.iter().filter(|(key, _)| is_set(&json[key])) {
        setup.add_rule(id);
    }
    for ListItem { value, .. } in items_of(size, json, "negative")? {
        let known = NEGATIVES.iter().find(|(name, _)| value == name);
        let (_, id) = known.ok_or_else(|| ClueError::UnknownNegativeRule(value.clone()))?;
        setup.add_rule(id);
    }
    Ok(setup)
}

/// A cell without a `region` stays in its own box.
fn regions(grid: &JsonGrid) -> Parsed<Option<Vec<Cells>>> {
    let size = grid.size;
    let mut regions = vec![Cells::NONE; size.side()];
    for (cell, entry) in grid.iter() {
        let number = match entry.get("region") {
            Some(number) => number.as_u64().and_then(|number| number.try_into().ok()),
            None => Some(builder::box_number(size, cell)),
        };
        let region = number.and_then(|number| regions.get_mut(number));
        region
            .ok_or(ParseError::Unsupported(Feature::CellsOutsideRegions))?
            .insert(cell);
    }
    builder::jigsaw(size, regions)
}

/// The sum of a `cage`. Unlike a `killercage`, that is only a drawing, but setters use one with a number as a killer
/// cage.
fn drawn_sum(cage: &Value) -> Option<u8> {
    sum(&cage["value"]).ok()?.filter(|_| is_set(&cage["cells"]))
}

fn cages(size: Size, json: &Value) -> Parsed<Vec<Cage>> {
    let mut cages = Vec::new();
    for cage in items_of(size, json, "killercage")? {
        let (sum, cells) = (sum(&cage.value["value"])?, cage.area()?);
        cages.push(Cage { sum, cells });
    }
    for cage in items_of(size, json, "cage")? {
        if let sum @ Some(_) = drawn_sum(cage.value) {
            let cells = cage.area()?;
            // The drawing may lie on top of a `killercage` of the same cells, which it then replaces.
            cages.retain(|cage| cage.cells != cells || (cage.sum.is_some() && cage.sum != sum));
            cages.push(Cage { sum, cells });
        }
    }
    Ok(cages)
}
