//! A killer's cage.

use super::constraint::{Conflict, Constraint};
use super::sum::{Sum, combinations};
use super::unit::Unit;
use crate::grid::{Cells, Size, Values};
use crate::text::{Noun, Text, ToText};

/// Cells whose digits differ and, if there is a sum, add up to it.
///
/// Shown as "the 17 cage at r1c1", by the cell that carries its sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cage {
    pub sum: Option<u8>,
    pub cells: Cells,
}

impl Cage {
    pub(crate) fn statement() -> Text {
        tr!("rule-cage")
    }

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
        Unit::of_clue(Noun::CAGE, self.sum, None, self.cells)
    }

    /// Why its sum can no longer be made.
    fn broken_sum(&self, values: &Values, size: Size) -> Option<Text> {
        let sum = i32::from(self.sum?);
        let so_far = values.sum_of(self.cells);
        let placed = values.digits_in(self.cells);
        let open = self.cells.filter(|cell| values[cell].is_none()).len();
        let rests = combinations(size, sum - so_far, open);
        if rests.iter().any(|rest| !rest.intersects(placed)) {
            return None;
        }

        let lacking = sum - so_far;
        let clue = self;
        Some(if open == 0 {
            tr!("broken-total", clue, total = so_far)
        } else if combinations(size, sum, self.cells.len()).is_empty() {
            tr!("broken-size", clue, count = self.cells.len())
        } else if lacking <= 0 {
            tr!("cage-overfull", clue, so_far, open)
        } else if open == 1 {
            tr!("cage-lacks-one", clue, lacking)
        } else {
            tr!("cage-lacks-several", clue, lacking, open)
        })
    }
}

impl Constraint for Cage {
    fn noun(&self) -> Noun {
        Noun::CAGE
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

impl ToText for Cage {
    fn to_text(&self) -> Text {
        self.as_unit().to_text()
    }
}

display_in_tests!(Cage);
