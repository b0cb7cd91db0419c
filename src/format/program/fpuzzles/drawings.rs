//! Reads and writes f-puzzles' lines, circles, rectangles, text, drawn cages and colored cells.

use serde_json::{Value, json};

use super::names::{ARROWHEAD, ORIGIN, spot, spot_name};
use crate::format::drawing::{ColorName, rounded};
use crate::format::json::grid::JsonGrid;
use crate::format::json::tree::list;
use crate::format::program::drawings::{self, angle, color, measure, scaled, text, written};
use crate::grid::{Cell, Cells, HouseKind, Size};
use crate::rules::{Clue, DrawingKind, Rgb, SetterDrawing, Spot};

pub(super) const KEYS: [&str; 4] = ["line", "rectangle", "circle", "text"];
/// In cells: a line whose `width` is 1, and a text whose `size` is 1.
const LINE_UNIT: f32 = 0.5;
const TEXT_UNIT: f32 = 0.8;
const GRAY: Rgb = Rgb(0xbbbbbb);
/// The colors that a cell gives by number.
const NUMBERED_COLORS: [u32; 12] = [
    0xffffff, 0xa8a8a8, 0x000000, 0xffa0a0, 0xffe060, 0xffffb0, 0xb0ffb0, 0x60d060, 0xd0d0ff,
    0x8080f0, 0xff80ff, 0xffd0d0,
];

fn spots(names: &Value) -> Vec<Spot> {
    list(names).iter().filter_map(spot).collect()
}

/// A circle or a text lies in the middle of its cells.
fn middle(item: &Value) -> Option<Spot> {
    let all = [spots(&item["cells"]), Vec::from_iter(spot(&item["cell"]))].concat();
    let mean = |of: fn(&Spot) -> f32| scaled(all.iter().map(of).sum(), (all.len() as f32).recip());
    (!all.is_empty()).then(|| (mean(|it| it.0), mean(|it| it.1)))
}

/// Every drawing but those that only picture one of the `clues`.
pub(super) fn read(json: &Value, grid: &JsonGrid, clues: &[Clue]) -> Vec<SetterDrawing> {
    let mut all = Vec::new();
    for (cell, entry) in grid.iter() {
        let numbered = |value: &Value| {
            NUMBERED_COLORS
                .get(usize::try_from(value.as_u64()?).ok()?)
                .copied()
                .map(Rgb)
        };
        for value in [&entry["c"]].into_iter().chain(list(&entry["cArray"])) {
            let fill = if value.is_number() {
                numbered(value)
            } else {
                color(value)
            };
            drawings::shade(&mut all, cell.into(), fill.unwrap_or(Rgb::WHITE));
        }
    }
    for key in KEYS {
        for item in list(&json[key]) {
            let is_marked = item[ORIGIN].is_string()
                || item["isNewConstraint"] == true
                || item["isLLConstraint"] == true;
            let drawn = of_item(key, item).into_iter();
            let is_arrowhead = item[ORIGIN] == ARROWHEAD;
            all.extend(drawn.filter(|it| {
                !(is_arrowhead || is_marked && pictures_a_clue(it, clues, grid.size))
            }));
        }
    }
    all
}

fn pictures_a_clue(drawing: &SetterDrawing, clues: &[Clue], size: Size) -> bool {
    let cells = drawing.cells(size);
    clues.iter().any(|clue| match drawing.outside(size) {
        Some(_) => clue.kind.shape().is_outside(),
        None => cells.is_subset(clue.span()),
    })
}

fn of_item(key: &str, item: &Value) -> Vec<SetterDrawing> {
    let (width, height) = (measure(&item["width"]), measure(&item["height"]));
    let kind = match key {
        "line" if item[ARROWHEAD] == true => DrawingKind::Arrow,
        "line" => DrawingKind::Line,
        "circle" => DrawingKind::Circle,
        "rectangle" => DrawingKind::Box,
        _ => DrawingKind::Text,
    };
    let styled = |points| SetterDrawing {
        color: color(&item["outlineC"]),
        fill: color(&item["baseC"]),
        ..SetterDrawing::new(kind, points)
    };
    if key == "line" {
        let lines = list(&item["lines"])
            .iter()
            .map(spots)
            .filter(|line| line.len() > 1);
        let width = scaled(width.unwrap_or(0.2), LINE_UNIT).max(0.01);
        return lines
            .map(|line| SetterDrawing {
                width,
                ..styled(line)
            })
            .collect();
    }
    let Some(at) = middle(item) else {
        return Vec::new();
    };
    let (width, height) = (width.unwrap_or(0.5), height.unwrap_or(0.5));
    let (label, angle) = (text(&item["value"]), angle(&item["angle"]));
    let size = match kind {
        DrawingKind::Text => scaled(measure(&item["size"]).unwrap_or(0.5), TEXT_UNIT),
        _ => scaled(
            height.min(1.7 * width / label.chars().count().max(2) as f32),
            TEXT_UNIT,
        ),
    };
    let shape = (kind != DrawingKind::Text).then(|| SetterDrawing {
        width,
        height,
        ..styled(vec![at])
    });
    let parts = shape
        .into_iter()
        .chain(written(label, at, size, color(&item["fontC"])));
    parts.map(|part| SetterDrawing { angle, ..part }).collect()
}

