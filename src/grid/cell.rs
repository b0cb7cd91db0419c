//! The 81 cells, and sets of them.

use std::fmt;

use super::bits::bit_set;
use super::{House, HouseKind, Houses};
use crate::text::{self, Text, ToText};

/// Shown as `r4c7`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Cell(u8);

impl Cell {
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// `row` and `column` count from 0.
    pub const fn at(row: usize, column: usize) -> Self {
        Self::from_index(row * 9 + column)
    }

    /// Reads `r4c7`, in either case.
    pub fn parse(text: &str) -> Option<Self> {
        let [b'r' | b'R', row, b'c' | b'C', column] = *text.as_bytes() else {
            return None;
        };
        let index = |symbol| (b'1'..=b'9').position(|digit| digit == symbol);
        Some(Self::at(index(row)?, index(column)?))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> House {
        House::new(HouseKind::Row, self.index() / 9)
    }

    pub const fn column(self) -> House {
        House::new(HouseKind::Column, self.index() % 9)
    }

    /// Its row and its column.
    pub fn lines(self) -> Houses {
        Houses::of(self.row()) | self.column()
    }

    /// The cell `down` rows below and `right` columns to the right, if that is within the 9×9 grid.
    pub fn offset(self, down: isize, right: isize) -> Option<Self> {
        let row = (self.index() / 9).checked_add_signed(down)?;
        let column = (self.index() % 9).checked_add_signed(right)?;
        (row < 9 && column < 9).then(|| Self::at(row, column))
    }

    /// The reverse of [`Cell::offset`]: the rows down and the columns right to `other`.
    pub fn stride_to(self, other: Self) -> (isize, isize) {
        let [from, to] = [self, other].map(|cell| cell.index() as isize);
        (to / 9 - from / 9, to % 9 - from % 9)
    }

    /// The four cells round its lower right corner, unless some would be off the grid.
    pub fn square(self) -> Option<Cells> {
        let steps = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
        steps
            .map(|(down, right)| self.offset(down, right))
            .collect()
    }

    /// The cells that share an edge with this one.
    pub fn neighbors(self) -> Cells {
        [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .into_iter()
            .filter_map(|(down, right)| self.offset(down, right))
            .collect()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.0 / 9 + 1, self.0 % 9 + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set! {
    /// Shown as "r1c1, r1c2 and r2c1".
    Cells of Cell in u128, 81
}

impl Cells {
    /// Reads "r1c1 r1c2", with spaces or commas between.
    pub fn parse(text: &str) -> Option<Self> {
        text.split([' ', ','])
            .filter(|word| !word.is_empty())
            .map(Cell::parse)
            .collect()
    }

    /// A rectangle of this many rows and columns, in the top left corner.
    pub fn rectangle(rows: usize, columns: usize) -> Self {
        let top = Self::from_bits((1 << columns) - 1);
        (0..rows).map(|row| top.shifted(row, 0)).collect()
    }

    /// The same shape moved down and right. It must still fit in the grid.
    pub fn shifted(self, down: usize, right: usize) -> Self {
        Self::from_bits(self.0 << Cell::at(down, right).index())
    }

    /// The rows and columns that hold any of these cells.
    pub fn lines(self) -> Houses {
        self.iter().map(Cell::lines).collect()
    }

    /// The cells that share an edge with any of these.
    pub fn neighbors(self) -> Self {
        self.iter().map(Cell::neighbors).collect()
    }

    /// Can every cell be reached from every other across shared edges?
    pub fn is_connected(self) -> bool {
        self.first()
            .is_some_and(|start| self.connected_to(start) == self)
    }

    /// The members that can be reached from `start` across shared edges.
    pub fn connected_to(self, start: Cell) -> Self {
        let mut reached = Self::NONE;
        let mut edge = self & start;
        while !edge.is_empty() {
            reached |= edge;
            edge = (edge.neighbors() & self) - reached;
        }
        reached
    }
}

impl ToText for Cells {
    fn to_text(&self) -> Text {
        text::and(*self)
    }
}

display_in_tests!(Cells);

text_as_displayed!(Cell);
