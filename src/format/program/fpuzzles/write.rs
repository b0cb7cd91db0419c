//! Writes a SudokuPad link, in f-puzzles' form.

use serde_json::{Value, json};

use super::names::{
    CENTER, CLUES, CORNER, DIAGONALS, DIRECTIONS, NEGATIVES, ORIGIN, SIGN, SWITCHES,
};
use crate::format::builder;
use crate::format::clue_shape::{OutsidePosition, course};
use crate::format::error::Parsed;
use crate::grid::{Cell, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, Clue, ClueKind, ClueShape, Setup};

/// SudokuPad draws these two kinds only from a `line` beside them: its origin, and the usual color.
const PAINTED: [(ClueKind, &str, &str); 2] = [
    (ClueKind::Whisper, "Whispers", "#67F067"),
    (ClueKind::Renban, "Renban", "#F067F0"),
];
/// As shares of a cell.
const LINE_WIDTH: f64 = 0.3;
const SIGN_SIZE: f64 = 0.5;

pub(crate) fn link(puzzle: &Puzzle) -> Parsed<String> {
    let setup = &with_short_regions_as_cages(puzzle.rules().setup())?;
    let mut json = json!({"size": setup.size.side(), "grid": grid(puzzle)});
    if let Some(stated) = &puzzle.stated_solution {
        let entry = |cell| stated[cell].map_or(json!("."), |digit| digit.value().into());
        json["solution"] = setup.size.cells().iter().map(entry).collect();
    }
    // Whoever opens the link has to be told a variant's rules.
    let stated = setup.is_variant().then(|| setup.statements().join("\n"));
    let rules_text = puzzle.rules_text.clone().or(stated);
    for (key, text) in [
        ("title", &puzzle.title),
        ("author", &puzzle.author),
        ("ruleset", &rules_text),
    ] {
        if let Some(text) = text {
            json[key] = text.as_str().into();
        }
    }
    add_rules(&mut json, setup);
    for clue in &setup.clues {
        add_clue(&mut json, clue, setup.size)?;
    }
    let payload = lz_str::compress_to_base64(&json.to_string());
    Ok(format!(
        "https://sudokupad.app/fpuzzles{}",
        payload.replace('/', "%2F")
    ))
}

/// SudokuPad gives an extra region of n cells the sum 1 + … + n. A cage with no sum says what a short one means.
fn with_short_regions_as_cages(setup: &Setup) -> Parsed<Setup> {
    let mut setup = setup.clone();
    let side = setup.size.side();
    let is_short = |clue: &mut Clue| clue.kind.form() == ClueShape::Area && clue.cells.len() < side;
    for clue in setup.clues.extract_if(.., is_short) {
        let cells = clue.span();
        if setup.cages.iter().any(|cage| cage.cells.intersects(cells)) {
            return Err(format!(
                "the sudokupad format cannot hold {clue}, which is short of a house and overlaps another or a cage; use ron or json"
            ));
        }
        setup.cages.push(Cage { sum: None, cells });
    }
    Ok(setup)
}

fn grid(puzzle: &Puzzle) -> Vec<Vec<Value>> {
    let setup = puzzle.rules().setup();
    let mut values = puzzle.values();
    // Read back, the digits of a full grid would pass for the setter's solution.
    if values.filled() == setup.size.cells() {
        values = puzzle.givens;
    }
    let centers = puzzle.center_marks().unwrap_or_default();
    let progress = puzzle.progress.as_ref();
    let corners = progress
        .and_then(|progress| progress.corners)
        .unwrap_or_default();
    let regions = builder::region_numbers(setup.jigsaw.as_deref().unwrap_or_default());
    let square = |cell: Cell| {
        let mut square = json!({});
        if let Some(digit) = values[cell] {
            square["value"] = digit.value().into();
        }
        if puzzle.givens[cell].is_some() {
            square["given"] = true.into();
        }
        if let Some(number) = regions[cell] {
            square["region"] = number.index().into();
        }
        for (key, digits) in [(CENTER, centers[cell]), (CORNER, corners[cell])] {
            if !digits.is_empty() {
                square[key] = digits.values().collect();
            }
        }
        square
    };
    let side = setup.size.side();
    let row = |row| {
        (0..side)
            .map(|column| square(Cell::at(row, column)))
            .collect()
    };
    (0..side).map(row).collect()
}

