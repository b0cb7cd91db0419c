//! Arrays with an entry for each of the 81 cells, such as a grid's digits or its pencil marks.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Candidate, Candidates, Cell, Cells, Digit, Digits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PerCell<T>(pub [T; 81]);

/// The digits written in a grid. Shown as 81 characters, `.` for an empty cell.
pub(crate) type Values = PerCell<Option<Digit>>;

/// The pencil marks in each cell.
pub(crate) type Marks = PerCell<Digits>;

impl<T> PerCell<T> {
    pub fn from_fn(mut item: impl FnMut(Cell) -> T) -> Self {
        Self(std::array::from_fn(|index| item(Cell::from_index(index))))
    }
}

impl<T: Default + PartialEq> PerCell<T> {
    /// `None` if every cell is empty.
    pub fn non_empty(self) -> Option<Self> {
        (self != Self::default()).then_some(self)
    }
}

impl<T: Copy + Default> PerCell<T> {
    /// A copy in which only `cells` keep what they hold.
    pub fn within(&self, cells: Cells) -> Self {
        Self::from_fn(|cell| {
            if cells.contains(cell) {
                self[cell]
            } else {
                T::default()
            }
        })
    }
}

impl<T: Default> Default for PerCell<T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

impl Values {
    /// Reads exactly 81 characters: digits, with `.` or `0` for an empty cell.
    pub fn parse(text: &str) -> Option<Self> {
        let bytes: &[u8; 81] = text.as_bytes().try_into().ok()?;
        let well_formed = bytes
            .iter()
            .all(|&byte| byte == b'.' || byte.is_ascii_digit());
        well_formed.then(|| Self(bytes.map(|byte| Digit::new(byte.wrapping_sub(b'0')))))
    }

    /// These digits, with those of `other` in the empty cells.
    pub fn or(&self, other: &Self) -> Self {
        Self::from_fn(|cell| self[cell].or(other[cell]))
    }

    pub fn filled(&self) -> Cells {
        let bits = self
            .0
            .iter()
            .rfold(0, |bits, digit| bits << 1 | u128::from(digit.is_some()));
        Cells::from_bits(bits)
    }

    pub fn placements(&self) -> impl Iterator<Item = Candidate> {
        let placed = |cell| Some(Candidate::new(cell, self[cell]?));
        self.filled().iter().filter_map(placed)
    }

    pub fn digits_in(&self, cells: Cells) -> Digits {
        cells.iter().filter_map(|cell| self[cell]).collect()
    }

    pub fn sum_of(&self, cells: Cells) -> i32 {
        cells
            .iter()
            .filter_map(|cell| self[cell])
            .map(|digit| i32::from(digit.value()))
            .sum()
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = self
            .0
            .map(|digit| digit.map_or(b'.', |digit| b'0' + digit.value()));
        f.write_str(std::str::from_utf8(&bytes).map_err(|_| fmt::Error)?)
    }
}

impl From<Candidates> for Marks {
    /// Converts eight cells at a time, with no branch, because rating does this after every round of singles.
    fn from(candidates: Candidates) -> Self {
        /// Each byte as its eight bits.
        static SPREAD: [[u16; 8]; 256] = {
            let mut table = [[0; 8]; 256];
            let mut index = 0;
            while index < 256 * 8 {
                table[index / 8][index % 8] = (index / 8) as u16 >> (index % 8) & 1;
                index += 1;
            }
            table
        };
        let mut eights = [[0; 8]; 11];
        for digit in (0..9).rev().map(Digit::from_index) {
            for (eight, byte) in eights
                .iter_mut()
                .zip(candidates[digit].bits().to_le_bytes())
            {
                let bits = SPREAD[usize::from(byte)];
                *eight = std::array::from_fn(|place| eight[place] << 1 | bits[place]);
            }
        }
        Self::from_fn(|cell| Digits::from_bits(eights.as_flattened()[cell.index()]))
    }
}

impl From<Marks> for Candidates {
    fn from(marks: Marks) -> Self {
        let mut candidates = Self::NONE;
        for cell in Cells::ALL {
            for digit in marks[cell] {
                candidates[digit].insert(cell);
            }
        }
        candidates
    }
}
