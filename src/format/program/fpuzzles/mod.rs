//! f-puzzles' JSON, which its links and many of SudokuPad's carry compressed.

mod clues;
mod names;
mod write;

use serde_json::Value;

use clues::{KeyItem, items_of};
pub(crate) use names::SWITCHES;
use names::{CENTER, CLUES, CORNER, DIAGONALS, NEGATIVES, ORIGIN};
pub(crate) use write::link;

use crate::format::content::ReadItem;
use crate::format::error::{Parsed, unsupported};
use crate::format::json::grid::{Squares, digit, sum};
use crate::format::json::tree;
use crate::format::json::tree::{is_set, list};
use crate::format::link::lz_string;
use crate::format::{builder, decoration};
use crate::grid::{Cells, Marks, Size, Values, words};
use crate::puzzle::{Progress, Puzzle};
use crate::rules::{Cage, Setup};

/// Keys beyond those in `names` that are read, or that add no rule.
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
/// Keys that only draw.
const DRAWINGS: [&str; 4] = ["text", "line", "circle", "rectangle"];

pub(crate) fn read(payload: &str) -> Parsed<ReadItem> {
    puzzle(&tree::parse(&lz_string::expand(payload)?).map_err(|(_, cause)| cause)?)
}

pub(crate) fn puzzle(json: &Value) -> Parsed<ReadItem> {
    refuse_unknown_rules(json)?;
    let squares = Squares::new(&json["grid"])?;
    let mut givens = Values::default();
    let mut placed = Values::default();
    for (cell, square) in squares.iter() {
        if square["given"] == true {
            givens[cell] = digit(squares.size, &square["value"], cell)?;
        } else {
            placed[cell] = digit(squares.size, &square["value"], cell).unwrap_or_default();
        }
    }
    let mut drawings = drawings(json, &squares);
    let setup = setup(json, &squares, &mut drawings)?;
    let prose = json["ruleset"]
        .as_str()
        .filter(|text| says_more(text, &setup));
    let mut puzzle = Puzzle::classic(givens)
        .with_rules(setup)?
        .titled(json["title"].as_str(), json["author"].as_str());
    puzzle.stated_solution = decoration::stated_solution(squares.size, &json["solution"]);

    // Digits that fill the grid are the setter's solution, unless they are plainly wrong.
    let values = Values::from_fn(|cell| givens[cell].or(placed[cell]));
    if values != givens
        && values.filled() == squares.size.cells()
        && !puzzle.differs_from_stated_solution(&values)
        && (prose.is_some() || puzzle.conflicts(&values).is_empty())
    {
        placed = Values::default();
        puzzle.stated_solution = Some(Box::new(values));
    }
    let progress = Progress::with_marks(&givens, placed, squares.marks(CENTER))
        .with_corners(squares.marks(CORNER));
    puzzle = puzzle.with_progress(progress);
    let allowed = squares.marks("givenPencilMarks");
    puzzle.sukaku = (allowed != Marks::default()).then(|| builder::sukaku(squares.size, &allowed));
    decoration::judge(puzzle, &drawings, prose)
}

fn refuse_unknown_rules(json: &Value) -> Parsed<()> {
    let known = [
        &KNOWN[..],
        &DRAWINGS,
        &DIAGONALS,
        &SWITCHES.map(|(key, _)| key),
        &CLUES.map(|(key, _)| key),
    ]
    .concat();
    let unknown: Vec<_> = tree::other_keys(json, &known).map(rule_name).collect();
    if unknown.is_empty() {
        Ok(())
    } else {
        Err(unsupported(words::and(unknown)))
    }
}

fn rule_name(key: &str) -> String {
    match key {
        "betweenline" => "between lines".into(),
        "disjointgroups" => "disjoint groups".into(),
        _ => format!("the rule `{key}`"),
    }
}

/// The keys under which something is drawn whose meaning is not stated.
fn drawings(json: &Value, squares: &Squares) -> Vec<&'static str> {
    let is_unexplained =
        |item: &Value| item["isNewConstraint"] != true && !item[ORIGIN].is_string();
    let mut drawings = DRAWINGS.to_vec();
    drawings.retain(|&key| list(&json[key]).iter().any(is_unexplained));
    let is_color =
        |color: &Value| (color.is_string() || color.is_number()) && *color != 0 && *color != "";
    let is_colored =
        |square: &Value| is_color(&square["c"]) || list(&square["cArray"]).iter().any(is_color);
    if squares.iter().any(|(_, square)| is_colored(square)) {
        drawings.push("colors");
    }
    let is_drawing = |cage: &Value| drawn_sum(cage).is_none() && is_set(&cage["cells"]);
    if list(&json["cage"]).iter().any(is_drawing) {
        drawings.push("cage");
    }
    drawings
}

/// Is the text more than the statements that Ninefold itself puts in a link?
fn says_more(text: &str, setup: &Setup) -> bool {
    let statements = setup.statements();
    text.lines()
        .any(|line| !statements.iter().any(|statement| statement == line))
}

fn setup(json: &Value, squares: &Squares, drawings: &mut Vec<&str>) -> Parsed<Setup> {
    let size = squares.size;
    let mut setup = Setup {
        size,
        jigsaw: regions(squares)?,
        clues: clues::read(size, json, drawings)?,
        cages: cages(size, json)?,
        ..Setup::default()
    };
    for (_, id) in SWITCHES.iter().filter(|(key, _)| is_set(&json[key])) {
        setup.add_rule(id);
    }
    for KeyItem { value, .. } in items_of(size, json, "negative")? {
        let known = NEGATIVES.iter().find(|(name, _)| value == name);
        let (_, id) = known.ok_or_else(|| unsupported(format!("the `negative` rule {value}")))?;
        setup.add_rule(id);
    }
    Ok(setup)
}

/// A cell without a `region` stays in its own box.
fn regions(squares: &Squares) -> Parsed<Option<Vec<Cells>>> {
    let size = squares.size;
    let mut regions = vec![Cells::NONE; size.side()];
    for (cell, square) in squares.iter() {
        let number = match square.get("region") {
            Some(number) => number.as_u64().and_then(|number| number.try_into().ok()),
            None => Some(builder::box_number(size, cell)),
        };
        let region = number.and_then(|number| regions.get_mut(number));
        region
            .ok_or_else(|| unsupported("cells outside every region"))?
            .insert(cell);
    }
    builder::jigsaw(size, regions)
}

/// A `cage` is only drawn, but setters use one with a number as a killer cage.
fn drawn_sum(cage: &Value) -> Option<u8> {
    sum(&cage["value"])
        .ok()
        .flatten()
        .filter(|_| is_set(&cage["cells"]))
}

fn cages(size: Size, json: &Value) -> Parsed<Vec<Cage>> {
    let cells = |cage: &KeyItem| cage.cells().map(Cells::from_iter);
    let mut cages = Vec::new();
    for cage in items_of(size, json, "killercage")? {
        cages.push(Cage {
            sum: sum(&cage.value["value"])?,
            cells: cells(&cage)?,
        });
    }
    for cage in items_of(size, json, "cage")? {
        let Some(sum) = drawn_sum(cage.value) else {
            continue;
        };
        let drawn = Cage {
            sum: Some(sum),
            cells: cells(&cage)?,
        };
        // It may be drawn over the cage itself.
        cages.retain(|cage| *cage != drawn && *cage != Cage { sum: None, ..drawn });
        cages.push(drawn);
    }
    Ok(cages)
}
