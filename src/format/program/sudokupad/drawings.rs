//! Reads the lines, arrows, overlays and underlays of SudokuPad's own object.

use serde_json::Value;

use crate::format::json::tree::list;
use crate::format::program::drawings::{
    THIN_LINE, angle, color, measure, scaled, shade, text, written,
};
use crate::grid::Size;
use crate::rules::{DrawingKind, Rgb, SetterDrawing, Spot};

/// Thicknesses and the sizes of text are in pixels of a cell this wide.
const CELL: f32 = 64.0;
const USUAL_TEXT: f32 = 24.0;

/// From the bottom up. `offset` is the rows and columns of padding before the grid.
pub(super) fn read(json: &Value, size: Size, offset: Spot) -> Vec<SetterDrawing> {
    let mut all = Vec::new();
    for item in list(&json["underlays"]) {
        add_shape(&mut all, item, size, offset);
    }
    for (key, kind) in [("arrows", DrawingKind::Arrow), ("lines", DrawingKind::Line)] {
        let lines = list(&json[key]).iter().map(|item| line(kind, item, offset));
        all.extend(lines.filter(|line| line.points.len() > 1 && !is_only_layout(line, size)));
    }
    for item in list(&json["overlays"]) {
        add_shape(&mut all, item, size, offset);
    }
    all
}

/// SudokuPad counts from the grid's top left corner.
fn spot(pair: &Value, (down, right): Spot) -> Option<Spot> {
    let from_corner =
        |value: &Value, offset: f32| Some(scaled(measure(value)? + 0.5 - offset, 1.0));
    from_corner(&pair[0], down).zip(from_corner(&pair[1], right))
}

fn line(kind: DrawingKind, item: &Value, offset: Spot) -> SetterDrawing {
    let points = list(&item["wayPoints"])
        .iter()
        .filter_map(|pair| spot(pair, offset));
    SetterDrawing {
        width: measure(&item["thickness"]).map_or(THIN_LINE, |pixels| scaled(pixels, CELL.recip())),
        color: color(&item["color"]),
        fill: color(&item["fill"]),
        ..SetterDrawing::new(kind, points)
    }
}

/// Is it a line that draws the grid's own border, or one that rubs out the lines of the padding?
fn is_only_layout(line: &SetterDrawing, size: Size) -> bool {
    let is_edge = |at: f32| at == 0.5 || at == size.side() as f32 + 0.5;
    let is_on_border = |step: &[Spot]| {
        (step[0].0 == step[1].0 && is_edge(step[0].0))
            || (step[0].1 == step[1].1 && is_edge(step[0].1))
    };
    let is_blank = [line.color, line.fill]
        .iter()
        .flatten()
        .all(|&color| color == Rgb::WHITE);
    line.points.windows(2).all(is_on_border) || (is_blank && line.path(size).is_empty())
}

fn add_shape(all: &mut Vec<SetterDrawing>, item: &Value, size: Size, offset: Spot) {
    let Some(mut at) = spot(&item["center"], offset) else {
        return;
    };
    let kind = if item["rounded"] == true {
        DrawingKind::Circle
    } else {
        DrawingKind::Box
    };
    let shape = SetterDrawing {
        width: measure(&item["width"]).unwrap_or_default(),
        height: measure(&item["height"]).unwrap_or_default(),
        angle: angle(&item["angle"]),
        color: color(&item["borderColor"]),
        fill: color(&item["backgroundColor"]),
        ..SetterDrawing::new(kind, [at])
    };
    let angle = shape.angle;
    let fills_cells = |middle: f32, length: f32| {
        length.fract() == 0.0 && (middle - length / 2.0 + 0.5).fract() == 0.0
    };
    let is_shading = kind == DrawingKind::Box
        && angle == 0.0
        && fills_cells(at.0, shape.height)
        && fills_cells(at.1, shape.width);
    let cells = shape.cells(size);
    match (shape.fill, shape.color) {
        _ if shape.width * shape.height == 0.0 => {}
        (None, None) => {}
        (Some(fill), rim)
            if is_shading && !cells.is_empty() && rim.is_none_or(|rim| rim == fill) =>
        {
            shade(all, cells, fill)
        }
        _ => all.push(shape),
    }

    let height = scaled(
        measure(&item["fontSize"]).unwrap_or(USUAL_TEXT),
        CELL.recip(),
    );
    if item["dominant-baseline"] == "alphabetic" {
        // The point is then on the text's baseline.
        at.0 = scaled(at.0 - height * 0.36, 1.0);
    }
    let ink = color(&item["textColor"]).or(color(&item["color"]));
    all.extend(
        written(text(&item["text"]), at, height, ink).map(|text| SetterDrawing { angle, ..text }),
    );
}
