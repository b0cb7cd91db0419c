//! ipuz, the open format for puzzles of many kinds. Its cells are `[column, row]`, counted from 1.

use serde_json::Value;

use crate::format::content::ReadItem;
use crate::format::error::{Parsed, unreadable, unsupported};
use crate::format::json::grid::{Squares, digit, sum};
use crate::format::json::rules;
use crate::format::json::tree;
use crate::format::json::tree::{is_set, list};
use crate::format::{builder, decoration};
use crate::grid::{Cell, Cells, Marks, Size, Values};
use crate::puzzle::{Progress, Puzzle};
use crate::rules::Clue;
use crate::rules::{Cage, Setup};

/// Lists and switches that are read, or that add no rule. Any other is taken for a drawing.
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
        return Err(format!(
            "this ipuz file holds no Sudoku: its kind is {kind}"
        ));
    }
    let entries = json.as_object().into_iter().flatten();
    rules::refuse_strays(entries.filter(|(key, _)| !KNOWN.contains(&key.as_str())))?;
    if let Some(charset) = json["charset"]
        .as_str()
        .filter(|charset| !"123456789".starts_with(charset))
    {
        return Err(unreadable(format!("the symbols {charset:?}")));
    }

    let squares = Squares::new(&json["puzzle"])?;
    let (givens, _) = contents(&squares, &json["empty"])?;
    let mut puzzle = Puzzle::classic(givens).with_rules(setup(squares.size, json)?)?;
    if is_set(&json["saved"]) {
        let saved = Squares::new(&json["saved"])?;
        if saved.size != squares.size {
            return Err("`saved` and `puzzle` differ in size".into());
        }
        let (values, marks) = contents(&saved, &json["empty"])?;
        puzzle = puzzle.with_progress(Progress::with_marks(
            &givens,
            builder::placed(&givens, &values)?,
            marks,
        ));
    }
    let mut drawings: Vec<_> = tree::other_keys(json, &KNOWN).collect();
    if squares.iter().any(|(_, square)| !square["style"].is_null()) {
        drawings.push("style");
    }
    puzzle.stated_solution = decoration::stated_solution(squares.size, &json["solution"]);
    let puzzle = puzzle.titled(json["title"].as_str(), json["author"].as_str());
    decoration::judge(
        puzzle,
        &drawings,
        json["intro"].as_str().or(json["notes"].as_str()),
    )
}

/// A cell holds a digit, a list of marks, or an object with either as its `given`, `guess` or `value`.
fn contents(squares: &Squares, empty: &Value) -> Parsed<(Values, Marks)> {
    let mut values = Values::default();
    let mut marks = Marks::default();
    for (cell, square) in squares.iter() {
        let value = if square.is_object() {
            let mut held = ["given", "guess", "value"].iter().map(|key| &square[key]);
            held.find(|value| !value.is_null()).unwrap_or(&Value::Null)
        } else {
            square
        };
        if let Some(listed) = value.as_array() {
            marks[cell] = listed
                .iter()
                .filter_map(|mark| digit(squares.size, mark, cell).ok()?)
                .collect();
        } else if value != empty && *value != 0 && *value != "0" {
            values[cell] = digit(squares.size, value, cell)?;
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
    let (mut regions, mut others): (Vec<_>, Vec<_>) = zones.iter().partition(|&&cells| {
        !Clue::diagonals(size)
            .iter()
            .any(|diagonal| diagonal.span() == cells)
    });
    // Without boxes, the first zones take their place.
    let covered: Cells = regions.iter().take(size.side()).copied().collect();
    if json["boxes"] != true && (regions.len() == size.side() || covered == size.cells()) {
        let extra = regions.split_off(size.side().min(regions.len()));
        setup.jigsaw = builder::jigsaw(size, std::mem::replace(&mut regions, extra))?;
    } else if json["boxes"] == false {
        return Err(unsupported("a grid without boxes"));
    }
    others.append(&mut regions);
    setup.clues = others
        .into_iter()
        .map(|cells| builder::zone(size, cells))
        .collect();
    for cage in list(&json["cages"]) {
        if let Some(operator) = cage["operator"]
            .as_str()
            .filter(|&operator| operator != "+")
        {
            return Err(unsupported(format!(
                "a cage with the operator {operator:?}"
            )));
        }
        setup.cages.push(Cage {
            sum: sum(&cage["value"])?,
            cells: cells(size, cage)?,
        });
    }
    Ok(setup)
}

/// A group lists its `cells`, or gives two corners as its `rect`.
fn cells(size: Size, group: &Value) -> Parsed<Cells> {
    let place = |number: &Value| {
        let place = number
            .as_u64()
            .filter(|number| (1..=size.side() as u64).contains(number));
        place.map(|place| place as usize - 1).ok_or_else(|| {
            format!(
                "a zone or cage has {number} for a row or column, not a number from 1 to {}",
                size.side()
            )
        })
    };
    let mut cells = Cells::NONE;
    for pair in list(&group["cells"]) {
        cells.insert(Cell::at(place(&pair[1])?, place(&pair[0])?));
    }
    if let [left, top, right, bottom] = list(&group["rect"]) {
        for row in place(top)?..=place(bottom)? {
            cells |= (place(left)?..=place(right)?)
                .map(|column| Cell::at(row, column))
                .collect::<Cells>();
        }
    }
    Ok(cells)
}
