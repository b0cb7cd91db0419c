//! Draws the clues inside a grid, each from its [`Graphic`]. The graphics differ in shape, so none depends on color.

use super::board::Board;
use super::font::TextStyle;
use super::outline::{CELL, center};
use super::palette::Palette;
use super::shapes::{
    Color, Drawing, Path, Point, Shape, StrokeStyle, circle, pill, point, polygon, polyline,
    rectangle,
};
use crate::grid::Cell;
use crate::rules::Clue;
use crate::rules::look::{EdgeMark, Graphic, LineEnds, LineStyle, Look};
use crate::text::{self, Text};

/// How much of its color a clue keeps if it plays no part in the hint being shown.
const IDLE_PERCENT: u16 = 50;

const BULB_RADIUS: f32 = 23.0;
const RING_RADIUS: f32 = 24.5;
const DIAMOND_RADIUS: f32 = 28.0;
/// How far an arrow runs past the middle of its last cell, so that a digit there does not hide its head.
const ARROW_REACH: f32 = 21.0;
const ARROW_BARB: f32 = 7.0;

const PARITY_RADIUS: f32 = 20.0;

const DOT_RADIUS: f32 = 6.5;
const NUMBERED_DOT_RADIUS: f32 = 9.5;
const CORNER_RADIUS: f32 = 16.5;
/// For the number in a dot, and the digits on a corner.
const SMALL_NUMERAL: TextStyle = TextStyle::bold(14.0);
const NUMERAL: TextStyle = TextStyle::bold(17.0);
/// The radius of the blank disk that hides the grid's line behind a letter, and behind a sign.
const CLEARING_RADIUS: f32 = 8.5;
const SIGN_CLEARING_RADIUS: f32 = 11.5;
/// How far a sign reaches from its middle. It is flat, so that one that points down is not taken for a V.
const SIGN_DEPTH: f32 = 3.0;
const SIGN_SPREAD: f32 = 8.0;

/// What lies under the grid's lines, from the bottom up. Wider shapes come first, so that none hides another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    BroadLine,
    Square,
    Disk,
    HollowLine,
    HollowLineCore,
    SolidLine,
    DottedLine,
    ThinLine,
}

/// How the rules under a grid describe a graphic, unless its shape speaks for itself.
pub(crate) fn description(graphic: Graphic) -> Option<Text> {
    match (graphic, graphic.line_style()) {
        (Graphic::Disk, _) => Some(tr!("look-gray-disk")),
        (Graphic::Square, _) => Some(tr!("look-gray-square")),
        (_, Some(LineStyle::Solid)) => Some(tr!("look-solid-line")),
        (_, Some(LineStyle::Hollow(_))) => Some(tr!("look-hollow-line")),
        (_, Some(LineStyle::Dotted)) => Some(tr!("look-dotted-line")),
        (_, Some(LineStyle::Dashed)) => Some(tr!("look-dashed-line")),
        (_, Some(LineStyle::Beaded)) => Some(tr!("look-beaded-line")),
        _ => None,
    }
}

/// Does its drawing show which cells it has? Not if its line jumps over cells, or its circle is not a pill.
pub(crate) fn is_traceable(clue: &Clue) -> bool {
    let touches = |(down, right): (isize, isize)| down.abs() <= 1 && right.abs() <= 1;
    strides(&clue.line_cells()).all(touches) && is_pill(&clue.circle)
}

/// Do the cells run from left to right or from top to bottom, so that they read as a number?
fn is_pill(cells: &[Cell]) -> bool {
    strides(cells).all(|stride| stride == (0, 1)) || strides(cells).all(|stride| stride == (1, 0))
}

fn strides(cells: &[Cell]) -> impl Iterator<Item = (isize, isize)> {
    cells.windows(2).map(|pair| pair[0].stride_to(pair[1]))
}

/// Draws the lines, and the odd and even cells. These go under the grid's lines.
pub(super) fn draw_beneath(drawing: &mut Drawing, board: &Board, palette: &Palette) {
    let idle = board.idle();
    let mut shapes = Vec::new();
    for clue in board.shown_clues() {
        let percent = if clue.span().is_subset(idle) {
            IDLE_PERCENT
        } else {
            100
        };
        for (layer, mut shape) in shapes_beneath(clue, palette) {
            if let Shape::Fill(_, color) | Shape::Stroke(_, StrokeStyle { color, .. }) = &mut shape
            {
                *color = color.over(palette.paper, percent);
            }
            shapes.push((layer, shape));
        }
    }
    shapes.sort_by_key(|&(layer, _)| layer);
    for (_, shape) in shapes {
        drawing.shapes.push(shape);
    }
}

