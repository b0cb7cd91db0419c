//! Where cells lie in a drawing, and the line around a set of them.

use super::shapes::{Path, Point, point, polygon};
use crate::grid::{Cell, Cells};

/// The side of a cell. A grid is drawn at this size, and scaled to its place.
pub(crate) const CELL: f32 = 60.0;
const HALF: f32 = CELL / 2.0;
const RIGHT: Point = point(1.0, 0.0);
const UP: Point = point(0.0, -1.0);

/// The top left corner of a cell.
pub(crate) fn corner(cell: Cell) -> Point {
    point(cell.column().number() as f32, cell.row().number() as f32) * CELL
}

pub(crate) fn center(cell: Cell) -> Point {
    corner(cell) + point(HALF, HALF)
}

/// A closed line around each piece and each hole, that runs `inset` inside the cells.
pub(crate) fn outline(cells: Cells, inset: f32) -> Path {
    let beside = |cell: Cell, direction: Point| {
        let other = cell.offset(direction.y as isize, direction.x as isize);
        other.filter(|&other| cells.contains(other))
    };
    let mut path = Path::new();
    // Every such line runs along the top of some cell.
    let mut tops = cells.filter(|cell| beside(cell, UP).is_none());
    while let Some(start) = tops.first() {
        let mut corners = Vec::new();
        let mut cell = start;
        let mut ahead = RIGHT;
        // Walks along the edge, with the outside on its left.
        loop {
            if ahead == RIGHT {
                tops.remove(cell);
            }
            let left = ahead.turned() * -1.0;
            let on_edge = center(cell) + left * (HALF - inset);
            match (beside(cell, ahead), beside(cell, ahead + left)) {
                (None, _) => {
                    corners.push(on_edge + ahead * (HALF - inset));
                    ahead = ahead.turned();
                }
                (Some(_), Some(around)) => {
                    corners.push(on_edge + ahead * (HALF + inset));
                    cell = around;
                    ahead = left;
                }
                (Some(next), None) => cell = next,
            }
            if cell == start && ahead == RIGHT {
                break;
            }
        }
        path.extend(polygon(&corners));
    }
    path
}

/// The parts of a set whose cells share edges, in reading order.
pub(crate) fn pieces(cells: Cells) -> impl Iterator<Item = Cells> {
    let mut rest = cells;
    std::iter::from_fn(move || {
        let piece = rest.connected_to(rest.first()?);
        rest -= piece;
        Some(piece)
    })
}
