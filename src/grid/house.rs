//! Rows, columns and boxes, and sets of them.

use std::fmt;

use super::bits::bit_set;
use super::{Cells, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
}

impl HouseKind {
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    pub const fn houses(self) -> Houses {
        Houses::from_bits(0o777 << (self as usize * 9))
    }

    /// Its letter in JSON and in the forums' shorthand.
    pub const fn letter(self) -> char {
        match self {
            Self::Row => 'r',
            Self::Column => 'c',
            Self::Box => 'b',
        }
    }

    /// "row" or "rows", to agree with `count`.
    pub fn noun(self, count: usize) -> &'static str {
        match self {
            Self::Row => words::agree(count, "row", "rows"),
            Self::Column => words::agree(count, "column", "columns"),
            Self::Box => words::agree(count, "box", "boxes"),
        }
    }
}

/// Shown as "row 3".
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct House(u8);

impl House {
    /// `number` counts from 0.
    pub const fn new(kind: HouseKind, number: usize) -> Self {
        Self::from_index(kind as usize * 9 + number)
    }

    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    /// Rows, then columns, then boxes.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn kind(self) -> HouseKind {
        HouseKind::ALL[self.index() / 9]
    }

    /// Its place among the houses of its kind, from 0.
    pub const fn number(self) -> usize {
        self.index() % 9
    }

    pub const fn cells(self) -> Cells {
        static CELLS: [Cells; 27] = {
            let mut cells = [Cells::NONE; 27];
            let mut n = 0;
            while n < 9 {
                cells[n] = Cells::from_bits(0o777 << (9 * n));
                cells[9 + n] = Cells::from_bits(0o001_001_001_001_001_001_001_001_001 << n);
                cells[18 + n] = Cells::from_bits(0o007_007_007 << (n / 3 * 27 + n % 3 * 3));
                n += 1;
            }
            cells
        };
        CELLS[self.index()]
    }

    /// `r3`, `c3` or `b3`.
    pub fn code(self) -> String {
        format!("{}{}", self.kind().letter(), self.number() + 1)
    }
}

impl From<House> for Cells {
    fn from(house: House) -> Self {
        house.cells()
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind().noun(1), self.number() + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code())
    }
}

bit_set! {
    /// Shown as "rows 3 and 8", or "row 3 and box 1".
    Houses of House in u32, 27
}

impl Houses {
    pub const ROWS: Self = HouseKind::Row.houses();
    pub const COLUMNS: Self = HouseKind::Column.houses();
    pub const BOXES: Self = HouseKind::Box.houses();
    pub const LINES: Self = Self(Self::ROWS.0 | Self::COLUMNS.0);

    pub fn cells(self) -> Cells {
        self.iter().collect()
    }
}

impl From<Houses> for Cells {
    fn from(houses: Houses) -> Self {
        houses.cells()
    }
}

impl fmt::Display for Houses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match HouseKind::ALL
            .into_iter()
            .find(|kind| self.is_subset(kind.houses()))
        {
            Some(kind) => {
                let numbers = words::and(self.iter().map(|house| house.number() + 1));
                write!(f, "{} {numbers}", kind.noun(self.len()))
            }
            None => f.write_str(&words::and(*self)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_lies_in_its_three_houses() {
        for cell in Cells::ALL {
            assert_eq!(
                Houses::ALL.filter(|house| house.cells().contains(cell)),
                cell.houses()
            );
            assert_eq!(cell.house_peers().len(), 20);
        }
    }

    #[test]
    fn houses_of_a_kind_share_their_noun() {
        assert_eq!(Houses::from_bits(0b1000_0100).to_string(), "rows 3 and 8");
        assert_eq!(
            Houses::from_bits(1 << 18 | 1).to_string(),
            "row 1 and box 1"
        );
    }
}