/// Cages, and the rules of the whole grid.
fn add_rules(json: &mut Value, setup: &Setup) {
    let ids = setup.rule_ids();
    for (key, _) in SWITCHES.iter().filter(|(_, id)| ids.contains(id)) {
        json[key] = true.into();
    }
    for &(name, _) in NEGATIVES.iter().filter(|(_, id)| ids.contains(id)) {
        push(json, "negative", name.into());
    }
    for cage in &setup.cages {
        let mut item = json!({"cells": names(cage.cells)});
        if let Some(sum) = cage.sum {
            item["value"] = sum.to_string().into();
        }
        push(json, "killercage", item);
    }
}

fn add_clue(json: &mut Value, clue: &Clue, size: Size) -> Parsed<()> {
    let mut diagonals = DIAGONALS.into_iter().zip(Clue::diagonals(size));
    let kind = match clue.kind {
        ClueKind::Diagonal => {
            match diagonals.find(|(_, diagonal)| diagonal.span() == clue.span()) {
                Some((key, _)) => {
                    json[key] = true.into();
                    return Ok(());
                }
                // Any other diagonal says no more than a region of its cells.
                None => ClueKind::ExtraRegion,
            }
        }
        kind => kind,
    };
    match CLUES.into_iter().find(|&(_, listed)| listed == kind) {
        Some((key, _)) => push(json, key, item(clue, size)?),
        None => push(json, "text", sign(clue)),
    }
    if let Some((_, origin, color)) = PAINTED.into_iter().find(|&(painted, ..)| painted == kind) {
        let line = json!({"lines": [names(course(clue))], "outlineC": color, "width": LINE_WIDTH, ORIGIN: origin});
        push(json, "line", line);
    }
    Ok(())
}

fn item(clue: &Clue, size: Size) -> Parsed<Value> {
    let cells = names(clue.cells.clone());
    Ok(match clue.kind.form() {
        ClueShape::Edge if matches!(clue.kind, ClueKind::X | ClueKind::V) => {
            json!({"cells": cells, "value": clue.kind.id().to_uppercase()})
        }
        ClueShape::Area | ClueShape::Edge => json!({"cells": cells}),
        ClueShape::Cell => json!({"cell": cells[0]}),
        ClueShape::Line => json!({"lines": [cells]}),
        ClueShape::Arrow => {
            json!({"cells": names(clue.circle.clone()), "lines": [names(course(clue))]})
        }
        ClueShape::Ray | ClueShape::Lane => {
            let posts = OutsidePosition::of(clue, size);
            let post = posts.first().ok_or_else(|| {
                format!("the sudokupad format cannot hold {clue}, which does not run from edge to edge; use ron or json")
            })?;
            let mut item = json!({
                "cell": format!("R{}C{}", post.row + 1, post.column + 1),
                "value": clue.sum.unwrap_or_default().to_string(),
            });
            if let Some(slant) = OutsidePosition::SLANTS
                .iter()
                .position(|&slant| slant == post.stride)
            {
                item["direction"] = DIRECTIONS[slant].into();
                item["cells"] = cells;
            }
            item
        }
    })
}

fn sign(clue: &Clue) -> Value {
    let symbol = match clue
        .steps()
        .next()
        .map(|[greater, lesser]| greater.stride_to(lesser))
    {
        Some((0, 1)) => ">",
        Some((0, _)) => "<",
        Some((1, _)) => "∨",
        _ => "∧",
    };
    json!({"cells": names(clue.cells.clone()), "value": symbol, "fontC": "#000000", "size": SIGN_SIZE, ORIGIN: SIGN})
}

fn names(cells: impl IntoIterator<Item = Cell>) -> Value {
    cells
        .into_iter()
        .map(|cell| cell.to_string().to_uppercase())
        .collect()
}

fn push(json: &mut Value, key: &str, item: Value) {
    match json[key].as_array_mut() {
        Some(items) => items.push(item),
        None => json[key] = json!([item]),
    }
}
