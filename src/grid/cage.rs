//! Cages, and the sums that follow from them.

use std::fmt;

use super::{Cell, Cells, PerCell, Values, words};

/// Cells whose digits differ and, if there is a sum, add up to it.
///
/// Shown as "the 17 cage at r1c1", by the cell that carries its sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cage {
    pub sum: Option<u8>,
    pub cells: Cells,
}

impl Cage {
    /// The cells that each cell sees: those of its houses and of its cage.
    pub fn peers(cages: &[Self]) -> PerCell<Cells> {
        let mut peers = PerCell::from_fn(Cell::house_peers);
        for cage in cages {
            for cell in cage.cells {
                peers[cell] |= cage.cells - cell;
            }
        }
        peers
    }

    pub fn as_sum(&self) -> Option<Sum> {
        Some(Sum::new(self.cells, self.sum?.into()))
    }
}

impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let head = words::and(self.cells.first());
        match self.sum {
            Some(sum) => write!(f, "the {sum} cage at {head}"),
            None => write!(f, "the cage at {head}"),
        }
    }
}

/// The digits of `cells`, less those of `minus`, make `total`. Digits may repeat where cells do not see each other.
///
/// Shown as "r1c1 + r1c2 - r4c1 = 7".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sum {
    pub cells: Cells,
    pub minus: Cells,
    pub total: i32,
}

impl Sum {
    pub const fn new(cells: Cells, total: i32) -> Self {
        Self {
            cells,
            minus: Cells::NONE,
            total,
        }
    }

    pub fn holds_in(&self, solution: &Values) -> bool {
        solution.sum_of(self.cells) - solution.sum_of(self.minus) == self.total
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&words::join(self.cells, " + "))?;
        for cell in self.minus {
            write!(f, " - {cell}")?;
        }
        write!(f, " = {}", self.total)
    }
}
