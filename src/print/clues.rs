//! The clues inside a grid. Each kind has a shape of its own, so that none depends on color.

use super::drawing::{Drawing, Point, StrokeStyle, circle, pill, point, polyline, rectangle};
use super::font::TextStyle;
use super::outline::{CELL, center};
use super::palette::{
    ARROW, BLACK, FAINT, GLASS, PALINDROME, RENBAN, RENBAN_CORE, SHADE, WHISPER, WHITE,
};
use crate::format::clue_shape::course;
use crate::grid::Cell;
use crate::rules::{Clue, ClueKind, ClueShape, Rules};

/// The plain kinds of line with their strokes, the widest first so that none hides another.
const LINES: [(ClueKind, StrokeStyle); 4] = [
    (ClueKind::Renban, StrokeStyle::solid(RENBAN, 13.0).rounded()),
    (
        ClueKind::Renban,
        StrokeStyle::solid(RENBAN_CORE, 10.0).rounded(),
    ),
    (
        ClueKind::Whisper,
        StrokeStyle::solid(WHISPER, 6.0).rounded(),
    ),
    (
        ClueKind::Palindrome,
        StrokeStyle::solid(PALINDROME, 6.5)
            .rounded()
            .dashed(0.1, 9.9),
    ),
];
const THERMO_PEN: StrokeStyle = StrokeStyle::solid(GLASS, 17.0).rounded();
const BULB_RADIUS: f32 = 23.0;

const ARROW_PEN: StrokeStyle = StrokeStyle::solid(ARROW, 2.2).rounded();
const CIRCLE_RADIUS: f32 = 24.5;
/// How far an arrow runs past the middle of its last cell, so that a digit leaves its head in sight.
const ARROW_REACH: f32 = 21.0;
const ARROW_BARB: f32 = 7.0;

const PARITY_RADIUS: f32 = 20.0;
const PARITY_PEN: StrokeStyle = StrokeStyle::solid(FAINT, 1.2);

const DOT_RADIUS: f32 = 6.5;
const DOT_PEN: StrokeStyle = StrokeStyle::solid(BLACK, 1.4);
const NUMERAL: TextStyle = TextStyle::bold(17.0);
/// Of the white disk that clears the grid's line for a letter or a sign.
const CLEARING_RADIUS: f32 = 8.5;
const SIGN_CLEARING_RADIUS: f32 = 11.5;
const SIGN_PEN: StrokeStyle = StrokeStyle::solid(BLACK, 1.8).rounded();
/// From the middle of a sign. It is flat, so that one that points down is not taken for a V.
const SIGN_DEPTH: f32 = 3.0;
const SIGN_SPREAD: f32 = 8.0;

/// How a kind looks, where its rule's statement does not say so.
pub(super) const fn look(kind: ClueKind) -> Option<&'static str> {
    match kind {
        ClueKind::Odd => Some("gray disk"),
        ClueKind::Even => Some("gray square"),
        ClueKind::Whisper => Some("solid line"),
        ClueKind::Renban => Some("hollow line"),
        ClueKind::Palindrome => Some("dotted line"),
        _ => None,
    }
}

/// Can its cells be told from its drawing? Not if a line leaps, or a circle does not read as a number would.
pub(super) fn is_traceable(clue: &Clue) -> bool {
    let touch = |pair: &[Cell]| {
        let (down, right) = pair[0].stride_to(pair[1]);
        down.abs() <= 1 && right.abs() <= 1
    };
    course(clue).windows(2).all(touch) && is_pill(&clue.circle)
}

fn is_pill(cells: &[Cell]) -> bool {
    let runs = |stride| {
        cells
            .windows(2)
            .all(|pair| pair[0].stride_to(pair[1]) == stride)
    };
    runs((0, 1)) || runs((1, 0))
}

/// What lies under the grid's lines.
pub(super) fn draw_beneath(drawing: &mut Drawing, rules: &Rules) {
    let of = |kind| rules.clues().iter().filter(move |clue| clue.kind == kind);
    for thermo in of(ClueKind::Thermo) {
        let points = centers(&thermo.cells);
        drawing.fill(circle(points[0], BULB_RADIUS), GLASS);
        drawing.stroke(polyline(&points), THERMO_PEN);
    }
    for clue in of(ClueKind::Even).chain(of(ClueKind::Odd)) {
        draw_parity(drawing, clue);
    }
    for (kind, stroke_style) in LINES {
        for clue in of(kind) {
            drawing.stroke(polyline(&centers(&clue.cells)), stroke_style);
        }
    }
    for arrow in of(ClueKind::Arrow) {
        draw_arrow(drawing, arrow);
    }
}

