//! Draws what a setter drew, in the setter's own sizes and colors.

use super::board::Board;
use super::font::TextStyle;
use super::grid::cage_outline;
use super::outline::CELL;
use super::palette::Palette;
use super::shapes::{
    Anchor, Color, Drawing, Path, Point, StrokeStyle, Style, circle, pill, point, polygon,
    polyline, rectangle,
};
use crate::rules::{DrawingKind, Rgb, SetterDrawing, Spot};

const RIM_WIDTH: f32 = 1.6;
/// The room between the outermost drawing and the edge of the figure.
const CLEARANCE: f32 = 3.0;

fn place((row, column): Spot) -> Point {
    point(column - 0.5, row - 0.5) * CELL
}

/// Is it a small shape on the grid's lines, such as a dot?
fn is_badge(item: &SetterDrawing, board: &Board) -> bool {
    item.is_shape() && item.width.min(item.height) < 0.65 && item.cells(board.size).len() > 1
}

/// A badge keeps its exact colors on any paper, since the rules may tell white ones from black ones. So does its text,
/// which must then lie within it.
fn is_exact(shape: &SetterDrawing, board: &Board) -> bool {
    let overflows =
        |text: &SetterDrawing| TextStyle::bold(text.height).width(&text.text) > shape.width;
    let mut texts = board.drawings.iter().filter(|it| it.is_text_on(shape));
    shape.fill.is_some() && is_badge(shape, board) && !texts.any(overflows)
}

/// Draws those that lie under the grid's lines, or else those that lie over them.
pub(super) fn draw(drawing: &mut Drawing, board: &Board, palette: &Palette, is_over: bool) {
    for item in board.drawings {
        if is_over != (item.kind == DrawingKind::Text || is_badge(item, board)) {
            continue;
        }
        let is_exact = board
            .drawings
            .iter()
            .any(|shape| (shape == item || item.is_text_on(shape)) && is_exact(shape, board));
        let paint = |color: Rgb, is_broad| {
            if is_exact {
                Color(color.0)
            } else {
                palette.of_setter(color, is_broad)
            }
        };
        let ink = item
            .color
            .map(|color| paint(color, item.is_line() && item.width > 0.1));
        let path = match item.kind {
            DrawingKind::Text => {
                write(drawing, item, ink.unwrap_or(palette.given));
                continue;
            }
            DrawingKind::Cage => {
                cage_outline(
                    drawing,
                    item.cells(board.size),
                    ink.unwrap_or(palette.cage_line),
                );
                continue;
            }
            DrawingKind::Shade => continue,
            DrawingKind::Circle | DrawingKind::Box => shape(item),
            DrawingKind::Line | DrawingKind::Arrow => {
                let points = Vec::from_iter(item.points.iter().copied().map(place));
                let head = item
                    .arrowhead()
                    .map(|corners| polyline(&corners.map(place)));
                let line = if item.fill.is_some() {
                    polygon
                } else {
                    polyline
                };
                [line(&points), head.unwrap_or_default()].concat()
            }
        };
        if let Some(fill) = item.fill {
            drawing.fill(path.clone(), paint(fill, true));
        }
        // A black dot needs a rim that shows on dark paper.
        let rim = item
            .color
            .map(|rim| palette.of_setter(rim, false))
            .filter(|_| is_exact);
        if let Some(color) = rim.or(ink) {
            let width = if item.is_line() {
                item.width * CELL
            } else {
                RIM_WIDTH
            };
            drawing.stroke(path, StrokeStyle::solid(color, width).rounded());
        }
    }
}

fn shape(item: &SetterDrawing) -> Path {
    let half = point(item.width, item.height) * (CELL / 2.0);
    let radius = half.x.min(half.y);
    let reach = half - point(radius, radius);
    let path = match item.kind {
        DrawingKind::Box => rectangle(half * -1.0, half * 2.0),
        _ if reach.length() == 0.0 => circle(reach, radius),
        _ => pill(reach * -1.0, reach, radius),
    };
    let turn = |at: Point| place(item.start()) + at.rotated(item.angle);
    path.iter().map(|segment| segment.map(turn)).collect()
}

fn write(drawing: &mut Drawing, item: &SetterDrawing, color: Color) {
    let font = TextStyle::bold(item.height * CELL);
    let to_baseline = point(0.0, font.figure_height() / 2.0).rotated(item.angle);
    let style = Style {
        angle: item.angle,
        ..Style::new(font, color, Anchor::Middle)
    };
    drawing.write(&item.text, place(item.start()) + to_baseline, style);
}

/// The room that the drawings need at the left and the top, and at the right and the bottom.
pub(super) fn margins(board: &Board) -> [Point; 2] {
    let side = board.size.side() as f32 * CELL;
    let (mut before, mut after) = (point(0.0, 0.0), point(0.0, 0.0));
    for item in board.drawings {
        let half = match item.kind {
            DrawingKind::Text => {
                let font = TextStyle::bold(item.height * CELL);
                point(font.width(&item.text), font.size) * 0.5
            }
            _ if item.is_line() => point(item.width, item.width) * (CELL / 2.0),
            _ => point(item.width, item.height) * (CELL / 2.0),
        };
        let longest = half.x.max(half.y);
        let half = if item.angle == 0.0 {
            half
        } else {
            point(longest, longest)
        };
        // A text too long for its place is cut off, and does not shrink the grid.
        let half = point(half.x.min(1.5 * CELL), half.y.min(1.5 * CELL));
        let beyond = |length: f32| {
            if length > CLEARANCE {
                length + CLEARANCE
            } else {
                0.0
            }
        };
        for at in item.points.iter().copied().map(place) {
            before = before.max(point(beyond(half.x - at.x), beyond(half.y - at.y)));
            after = after.max(point(
                beyond(at.x + half.x - side),
                beyond(at.y + half.y - side),
            ));
        }
    }
    [before, after]
}
