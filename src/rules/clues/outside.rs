//! Where an outside sum is written: in the ring of places just beyond the grid's edge.

use super::Clue;
use crate::grid::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutsidePosition {
    /// From -1, which is above the grid, to the grid's side, which is below it.
    pub row: isize,
    pub column: isize,
    /// The rows down and the columns right from here to the first cell, and from each cell to the next.
    pub stride: (isize, isize),
}

impl OutsidePosition {
    /// The cells that a sum at this position points along, up to the far edge.
    pub fn cells(self, size: Size) -> Vec<Cell> {
        let (down, right) = self.stride;
        let cell = |steps: isize| {
            let cell = Cell::at(0, 0).offset(self.row + steps * down, self.column + steps * right);
            cell.filter(|&cell| size.cells().contains(cell))
        };
        (1..).map_while(cell).collect()
    }

    /// Goes back from `cell`, against `stride`, until it is off the grid. Also returns how many steps that took.
    fn behind(cell: Cell, stride: (isize, isize), size: Size) -> (Self, usize) {
        let (mut row, mut column) = Cell::at(0, 0).stride_to(cell);
        let grid = 0..size.side() as isize;
        let mut distance = 0;
        while grid.contains(&row) && grid.contains(&column) {
            row -= stride.0.signum();
            column -= stride.1.signum();
            distance += 1;
        }
        let position = Self {
            row,
            column,
            stride,
        };
        (position, distance)
    }
}

/// A clue's sum, and where it is written.
#[derive(Clone, Copy)]
pub(crate) struct OutsideSum<'a> {
    pub clue: &'a Clue,
    pub position: OutsidePosition,
    /// An earlier sum has the same place.
    is_crowded: bool,
}

impl<'a> OutsideSum<'a> {
    /// Places each sum before its first cell. One that reads the same from either end goes after its last cell if that
    /// is nearer the edge, or if the first place is taken.
    pub fn place_all(clues: &'a [Clue], size: Size) -> Vec<Self> {
        let mut sums: Vec<Self> = Vec::new();
        for clue in clues
            .iter()
            .filter(|clue| clue.kind.shape().is_outside() && !clue.is_from_drawing)
        {
            let (Some(&first), Some(&last)) = (clue.cells.first(), clue.cells.last()) else {
                continue;
            };
            let (down, right) = match clue.steps().next() {
                Some([from, to]) => from.stride_to(to),
                None => across_corner(first, size),
            };
            let ends = [(first, (down, right)), (last, (-down, -right))].map(|(cell, stride)| {
                let (position, distance) = OutsidePosition::behind(cell, stride, size);
                let mut taken = sums.iter().map(|sum| sum.position);
                let is_crowded =
                    taken.any(|at| (at.row, at.column) == (position.row, position.column));
                ((distance, is_crowded), position)
            });
            let choices = if clue.kind.rule().meaning.is_read_from_its_sum {
                1
            } else {
                2
            };
            let best = ends.into_iter().take(choices).min_by_key(|&(cost, _)| cost);
            sums.extend(best.map(|((_, is_crowded), position)| Self {
                clue,
                position,
                is_crowded,
            }));
        }
        sums
    }

    /// Does its position alone show its cells? Not if it shares the position, or stops short of an edge of the grid.
    pub fn is_clear(&self, size: Size) -> bool {
        !self.is_crowded && self.position.cells(size).len() == self.clue.cells.len()
    }
}

/// The direction of a diagonal of one cell, which only cuts a corner of the grid.
fn across_corner(cell: Cell, size: Size) -> (isize, isize) {
    let inward = |n: usize| if n < size.side() / 2 { 1 } else { -1 };
    (inward(cell.row().number()), -inward(cell.column().number()))
}
