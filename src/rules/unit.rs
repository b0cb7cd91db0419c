//! A unit is any set of cells among which no digit repeats: a house, a cage, a thermo, and so on.

use crate::grid::{Cell, Cells, House};
use crate::text::{Noun, Text, ToText};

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
        noun: Noun,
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
        noun: Noun,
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
    pub fn noun(&self) -> Noun {
        match self.name {
            Name::House(house) => house.kind().noun(),
            Name::Clue { noun, .. } => noun,
        }
    }
}

impl ToText for Unit {
    fn to_text(&self) -> Text {
        match self.name {
            Name::House(house) => house.to_text(),
            Name::Clue { noun, number, head } => {
                let head = head.or(self.cells.first());
                match number {
                    Some(number) => tr!("unit-with-sum", number, noun, head),
                    None => tr!("unit-at", noun, head),
                }
            }
        }
    }
}

display_in_tests!(Unit);