fn shapes_beneath(clue: &Clue, palette: &Palette) -> Vec<(Layer, Shape)> {
    let Some(start) = clue.path().next().map(center) else {
        return Vec::new();
    };
    let look = clue.kind.look();
    let outlined = |layer, path: Path| {
        let fill = Shape::Fill(path.clone(), palette.shade(look, 18));
        let rim = StrokeStyle::solid(palette.shade(look, 45), 1.2);
        vec![(layer, fill), (layer, Shape::Stroke(path, rim))]
    };
    let half = point(PARITY_RADIUS, PARITY_RADIUS);
    match look.graphic {
        Graphic::Disk => outlined(Layer::Disk, circle(start, PARITY_RADIUS)),
        Graphic::Square => outlined(Layer::Square, rectangle(start - half, half * 2.0)),
        Graphic::Line {
            style,
            ends,
            print_color,
        } => {
            let path = line_path(clue, ends);
            let mut shapes = Vec::new();
            for (layer, stroke) in strokes(style, print_color, look, palette) {
                if ends == LineEnds::Bulb {
                    shapes.push((layer, Shape::Fill(circle(start, BULB_RADIUS), stroke.color)));
                }
                shapes.push((layer, Shape::Stroke(path.clone(), stroke)));
            }
            shapes
        }
        _ => Vec::new(),
    }
}

/// On a screen, a line is a tint of its color: the thinner, the stronger. Marks must stay legible on it.
fn strokes(
    style: LineStyle,
    print_color: u32,
    look: Look,
    palette: &Palette,
) -> Vec<(Layer, StrokeStyle)> {
    let stroke = |printed, percent, width| {
        let color = palette.tint(look, percent).unwrap_or(Color(printed));
        StrokeStyle::solid(color, width).rounded()
    };
    let line = |percent, width| stroke(print_color, percent, width);
    match style {
        LineStyle::Broad => vec![(Layer::BroadLine, line(27, 17.0))],
        LineStyle::Hollow(core) => vec![
            (Layer::HollowLine, line(55, 13.0)),
            (Layer::HollowLineCore, stroke(core, 22, 10.0)),
        ],
        LineStyle::Solid => vec![(Layer::SolidLine, line(45, 6.0))],
        LineStyle::Dotted => vec![(Layer::DottedLine, line(36, 6.5).dashed(0.1, 9.9))],
        LineStyle::Dashed => vec![(Layer::SolidLine, line(45, 7.0).dashed(11.0, 11.0))],
        LineStyle::Beaded => vec![
            (Layer::SolidLine, line(45, 4.0)),
            (Layer::DottedLine, line(45, 12.0).dashed(0.1, 19.9)),
        ],
        LineStyle::Thin => vec![(Layer::ThinLine, line(60, 2.2))],
    }
}

/// A line with its rings and its arrowhead. It stops at the rim of a ring.
fn line_path(clue: &Clue, ends: LineEnds) -> Path {
    let mut points = centers(&clue.line_cells());
    let (&[first, second, ..], &[.., before, last]) = (&points[..], &points[..]) else {
        return Path::new();
    };
    let direction = (last - before).unit();
    let start_on_rim = first + (second - first).unit() * RING_RADIUS;
    let mut at_ends = Path::new();
    match ends {
        LineEnds::Plain | LineEnds::Bulb => {}
        LineEnds::Rings => {
            points[0] = start_on_rim;
            points.pop();
            points.push(last - direction * RING_RADIUS);
            at_ends = [first, last].map(|at| circle(at, RING_RADIUS)).concat();
        }
        LineEnds::Diamonds => {
            let to_rim = |along: Point| along * (DIAMOND_RADIUS / (along.x.abs() + along.y.abs()));
            let corners =
                [0.0, 90.0, 180.0, 270.0].map(|angle| point(DIAMOND_RADIUS, 0.0).rotated(angle));
            points[0] = first + to_rim(second - first);
            points.pop();
            points.push(last - to_rim(direction));
            at_ends = [first, last]
                .map(|at| polygon(&corners.map(|corner| at + corner)))
                .concat();
        }
        LineEnds::Arrow => {
            let tip = last + direction * ARROW_REACH;
            points[0] = start_on_rim;
            points.push(tip);
            at_ends = polyline(&chevron(tip, direction, ARROW_BARB));
            match &centers(&clue.circle)[..] {
                &[from, .., to] if is_pill(&clue.circle) => {
                    at_ends.extend(pill(from, to, RING_RADIUS))
                }
                apart => at_ends.extend(apart.iter().flat_map(|&at| circle(at, RING_RADIUS))),
            }
        }
    }
    [polyline(&points), at_ends].concat()
}

