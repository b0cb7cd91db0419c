//! The size of a grid, and the conversion between a [`Cell`] and its index in files and JSON.

use std::fmt;

use super::{Cell, Cells, Digit, Digits, PerCell, Values};

/// Shown as "6x6".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Size {
    Four = 4,
    Six = 6,
    #[default]
    Nine = 9,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Four, Self::Six, Self::Nine];

    pub fn from_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    /// The number of cells in a house, and of digits.
    pub const fn side(self) -> usize {
        self as usize
    }

    /// Its side, as the command line takes it.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Four => "4",
            Self::Six => "6",
            Self::Nine => "9",
        }
    }

    pub const fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// The rows and the columns of a box.
    pub const fn box_shape(self) -> (usize, usize) {
        match self {
            Self::Four => (2, 2),
            Self::Six => (2, 3),
            Self::Nine => (3, 3),
        }
    }

    /// The number of a cell's box, from 0.
    pub fn box_number(self, cell: Cell) -> usize {
        let (rows, columns) = self.box_shape();
        cell.row().number() / rows * (self.side() / columns) + cell.column().number() / columns
    }

    pub const fn digits(self) -> Digits {
        Digits::from_bits((1 << self.side()) - 1)
    }

    /// What the digits of a house add up to: the 45 of the rule of 45.
    pub const fn total(self) -> i32 {
        self.digits().sum() as i32
    }

    pub fn cells(self) -> Cells {
        Cells::rectangle(self.side(), self.side())
    }

    /// The cell with this index, counting row by row from 0.
    pub fn cell(self, index: usize) -> Option<Cell> {
        (index < self.cell_count()).then(|| Cell::at(index / self.side(), index % self.side()))
    }

    /// The reverse of [`Size::cell`].
    pub fn index_of(self, cell: Cell) -> usize {
        cell.index() / 9 * self.side() + cell.index() % 9
    }

    /// Puts `items` into the cells, row by row.
    pub fn fill<T: Default>(self, items: impl IntoIterator<Item = T>) -> PerCell<T> {
        let mut grid = PerCell::default();
        for (cell, item) in self.cells().iter().zip(items) {
            grid[cell] = item;
        }
        grid
    }

    /// For each digit, the cells of `values` that hold it. This turns a map of a jigsaw into its regions.
    pub fn cells_by_digit(self, values: &Values) -> Vec<Cells> {
        let holding = |digit| self.cells().filter(|cell| values[cell] == Some(digit));
        self.digits().iter().map(holding).collect()
    }

    /// A character for each cell, `.` for an empty one.
    pub fn spell(self, values: &Values) -> String {
        if self == Self::Nine {
            return values.to_string();
        }
        let symbol = |cell| values[cell].map_or('.', Digit::to_char);
        self.cells().iter().map(symbol).collect()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.side())
    }
}

text_as_displayed!(Size);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_counted_in_the_grids_own_size() {
        assert_eq!(Size::Six.cell(7), Cell::parse("r2c2"));
        assert_eq!(Size::Four.cell(16), None);
        for size in Size::ALL {
            let indices: Vec<_> = size
                .cells()
                .iter()
                .map(|cell| size.index_of(cell))
                .collect();
            assert_eq!(indices, Vec::from_iter(0..size.cell_count()));
        }
        assert_eq!(Size::ALL.map(Size::total), [10, 21, 45]);
    }
}
