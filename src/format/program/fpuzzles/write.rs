//! Writes a SudokuPad link, in f-puzzles' form.

use serde_json::{Value, json};

use super::drawings;
use super::names::{CENTER, CORNER, DIAGONALS, DIRECTIONS, NEGATIVES, ORIGIN, SIGN, SWITCHES};
use crate::format::builder;
use crate::format::error::WriteError;
use crate::grid::{Cell, Size};
use crate::puzzle::Puzzle;
use crate::rules::look::{Graphic, LineEnds, OutsideMark};
use crate::rules::{Cage, Clue, ClueKind, ClueShape, FpuzzlesValue, OutsideSum, Setup};
use crate::text::Text;

/// As fractions of the width of a cell.
const LINE_WIDTH: f64 = 0.3;
const SIGN_SIZE: f64 = 0.5;

pub(crate) fn link(puzzle: &Puzzle) -> Result<String, WriteError> {
    let setup = &with_short_regions_as_cages(puzzle.rules().setup())?;
    let mut json = json!({"size": setup.size.side(), "grid": grid(puzzle)});
    if let Some(stated) = &puzzle.stated_solution {
        let entry = |cell| stated[cell].map_or(json!("."), |digit| digit.value().into());
        json["solution"] = setup.size.cells().iter().map(entry).collect();
    }
    // Whoever opens the link has to be told a variant's rules.
    let stated = setup
        .is_variant()
        .then(|| Text::join(setup.statements(), "\n").in_english());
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
    // The link shows the drawings as the setter made them, without what the player has said of them.
    for clue in setup.clues.iter().filter(|clue| !clue.is_from_drawing) {
        add_clue(&mut json, clue, setup.size)?;
    }
    for (key, item) in setup.drawings.iter().flat_map(drawings::write) {
        push(&mut json, key, item);
    }
    let payload = lz_str::compress_to_base64(&json.to_string());
    let payload = payload.replace('/', "%2F");
    Ok(format!("https://sudokupad.app/fpuzzles{payload}"))
}

/// Turns each extra region with fewer cells than a house into a cage with no sum, which is the same rule. SudokuPad
/// would wrongly require the n cells of such a region to add up to 1 + … + n.
fn with_short_regions_as_cages(setup: &Setup) -> Result<Setup, WriteError> {
    let mut setup = setup.clone();
    let side = setup.size.side();
    let is_short =
        |clue: &mut Clue| clue.kind.shape() == ClueShape::Area && clue.cells.len() < side;
    for clue in setup.clues.extract_if(.., is_short) {
        let cells = clue.span();
        if setup.cages.iter().any(|cage| cage.cells.intersects(cells)) {
            return Err(WriteError::OverlappingShortRegion(clue));
        }
        setup.cages.push(Cage { sum: None, cells });
    }
    Ok(setup)
}

fn grid(puzzle: &Puzzle) -> Value {
    let setup = puzzle.rules().setup();
    let mut values = puzzle.values();
    // A full grid is left out, since a reader would take it for the setter's solution.
    if values.filled() == setup.size.cells() {
        values = puzzle.givens;
    }
    let centers = puzzle.center_marks().unwrap_or_default();
    let corners = puzzle.progress_or_default().corners.unwrap_or_default();
    let regions = builder::region_numbers(setup);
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
        let shades = drawings::shades_of(cell, &setup.drawings);
        if let Some(first) = shades.first() {
            square["c"] = first.clone();
            square["cArray"] = shades.into();
        }
        for (key, digits) in [(CENTER, centers[cell]), (CORNER, corners[cell])] {
            if !digits.is_empty() {
                square[key] = digits.values().collect();
            }
        }
        square
    };
    let squares: Vec<_> = setup.size.cells().iter().map(square).collect();
    squares.chunks(setup.size.side()).collect()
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
        let mut item = json!({"cells": cell_names(cage.cells)});
        if let Some(sum) = cage.sum {
            item["value"] = sum.to_string().into();
        }
        push(json, "killercage", item);
    }
}