fn centers(cells: &[Cell]) -> Vec<Point> {
    cells.iter().copied().map(center).collect()
}

/// The corners of a `>` that points along `direction`.
pub(super) fn chevron(tip: Point, direction: Point, barb: f32) -> [Point; 3] {
    let back = tip - direction * (barb * 1.2);
    let aside = direction.turned() * (barb * 0.8);
    [back + aside, tip, back - aside]
}

/// Draws the marks that lie on the grid's lines. Clues that share an edge stand side by side along it.
pub(super) fn draw_edges(drawing: &mut Drawing, board: &Board, palette: &Palette) {
    for clue in board
        .shown_clues()
        .filter(|clue| clue.kind.look().graphic == Graphic::Corner)
    {
        draw_on_corner(drawing, clue, palette);
    }
    let is_on_edge = |clue: &&Clue| matches!(clue.kind.look().graphic, Graphic::Edge(_));
    let on_edges = board.shown_clues().filter(is_on_edge);
    for clue in on_edges.clone() {
        let [from, to] = centers(&clue.cells)[..] else {
            continue;
        };
        let sharing = on_edges.clone().filter(|it| it.span() == clue.span());
        let mut kinds: Vec<_> = sharing.map(|other| other.kind).collect();
        kinds.sort();
        kinds.dedup();
        let place = kinds.iter().filter(|&&kind| kind < clue.kind).count() as f32;
        let shift = CELL * ((place + 1.0) / (kinds.len() as f32 + 1.0) - 0.5);
        let direction = (to - from).unit();
        let middle = (from + to) * 0.5 + point(direction.y.abs(), direction.x.abs()) * shift;
        draw_on_edge(drawing, clue, middle, direction, palette);
    }
}

/// More than two digits take two rows.
fn draw_on_corner(drawing: &mut Drawing, clue: &Clue, palette: &Palette) {
    let middle = centers(&clue.cells)
        .into_iter()
        .fold(point(0.0, 0.0), |sum, at| sum + at * 0.25);
    drawing.fill(circle(middle, CORNER_RADIUS), palette.paper);
    drawing.stroke(
        circle(middle, CORNER_RADIUS),
        StrokeStyle::solid(palette.given, 1.4),
    );
    let rows = clue.digits.chunks(2);
    let top = (1.0 - rows.len() as f32) / 2.0;
    for (n, row) in rows.enumerate() {
        let at = middle + point(0.0, (top + n as f32) * 12.5);
        drawing.center(text::join(row, ""), at, SMALL_NUMERAL, palette.given);
    }
}

/// `direction` leads from the clue's first cell to its second.
fn draw_on_edge(
    drawing: &mut Drawing,
    clue: &Clue,
    middle: Point,
    direction: Point,
    palette: &Palette,
) {
    let (ink, paper) = (palette.given, palette.paper);
    let look = clue.kind.look();
    let radius = clue.number.map_or(DOT_RADIUS, |_| NUMBERED_DOT_RADIUS);
    let mut dot = |color, numeral| {
        drawing.fill(circle(middle, radius), color);
        drawing.stroke(circle(middle, radius), StrokeStyle::solid(ink, 1.4));
        drawing.center(clue.label(), middle, SMALL_NUMERAL, numeral);
    };
    match look.graphic {
        Graphic::Edge(EdgeMark::WhiteDot | EdgeMark::WhiteNumber) => {
            dot(Color::WHITE, Color::BLACK)
        }
        Graphic::Edge(EdgeMark::BlackDot | EdgeMark::BlackNumber) => {
            dot(Color::BLACK, Color::WHITE)
        }
        Graphic::Edge(EdgeMark::Chevron) => {
            drawing.fill(circle(middle, SIGN_CLEARING_RADIUS), paper);
            let (depth, spread) = (direction * SIGN_DEPTH, direction.turned() * SIGN_SPREAD);
            let corners = [spread - depth, depth, (spread + depth) * -1.0];
            let path = polyline(&corners.map(|corner| middle + corner));
            drawing.stroke(path, StrokeStyle::solid(ink, 1.8).rounded());
        }
        _ => {
            drawing.fill(circle(middle, CLEARING_RADIUS), paper);
            drawing.center(look.symbol, middle, NUMERAL, ink);
        }
    }
}
