//! The sums that stand beside a grid: sandwiches, X-sums, and little killers with their arrows.

use super::board::Board;
use super::clues::chevron;
use super::font::TextStyle;
use super::outline::CELL;
use super::palette::Palette;
use super::shapes::{Drawing, Point, StrokeStyle, circle, line, point, polyline};
use crate::rules::OutsideSum;
use crate::rules::look::{Graphic, OutsideMark};

/// The room that they take on a side that has any.
const MARGIN: f32 = 44.0;
const FONT: TextStyle = TextStyle::bold(22.0);
/// From the grid's edge to the middle of a sum.
const SANDWICH_GAP: f32 = 21.0;
const RING_RADIUS: f32 = 17.5;
const RAY_GAP: f32 = 29.0;
/// From the grid's edge to the ends of a little arrow.
const TAIL_GAP: f32 = 16.0;
const TIP_GAP: f32 = 4.5;
const BARB: f32 = 5.5;
const ARROW_WIDTH: f32 = 1.8;

/// The sums that are drawn. The others would be unclear, so the rules under the grid list their cells instead.
pub(crate) fn drawn_sums<'a>(board: &Board<'a>) -> Vec<OutsideSum<'a>> {
    let mut sums = OutsideSum::place_all(board.clues, board.size);
    sums.retain(|sum| sum.is_clear(board.size));
    sums
}

/// The room that [`draw`] needs at the left and the top, and at the right and the bottom.
pub(super) fn margins(board: &Board) -> [Point; 2] {
    let sums = drawn_sums(board);
    let margin = |is_used: bool| if is_used { MARGIN } else { 0.0 };
    [-1, board.size.side() as isize].map(|beyond| {
        let across = sums.iter().any(|sum| sum.position.column == beyond);
        let down = sums.iter().any(|sum| sum.position.row == beyond);
        point(margin(across), margin(down))
    })
}

/// Draws beyond the edges of the grid's drawing.
pub(super) fn draw(grid: &mut Drawing, board: &Board, palette: &Palette) {
    let ink = palette.given;
    for OutsideSum { clue, position, .. } in drawn_sums(board) {
        let (down, right) = position.stride;
        let direction = point(right as f32, down as f32);
        let middle = point(position.column as f32 + 0.5, position.row as f32 + 0.5) * CELL;
        // The point where its row, column or diagonal enters the grid.
        let entry = middle + direction * (CELL / 2.0);
        let gap = if clue.kind.look().graphic == (Graphic::Outside(OutsideMark::Arrow)) {
            let tip = entry - direction * TIP_GAP;
            let mut arrow = line(entry - direction * TAIL_GAP, tip);
            arrow.extend(polyline(&chevron(tip, direction.unit(), BARB)));
            grid.stroke(arrow, StrokeStyle::solid(ink, ARROW_WIDTH).rounded());
            RAY_GAP
        } else {
            SANDWICH_GAP
        };
        let at = entry - direction * gap;
        if clue.kind.look().graphic == Graphic::Outside(OutsideMark::Ring) {
            grid.stroke(circle(at, RING_RADIUS), StrokeStyle::solid(ink, 1.2));
        }
        grid.center(clue.label(), at, FONT, ink);
    }
}