fn add_clue(json: &mut Value, clue: &Clue, size: Size) -> Result<(), WriteError> {
    let mut diagonals = DIAGONALS.into_iter().zip(Clue::diagonals(size));
    let mut kind = clue.kind;
    if kind == ClueKind::Diagonal {
        if let Some((key, _)) = diagonals.find(|(_, diagonal)| diagonal.span() == clue.span()) {
            json[key] = true.into();
            return Ok(());
        }
        // Any other diagonal means the same as an extra region of its cells.
        kind = ClueKind::ExtraRegion;
    }
    if kind == ClueKind::Greater {
        push(json, "text", sign(clue));
        return Ok(());
    }
    let Some(declared) = kind.rule().fpuzzles else {
        return Err(WriteError::NoKey(clue.clone()));
    };
    let mut item = item(clue, size)?;
    if let FpuzzlesValue::Letter(letter) = declared.value {
        item["value"] = letter.into();
    }
    let outside = item["cell"].clone();
    push(json, declared.key, item);
    // SudokuPad draws neither of these by itself.
    if kind.look().graphic == Graphic::Outside(OutsideMark::Ring) {
        for (text, size) in [("◯".to_owned(), 1.2), (clue.label(), 0.7)] {
            push(
                json,
                "text",
                json!({"cells": [outside], "value": text, "fontC": "#000000", "size": size, ORIGIN: "X Sum"}),
            );
        }
    }
    if kind.look().graphic.line_ends() == Some(LineEnds::Diamonds) {
        for end in clue.ends() {
            let diamond = json!({"cells": cell_names([end]), "baseC": "#E7E6FF", "outlineC": "#0000FF", "width": 0.55, "height": 0.55, "angle": 45, ORIGIN: "Lockout"});
            push(json, "rectangle", diamond);
        }
    }
    if let Some((origin, color)) = declared.drawn_line {
        let line = json!({"lines": [cell_names(clue.line_cells())], "outlineC": color, "width": LINE_WIDTH, ORIGIN: origin});
        push(json, "line", line);
    }
    Ok(())
}

fn item(clue: &Clue, size: Size) -> Result<Value, WriteError> {
    let cells = cell_names(clue.cells.clone());
    Ok(match clue.kind.shape() {
        ClueShape::Area | ClueShape::Edge => json!({"cells": cells}),
        ClueShape::NumberedEdge => json!({"cells": cells, "value": clue.label()}),
        ClueShape::Corner => {
            json!({"cells": cells, "values": Value::from_iter(clue.digits.iter().map(|it| it.value()))})
        }
        ClueShape::Twins => {
            let [cells, twins] = clue.sides().map(cell_names);
            json!({"cells": cells, "cloneCells": twins})
        }
        ClueShape::Cell => json!({"cell": cells[0]}),
        ClueShape::Line => json!({"lines": [cells]}),
        ClueShape::Arrow => {
            json!({"cells": cell_names(clue.circle.clone()), "lines": [cell_names(clue.line_cells())]})
        }
        ClueShape::Ray | ClueShape::Lane => {
            let placed = OutsideSum::place_all(std::slice::from_ref(clue), size).pop();
            let Some(OutsideSum { position, .. }) = placed.filter(|sum| sum.is_clear(size)) else {
                return Err(WriteError::ShortOutsideClue(clue.clone()));
            };
            let mut item = json!({
                "cell": format!("R{}C{}", position.row + 1, position.column + 1),
                "value": clue.number.unwrap_or_default().to_string(),
            });
            if let Some(&(name, _)) = DIRECTIONS.iter().find(|(_, it)| *it == position.stride) {
                item["direction"] = name.into();
                item["cells"] = cells;
            }
            item
        }
    })
}

/// A greater-than sign, as a `text` between its two cells.
fn sign(clue: &Clue) -> Value {
    let step = clue.steps().next();
    let symbol = match step.map(|[greater, lesser]| greater.stride_to(lesser)) {
        Some((0, 1)) => ">",
        Some((0, _)) => "<",
        Some((1, _)) => "∨",
        _ => "∧",
    };
    json!({"cells": cell_names(clue.cells.clone()), "value": symbol, "fontC": "#000000", "size": SIGN_SIZE, ORIGIN: SIGN})
}

fn cell_names(cells: impl IntoIterator<Item = Cell>) -> Value {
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
