//! One frame of a step: the grid with its colors, marks, links and letters, and numbers for its rows and columns.

use super::digits::{GIVEN, Spacing};
use super::drawing::{Drawing, Segment, StrokeStyle, circle, line, point};
use super::font::TextStyle;
use super::outline::{CELL, corner};
use super::palette::{BLACK, FAINT, GRAY, LINK, WHITE, role_colors};
use super::{board, outside};
use crate::grid::{Candidate, Candidates, Cells, Digits};
use crate::puzzle::Position;
use crate::rules::Rules;
use crate::step::{Frame, Link, Role, Strength};

/// Room for the numbers above and to the left, and for the grid's border on the other sides.
const NUMBER_MARGIN: f32 = 24.0;
const BORDER_MARGIN: f32 = 4.0;
const NUMBER_FONT: TextStyle = TextStyle::regular(13.0);
const BADGE_FONT: TextStyle = TextStyle::bold(10.5);
const BADGE_RADIUS: f32 = 6.0;
const RING_WIDTH: f32 = 1.3;
const LINK_WIDTH: f32 = 2.0;
/// A link curves sideways by this share of its length, so that it misses the marks in line with its ends.
const BOW: f32 = 0.1;
const LEAST_BOW: f32 = 12.0;
const MOST_BOW: f32 = 26.0;
/// For marks so close that their disks would hide a flatter link.
const BOW_BETWEEN_NEIGHBORS: f32 = 20.0;
/// How far along a link its control points lie, from either end.
const HANDLE: f32 = 0.15;
/// In a killer, a cell with more marks than this shows none. So many say little, and would hide the cages.
pub(super) const MOST_MARKS: usize = 5;

pub(super) fn draw(position: &Position, marks: Candidates, frame: &Frame) -> Drawing {
    let mut grid = board::draw(position.rules().drawn(), frame);
    let spacing = Spacing::of(position.rules().drawn());

    spacing.draw_digits(&mut grid, position.values(), position.givens(), |placed| {
        let role = frame.role_of_candidate(placed);
        role.map(|role| role_colors(role).ink)
    });

    let mut marked = frame.marked() & Candidates::of(position.empty(), Digits::ALL);
    let mut plain = marks - marked - Candidates::of(crowded(position, marks, frame), Digits::ALL);
    if let Some(placed) = lone_placement(frame, marked) {
        spacing.draw_digit(&mut grid, placed, GIVEN, role_colors(Role::Placed).ink);
        marked.remove(placed);
        plain -= Candidates::of(placed.cell, Digits::ALL);
    }
    let mut faded = Candidates::NONE;
    if frame.is_spotlit && frame.has_picture() {
        faded = plain - Candidates::of(frame.pictured_cells(), Digits::ALL);
    }
    spacing.draw_marks(&mut grid, faded, FAINT);
    spacing.draw_marks(&mut grid, plain - faded, GRAY);

    for link in &frame.links {
        draw_link(&mut grid, link, spacing);
    }
    for mark in marked.iter() {
        draw_mark(&mut grid, mark, frame.role_of_candidate(mark), spacing);
    }
    for &(cell, letter) in &frame.badges {
        let middle = corner(cell) + spacing.badge;
        grid.fill(circle(middle, BADGE_RADIUS), BLACK);
        grid.center(letter, middle, BADGE_FONT, WHITE);
    }
    numbered(grid, position.rules().drawn())
}

pub(super) const fn stroke_style(strength: Strength) -> StrokeStyle {
    let solid = StrokeStyle::solid(LINK, LINK_WIDTH);
    match strength {
        Strength::Strong => solid,
        Strength::Weak => solid.dashed(3.0 * LINK_WIDTH, 2.0 * LINK_WIDTH),
        Strength::Summed => solid.dashed(LINK_WIDTH, LINK_WIDTH),
    }
}

/// The cells of a killer whose marks are left out.
fn crowded(position: &Position, marks: Candidates, frame: &Frame) -> Cells {
    if position.cages().is_empty() || !frame.is_spotlit {
        return Cells::NONE;
    }
    // A frame that only adds up cells has no use for their marks.
    let watched = if frame.marks_premises() {
        frame.pictured_cells()
    } else {
        frame.marked().cells()
    };
    (!watched).filter(|cell| marks.in_cell(cell).len() > MOST_MARKS)
}

/// The digit that the frame places, if it can be drawn large without hiding a part of the argument.
fn lone_placement(frame: &Frame, marked: Candidates) -> Option<Candidate> {
    let is_placed = |mark: &Candidate| frame.role_of_candidate(*mark) == Some(Role::Placed);
    let placed = marked.iter().find(is_placed)?;
    let is_alone = marked.in_cell(placed.cell).len() == 1 && !frame.linked().contains(placed);
    is_alone.then_some(placed)
}

/// A mark with no role is the end of a link.
fn draw_mark(grid: &mut Drawing, mark: Candidate, role: Option<Role>, spacing: Spacing) {
    let middle = spacing.position_of(mark);
    let radius = spacing.radius();
    let font = TextStyle::bold(spacing.font.size);
    let (background, ring) = match role {
        None => (WHITE, Some(LINK)),
        Some(role @ Role::Removed) => (WHITE, Some(role_colors(role).ink)),
        Some(role @ Role::Placed) => (role_colors(role).disk, Some(role_colors(role).ink)),
        Some(role) => (role_colors(role).disk, None),
    };
    grid.fill(circle(middle, radius), background);
    grid.center(mark.digit, middle, font, BLACK);
    if let Some(color) = ring {
        let mut path = circle(middle, radius);
        if role == Some(Role::Removed) {
            let reach = point(radius, radius) * std::f32::consts::FRAC_1_SQRT_2;
            path.extend(line(middle - reach, middle + reach));
        }
        grid.stroke(path, StrokeStyle::solid(color, RING_WIDTH));
    }
}

/// Draws a link between the nearest marks of its two ends.
fn draw_link(grid: &mut Drawing, link: &Link, spacing: Spacing) {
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
    let bow = span.turned() * (depth / length);
    let curve =
        [span * HANDLE + bow, span * (1.0 - HANDLE) + bow, span].map(|offset| from + offset);
    let path = vec![Segment::Move(from), Segment::Curve(curve)];
    grid.stroke(path, stroke_style(link.strength));
}

fn numbered(grid: Drawing, rules: &Rules) -> Drawing {
    let grid = outside::framed(grid, rules);
    let start = NUMBER_MARGIN + outside::margin(rules);
    let origin = point(NUMBER_MARGIN, NUMBER_MARGIN);
    let mut drawing = Drawing::new(origin + grid.size + point(BORDER_MARGIN, BORDER_MARGIN));
    for n in 1..=rules.size().side() {
        let along = start + (n as f32 - 0.5) * CELL;
        let aside = NUMBER_MARGIN / 2.0 - 1.0;
        drawing.center(format!("c{n}"), point(along, aside), NUMBER_FONT, GRAY);
        drawing.center(format!("r{n}"), point(aside, along), NUMBER_FONT, GRAY);
    }
    drawing.inset(grid, origin, 1.0);
    drawing
}