fn centers(cells: &[Cell]) -> Vec<Point> {
    cells.iter().copied().map(center).collect()
}

fn draw_parity(drawing: &mut Drawing, clue: &Clue) {
    let half = point(PARITY_RADIUS, PARITY_RADIUS);
    for middle in centers(&clue.cells) {
        let shape = match clue.kind {
            ClueKind::Odd => circle(middle, PARITY_RADIUS),
            _ => rectangle(middle - half, half * 2.0),
        };
        drawing.fill(shape.clone(), SHADE);
        drawing.stroke(shape, PARITY_PEN);
    }
}

fn draw_arrow(drawing: &mut Drawing, clue: &Clue) {
    let mut points = centers(&course(clue));
    let ([first, second, ..], [.., before, last]) = (&points[..], &points[..]) else {
        return;
    };
    let way = (*last - *before).unit();
    let tip = *last + way * ARROW_REACH;
    points[0] = *first + (*second - *first).unit() * CIRCLE_RADIUS;
    points.push(tip);

    let mut path = polyline(&points);
    path.extend(polyline(&chevron(tip, way, ARROW_BARB)));
    let ring = centers(&clue.circle);
    match ring[..] {
        [from, .., to] if is_pill(&clue.circle) => path.extend(pill(from, to, CIRCLE_RADIUS)),
        _ => path.extend(ring.iter().flat_map(|&at| circle(at, CIRCLE_RADIUS))),
    }
    drawing.stroke(path, ARROW_PEN);
}

/// The corners of a `>` that points along `way`.
pub(super) fn chevron(tip: Point, way: Point, barb: f32) -> [Point; 3] {
    let (back, aside) = (tip - way * (barb * 1.2), way.turned() * (barb * 0.8));
    [back + aside, tip, back - aside]
}

/// What lies on the grid's lines. Clues that share an edge stand side by side along it.
pub(super) fn draw_edges(drawing: &mut Drawing, rules: &Rules) {
    let clues = rules.clues().iter();
    let on_edges: Vec<_> = clues
        .filter(|clue| clue.kind.form() == ClueShape::Edge)
        .collect();
    for clue in &on_edges {
        let [from, to] = centers(&clue.cells)[..] else {
            continue;
        };
        let mut kinds: Vec<_> = on_edges
            .iter()
            .filter(|other| other.span() == clue.span())
            .map(|other| other.kind)
            .collect();
        kinds.sort();
        kinds.dedup();
        let place = kinds.iter().filter(|&&kind| kind < clue.kind).count() as f32;
        let shift = CELL * ((place + 1.0) / (kinds.len() as f32 + 1.0) - 0.5);
        let way = (to - from).unit();
        let middle = (from + to) * 0.5 + point(way.y.abs(), way.x.abs()) * shift;
        draw_on_edge(drawing, clue.kind, middle, way);
    }
}

/// `way` leads from the clue's first cell to its second.
fn draw_on_edge(drawing: &mut Drawing, kind: ClueKind, middle: Point, way: Point) {
    match kind {
        ClueKind::WhiteDot | ClueKind::BlackDot => {
            let color = if kind == ClueKind::WhiteDot {
                WHITE
            } else {
                BLACK
            };
            drawing.fill(circle(middle, DOT_RADIUS), color);
            drawing.stroke(circle(middle, DOT_RADIUS), DOT_PEN);
        }
        ClueKind::Greater => {
            drawing.fill(circle(middle, SIGN_CLEARING_RADIUS), WHITE);
            let (depth, spread) = (way * SIGN_DEPTH, way.turned() * SIGN_SPREAD);
            let corners = [spread - depth, depth, (spread + depth) * -1.0];
            drawing.stroke(polyline(&corners.map(|corner| middle + corner)), SIGN_PEN);
        }
        _ => {
            drawing.fill(circle(middle, CLEARING_RADIUS), WHITE);
            drawing.center(kind.id().to_uppercase(), middle, NUMERAL, BLACK);
        }
    }
}
