//! A unit is any set of cells among which no digit repeats: a house, a cage, a thermo, and so on.

use std::fmt;

use crate::grid::{Cell, Cells, House, words};

/// Shown as "row 3", or by its first cell as "the 17 cage at r1c1".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit {
    pub cells: Cells,
    name: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Name {
    House(House),
    Clue {
        noun: &'static str,
        number: Option<u8>,
        head: Option<Cell>,
    },
}

impl Unit {
    pub(super) fn of_house(house: House, cells: Cells) -> Self {
        Self {
            cells,
            name: Name::House(house),
        }
    }

    /// `number` is the one printed on it, if any. It is named after the cell `head`, or else after its first cell.
    pub(super) fn of_clue(
        noun: &'static str,
        number: Option<u8>,
        head: Option<Cell>,
        cells: Cells,
    ) -> Self {
        Self {
            cells,
            name: Name::Clue { noun, number, head },
        }
    }

    pub fn house(&self) -> Option<House> {
        match self.name {
            Name::House(house) => Some(house),
            Name::Clue { .. } => None,
        }
    }

    /// "row" or "cage"
    pub fn noun(&self) -> &'static str {
        match self.name {
            Name::House(house) => house.kind().noun(1),
            Name::Clue { noun, .. } => noun,
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name {
            Name::House(house) => house.fmt(f),
            Name::Clue { noun, number, head } => {
                let number = number.map_or(String::new(), |number| format!("{number} "));
                let head = words::and(head.or(self.cells.first()));
                write!(f, "the {number}{noun} at {head}")
            }
        }
    }
}