/// A plain picture of an item whose rule is not known: its lines, and its cells or its label.
pub(super) fn of_unread_item(item: &Value, size: Size) -> Vec<SetterDrawing> {
    let line = |points| SetterDrawing {
        width: 0.15,
        color: Some(GRAY),
        ..SetterDrawing::new(DrawingKind::Line, points)
    };
    let mut all = Vec::from_iter(
        list(&item["lines"])
            .iter()
            .map(spots)
            .filter(|it| it.len() > 1)
            .map(line),
    );
    let cells = cells_of(item, size);
    let label = [&item["value"]]
        .into_iter()
        .chain(list(&item["values"]))
        .map(text)
        .collect::<String>();
    match middle(item) {
        // An arrow's circle may be a pill of several cells.
        Some(at) if item["lines"].is_array() => {
            let length = |kind: HouseKind| (cells.lines() & kind.houses()).len() as f32 - 0.2;
            all.extend((!cells.is_empty()).then(|| SetterDrawing {
                width: scaled(length(HouseKind::Column), 1.0),
                height: scaled(length(HouseKind::Row), 1.0),
                color: Some(GRAY),
                ..SetterDrawing::new(DrawingKind::Circle, [at])
            }));
        }
        Some(_) if cells.len() > 2 && label.is_empty() => drawings::shade(&mut all, cells, GRAY),
        Some(at) => {
            let diameter = if cells.len() == 1 { 0.8 } else { 0.4 };
            all.extend(
                (!cells.is_empty() || label.is_empty()).then(|| SetterDrawing {
                    width: diameter,
                    height: diameter,
                    color: Some(Rgb::BLACK),
                    fill: Some(Rgb::WHITE),
                    ..SetterDrawing::new(DrawingKind::Circle, [at])
                }),
            );
            all.extend(written(label, at, 0.3, None));
        }
        None => {}
    }
    all
}

/// Those of an item's cells that lie in the grid.
pub(super) fn cells_of(item: &Value, size: Size) -> Cells {
    let names = list(&item["cells"]).iter().chain([&item["cell"]]);
    Cells::from_iter(names.filter_map(|name| Cell::parse(name.as_str()?))) & size.cells()
}

fn color_name(color: Option<Rgb>) -> Value {
    color
        .map_or("#00000000".to_owned(), |color| ColorName(color).into())
        .into()
}

/// The items that draw it, each with its key. Shading is written with the cells instead.
pub(super) fn write(drawing: &SetterDrawing) -> Vec<(&'static str, Value)> {
    let names = |spots: &[Spot]| Value::from_iter(spots.iter().copied().map(spot_name));
    let (color, fill) = (color_name(drawing.color), color_name(drawing.fill));
    let line = |spots: &[Spot]| json!({"lines": [names(spots)], "outlineC": color, "width": rounded(drawing.width / LINE_UNIT)});
    // The middle of an edge or of a corner is given by the cells round it.
    let (row, column) = drawing.start();
    let around = |at: f32| {
        if at.fract().abs() == 0.5 {
            vec![at - 0.5, at + 0.5]
        } else {
            vec![at]
        }
    };
    let cells = around(row)
        .into_iter()
        .flat_map(|row| around(column).into_iter().map(move |column| (row, column)));
    let (cells, angle) = (names(&Vec::from_iter(cells)), rounded(drawing.angle));
    let (width, height) = (rounded(drawing.width), rounded(drawing.height));
    let shape = json!({"cells": cells, "baseC": fill, "outlineC": color, "fontC": color, "width": width, "height": height, "angle": angle});
    match drawing.kind {
        DrawingKind::Line | DrawingKind::Arrow => {
            let (mut shaft, head) = (line(&drawing.points), drawing.arrowhead());
            if drawing.fill.is_some() {
                shaft["baseC"] = fill;
            }
            let head = head.map(|corners| {
                shaft[ARROWHEAD] = true.into();
                let mut head = line(&corners);
                head[ORIGIN] = ARROWHEAD.into();
                head
            });
            [shaft]
                .into_iter()
                .chain(head)
                .map(|item| ("line", item))
                .collect()
        }
        DrawingKind::Circle => vec![("circle", shape)],
        DrawingKind::Box => vec![("rectangle", shape)],
        DrawingKind::Text => {
            let size = f64::from(drawing.height / TEXT_UNIT);
            vec![(
                "text",
                json!({"cells": cells, "value": drawing.text, "fontC": color, "size": rounded(size), "angle": angle}),
            )]
        }
        DrawingKind::Cage => {
            vec![(
                "cage",
                json!({"cells": names(&drawing.points), "value": drawing.text, "outlineC": color, "fontC": color, "isDrawing": true}),
            )]
        }
        DrawingKind::Shade => Vec::new(),
    }
}

/// The colors that shade a cell.
pub(super) fn shades_of(cell: Cell, drawings: &[SetterDrawing]) -> Vec<Value> {
    let shades = |it: &&SetterDrawing| {
        it.kind == DrawingKind::Shade && it.points.contains(&SetterDrawing::spot_of(cell))
    };
    drawings
        .iter()
        .filter(shades)
        .map(|it| color_name(it.fill))
        .collect()
}
