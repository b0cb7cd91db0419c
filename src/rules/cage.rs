//! A killer's cage.

use std::fmt;

use super::constraint::{Conflict, Constraint, Terms};
use super::sum::{Sum, combinations};
use super::unit::Unit;
use crate::grid::{Cells, Size, Values, words};

/// Cells whose digits differ and, if there is a sum, add up to it.
///
/// Shown as "the 17 cage at r1c1", by the cell that carries its sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cage {
    pub sum: Option<u8>,
    pub cells: Cells,
}

impl Cage {
    pub(crate) const STATEMENT: &str = "The digits of a cage differ, and add up to its sum.";

    /// The sum that is printed on it.
    pub fn as_sum(&self) -> Option<Sum> {
        Some(Sum::new(self.cells, self.sum?.into()))
    }

    /// Its sum, printed or not: a cage with a cell for every digit needs none.
    pub fn total(&self, size: Size) -> Option<Sum> {
        match self.as_sum() {
            None if self.cells.len() == size.side() => Some(Sum::new(self.cells, size.total())),
            printed => printed,
        }
    }

    fn as_unit(&self) -> Unit {
        Unit::of_clue(self.terms().noun, self.sum, None, self.cells)
    }

    /// Why its sum can no longer be made.
    fn broken_sum(&self, values: &Values, size: Size) -> Option<String> {
        let sum = i32::from(self.sum?);
        let so_far = values.sum_of(self.cells);
        let placed = values.digits_in(self.cells);
        let open = self.cells.filter(|cell| values[cell].is_none()).len();
        let rests = combinations(size, sum - so_far, open);
        if rests.iter().any(|rest| !rest.intersects(placed)) {
            return None;
        }

        let lacking = sum - so_far;
        let how = if open == 0 {
            format!("adds up to {so_far}")
        } else if combinations(size, sum, self.cells.len()).is_empty() {
            format!(
                "cannot be made in {}",
                words::count(self.cells.len(), "cell")
            )
        } else if lacking <= 0 {
            format!(
                "already has {so_far}, with {} to fill",
                words::count(open, "cell")
            )
        } else if open == 1 {
            format!("needs {lacking} more, and no unused digit makes that")
        } else {
            format!(
                "needs {lacking} more, and no {} unused digits make that",
                words::number(open)
            )
        };
        Some(format!("{self} {how}"))
    }
}

impl Constraint for Cage {
    fn terms(&self) -> Terms {
        Terms {
            rule: "cages",
            noun: "cage",
            peers: "cage-mates",
        }
    }

    fn cells(&self) -> Cells {
        self.cells
    }

    /// The same digits make the same sum.
    fn survives_swap(&self, _: Cells) -> bool {
        true
    }

    fn unit(&self) -> Option<Unit> {
        Some(self.as_unit())
    }

    fn sum(&self, size: Size) -> Option<Sum> {
        self.total(size)
    }

    fn conflicts(&self, values: &Values, size: Size) -> Vec<Conflict> {
        let cells = self.cells;
        let text = self.broken_sum(values, size);
        Vec::from_iter(text.map(|text| Conflict { cells, text }))
    }
}

impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_unit().fmt(f)
    }
}
