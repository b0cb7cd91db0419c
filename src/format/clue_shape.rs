//! The geometry of a clue beyond its list of cells: where an outside sum stands, and where an arrow's line starts.
//! Writing a link and printing a page both need it.

use crate::grid::{Cell, Size};
use crate::rules::{Clue, ClueShape};

/// The position of a sum outside the grid, as of a little killer or a sandwich.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutsidePosition {
    /// From 0, so that -1 is above the grid or to its left.
    pub row: isize,
    pub column: isize,
    /// The step, in rows down and columns right, from this position to the first cell and from each cell to the next.
    pub stride: (isize, isize),
}

impl OutsidePosition {
    /// The strides of diagonals.
    pub const SLANTS: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
    /// The strides of rows and columns.
    pub const STRAIGHTS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

    /// Where the clue's sum can stand: before its first cell, then after its last.
    /// Nowhere if its cells do not run from edge to edge.
    pub fn of(clue: &Clue, size: Size) -> Vec<Self> {
        let strides = match clue.kind.form() {
            ClueShape::Ray => Self::SLANTS,
            ClueShape::Lane => Self::STRAIGHTS,
            _ => return Vec::new(),
        };
        let ends = clue.cells.first().into_iter().chain(clue.cells.last());
        ends.flat_map(|&end| strides.map(|stride| Self::before(end, stride)))
            .filter(|position| position.cell(size, 0).is_none())
            .filter(|position| clue.span() == position.cells(size).into_iter().collect())
            .collect()
    }

    fn before(cell: Cell, stride: (isize, isize)) -> Self {
        let (row, column) = Cell::at(0, 0).stride_to(cell);
        Self {
            row: row - stride.0,
            column: column - stride.1,
            stride,
        }
    }

    /// The cells that the sum points at, as far as the opposite edge.
    pub fn cells(self, size: Size) -> Vec<Cell> {
        (1..).map_while(|steps| self.cell(size, steps)).collect()
    }

    /// The cell that lies `steps` strides away, if that is in the grid.
    fn cell(self, size: Size, steps: isize) -> Option<Cell> {
        let (down, right) = self.stride;
        let cell = Cell::at(0, 0).offset(self.row + steps * down, self.column + steps * right);
        cell.filter(|&cell| size.cells().contains(cell))
    }
}

/// The cells that a line is drawn through. An arrow's starts in the nearest cell of its circle.
pub(crate) fn course(clue: &Clue) -> Vec<Cell> {
    let distance = |cell: &&Cell| {
        let (down, right) = cell.stride_to(*clue.cells.first()?);
        Some(down * down + right * right)
    };
    let start = clue.circle.iter().min_by_key(distance);
    start.into_iter().chain(&clue.cells).copied().collect()
}
