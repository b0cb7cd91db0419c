//! The sums that stand beside a grid: sandwiches, and little killers with their arrows.

use super::clues::chevron;
use super::drawing::{Drawing, StrokeStyle, line, point, polyline};
use super::font::TextStyle;
use super::outline::CELL;
use super::palette::BLACK;
use crate::grid::words;
use crate::rules::look::Graphic;
use crate::rules::{OutsideSum, Rules};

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
const ARROW_STROKE: StrokeStyle = StrokeStyle::solid(BLACK, 1.8).rounded();

/// The sums that are drawn. The others would be unclear, so the rules under the grid list their cells instead.
pub(super) fn drawn_sums(rules: &Rules) -> Vec<OutsideSum<'_>> {
    let mut sums = OutsideSum::place_all(rules.clues(), rules.size());
    sums.retain(|sum| sum.is_clear(rules.size()));
    sums
}

/// The room that [`draw`] needs around the grid.
pub(super) fn margin(rules: &Rules) -> f32 {
    if drawn_sums(rules).is_empty() {
        0.0
    } else {
        MARGIN
    }
}

/// Draws beyond the edges of the grid's drawing.
pub(super) fn draw(grid: &mut Drawing, rules: &Rules) {
    for OutsideSum { clue, position, .. } in drawn_sums(rules) {
        let (down, right) = position.stride;
        let direction = point(right as f32, down as f32);
        let middle = point(position.column as f32 + 0.5, position.row as f32 + 0.5) * CELL;
        // The point where its row, column or diagonal enters the grid.
        let entry = middle + direction * (CELL / 2.0);
        let gap = if clue.kind.look().graphic == (Graphic::Outside { has_arrow: true }) {
            let tip = entry - direction * TIP_GAP;
            let mut arrow = line(entry - direction * TAIL_GAP, tip);
            arrow.extend(polyline(&chevron(tip, direction.unit(), BARB)));
            grid.stroke(arrow, ARROW_STROKE);
            RAY_GAP
        } else {
            SANDWICH_GAP
        };
        let sum = words::join(clue.sum, "");
        grid.center(sum, entry - direction * gap, FONT, BLACK);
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
