//! The lines of a hint: rays from the digits that rule cells out, an argument's diagonals, and links.

use super::board::Board;
use super::clues::chevron;
use super::digits::Spacing;
use super::outline::{CELL, center};
use super::palette::Palette;
use super::shapes::{Drawing, Point, Segment, StrokeStyle, line, polyline};
use crate::grid::{Cell, Cells};
use crate::step::{Link, Role, Strength};

const RAY_WIDTH: f32 = 3.0;
/// A ray keeps this far from the middle of a digit.
const RAY_GAP: f32 = 17.0;
const RAY_BARB: f32 = 7.5;
const LINK_WIDTH: f32 = 2.4;
/// A link curves sideways by this share of its length, so that it misses the marks in line with its ends.
const BOW: f32 = 0.1;
const LEAST_BOW: f32 = 12.0;
const MOST_BOW: f32 = 26.0;
/// For marks so close that their disks would hide a flatter link.
const BOW_BETWEEN_NEIGHBORS: f32 = 20.0;
/// How far along a link its control points lie, from either end.
const HANDLE: f32 = 0.15;

pub(super) fn draw_lines(grid: &mut Drawing, board: &Board, palette: &Palette) {
    let Some(frame) = board.frame else {
        return;
    };
    let spacing = Spacing::of(board);
    for &ends in &frame.rays {
        draw_ray(grid, ends, board.values.filled(), palette);
    }
    for ends in &frame.pairs {
        let [from, to] = ends.map(|end| spacing.position_of(end));
        let color = palette.role(Role::Focus).ink.over(palette.paper, 75);
        grid.stroke(
            line(from, to),
            StrokeStyle::solid(color, RAY_WIDTH).rounded(),
        );
    }
    for link in &frame.links {
        draw_link(grid, link, spacing, palette);
    }
}

/// It has a gap at each digit that it passes, which would otherwise look struck out.
fn draw_ray(grid: &mut Drawing, [from, to]: [Cell; 2], filled: Cells, palette: &Palette) {
    let (start, span) = (center(from), center(to) - center(from));
    let direction = span.unit();
    let distances = filled.iter().map(|cell| center(cell) - start);
    let on_the_way = distances.filter(|&offset| (offset.unit() - direction).length() < 0.01);
    let mut stops: Vec<f32> = on_the_way
        .map(Point::length)
        .filter(|&it| it < span.length())
        .collect();
    stops.sort_by(f32::total_cmp);

    let mut path = vec![Segment::Move(start + direction * RAY_GAP)];
    for stop in stops {
        path.push(Segment::Line(start + direction * (stop - RAY_GAP)));
        path.push(Segment::Move(start + direction * (stop + RAY_GAP)));
    }
    let tip = center(to) + direction * RAY_BARB;
    path.push(Segment::Line(tip));
    path.extend(polyline(&chevron(tip, direction, RAY_BARB)));
    let colors = palette.role(Role::Base);
    let color = colors.ink.over(colors.paper, 60);
    grid.stroke(path, StrokeStyle::solid(color, RAY_WIDTH).rounded());
}

pub(crate) fn link_stroke(strength: Strength, palette: &Palette) -> StrokeStyle {
    let solid = StrokeStyle::solid(palette.links[strength as usize], LINK_WIDTH);
    match strength {
        Strength::Strong => solid,
        Strength::Weak => solid.dashed(3.0 * LINK_WIDTH, 2.0 * LINK_WIDTH),
        Strength::Summed => solid.dashed(LINK_WIDTH, LINK_WIDTH),
    }
}

/// Draws a link between the nearest marks of its two ends.
fn draw_link(grid: &mut Drawing, link: &Link, spacing: Spacing, palette: &Palette) {
    let positions = |end: usize| {
        link.ends[end]
            .iter()
            .map(move |mark| spacing.position_of(mark))
    };
    let pairs = positions(0).flat_map(|from| positions(1).map(move |to| (from, to - from)));
    let Some((from, span)) = pairs.min_by(|one, other| one.1.length().total_cmp(&other.1.length()))
    else {
        return;
    };
    let length = span.length();
    let depth = if length < CELL / 2.0 {
        BOW_BETWEEN_NEIGHBORS
    } else {
        (length * BOW).clamp(LEAST_BOW, MOST_BOW)
    };
    // It curves toward the middle of the grid, so that it never leaves the picture.
    let bows = [1.0, -1.0].map(|side| span.turned() * (side * depth / length));
    let off_middle = |bow: Point| (from + span * 0.5 + bow - grid.size * 0.5).length();
    let bow = bows[usize::from(off_middle(bows[1]) < off_middle(bows[0]))];
    let curve =
        [span * HANDLE + bow, span * (1.0 - HANDLE) + bow, span].map(|offset| from + offset);
    let path = vec![Segment::Move(from), Segment::Curve(curve)];
    grid.stroke(path, link_stroke(link.strength, palette));
}
