//! The sums that stand beside a grid: sandwiches, and little killers with their arrows.

use super::clues::chevron;
use super::drawing::{Drawing, StrokeStyle, line, point, polyline};
use super::font::TextStyle;
use super::outline::CELL;
use super::palette::BLACK;
use crate::format::clue_shape::OutsidePosition;
use crate::grid::words;
use crate::rules::{Clue, ClueShape, Rules};

/// The room that they take on every side.
const MARGIN: f32 = 44.0;
const FONT: TextStyle = TextStyle::bold(22.0);
/// From the grid's edge to the middle of a sum.
const SANDWICH_GAP: f32 = 21.0;
const RAY_GAP: f32 = 29.0;
/// From the grid's edge to the ends of a little arrow.
const TAIL_GAP: f32 = 16.0;
const TIP_GAP: f32 = 4.5;
const BARB: f32 = 5.5;
const PEN: StrokeStyle = StrokeStyle::solid(BLACK, 1.8).rounded();

/// Each sum with the first of its places that is free, if there is one.
pub(super) fn places(rules: &Rules) -> Vec<(&Clue, Option<OutsidePosition>)> {
    let mut placed: Vec<(&Clue, Option<OutsidePosition>)> = Vec::new();
    for clue in rules
        .clues()
        .iter()
        .filter(|clue| clue.kind.form().has_sum())
    {
        let is_free = |post: &OutsidePosition| {
            let mut taken = placed.iter().filter_map(|&(_, post)| post);
            taken.all(|other| (other.row, other.column) != (post.row, post.column))
        };
        let post = OutsidePosition::of(clue, rules.size())
            .into_iter()
            .find(is_free);
        placed.push((clue, post));
    }
    placed
}

/// The room that [`draw`] needs around the grid.
pub(super) fn margin(rules: &Rules) -> f32 {
    if places(rules).iter().any(|(_, post)| post.is_some()) {
        MARGIN
    } else {
        0.0
    }
}

/// Draws beyond the edges of the grid's drawing.
pub(super) fn draw(grid: &mut Drawing, rules: &Rules) {
    for (clue, post) in places(rules) {
        let Some(OutsidePosition {
            row,
            column,
            stride: (down, right),
        }) = post
        else {
            continue;
        };
        let way = point(right as f32, down as f32);
        let middle = point(column as f32 + 0.5, row as f32 + 0.5) * CELL;
        // Where its line of sight enters the grid.
        let entry = middle + way * (CELL / 2.0);
        let gap = if clue.kind.form() == ClueShape::Ray {
            let tip = entry - way * TIP_GAP;
            let mut arrow = line(entry - way * TAIL_GAP, tip);
            arrow.extend(polyline(&chevron(tip, way.unit(), BARB)));
            grid.stroke(arrow, PEN);
            RAY_GAP
        } else {
            SANDWICH_GAP
        };
        grid.center(words::join(clue.sum, ""), entry - way * gap, FONT, BLACK);
    }
}

/// The grid within its margin.
pub(super) fn framed(grid: Drawing, rules: &Rules) -> Drawing {
    let margin = margin(rules);
    if margin == 0.0 {
        return grid;
    }
    let origin = point(margin, margin);
    let mut frame = Drawing::new(grid.size + origin * 2.0);
    frame.inset(grid, origin, 1.0);
    frame
}
