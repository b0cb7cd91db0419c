//! The candidates of a 9×9 grid, narrowed by the classic rules in all nine boxes at once.
//!
//! There is one vector for each of the nine places in a box. Each vector has a lane for each box, and each lane has a
//! bit for each digit. So reasoning within a box takes only bit operations between vectors, and no branches.
//!
//! Rows and columns are handled through their *crossings*, the three cells that a line shares with a box. In a band, a
//! digit takes one crossing in each row and one in each box, which is a matching of rows to boxes. Dropping the
//! crossings that are in no matching clears a placed digit from its row, and also does all pointing and claiming. The
//! same goes for the columns of a stack.
//!
//! ```text
//! spots of a digit       crossings   in some matching   spots kept
//! x x . | . . . | . . .    1 0 0          1 0 0         x x . | . . . | . . .
//! . x . | x . x | . x .    1 1 1          0 1 1         . . . | x . x | . x .
//! x . . | . x . | x . x    1 1 1          0 1 1         . . . | . x . | x . x
//! ```

use super::simd::Lanes;
use super::singles::{hidden_singles, naked_singles};
use crate::grid::{Digits, Marks, PerCell, Values};
use crate::puzzle::Puzzle;

/// The index of each cell, by its place in its box and then by its box.
pub(super) const CELLS: [[u8; 9]; 9] = {
    let mut cells = [[0; 9]; 9];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        cells[row % 3 * 3 + column % 3][row / 3 * 3 + column / 3] = cell as u8;
        cell += 1;
    }
    cells
};

/// What the givens, and the candidates of a sukaku, allow each cell.
#[inline(always)]
pub(super) fn starting_marks(puzzle: &Puzzle) -> Marks {
    let mut marks = PerCell([Digits::ALL; 81]);
    for (digits, given) in marks.0.iter_mut().zip(&puzzle.givens.0) {
        *digits = given.map_or(Digits::ALL, Digits::of);
    }
    if let Some(sukaku) = &puzzle.sukaku {
        for (digits, &allowed) in marks.0.iter_mut().zip(&sukaku.0) {
            *digits &= allowed;
        }
    }
    marks
}

/// The candidates, by place in the box. A filled cell has its digit.
#[derive(Clone, Copy)]
pub(super) struct Boxes<L>(pub [L; 9]);

impl<L: Lanes> Boxes<L> {
    #[inline(always)]
    pub fn new(marks: &Marks) -> Self {
        let mut grid = Self([L::all(0); 9]);
        for (digits, cells) in grid.0.iter_mut().zip(&CELLS) {
            *digits = L::from_boxes(cells.map(|cell| marks.0[usize::from(cell)].bits()));
        }
        grid
    }

    /// One round of singles, pointing and claiming. At a dead end, the error is nonzero in the lanes of the boxes at
    /// fault.
    #[inline(always)]
    pub fn sweep(&mut self) -> Result<(), L> {
        naked_singles(&mut self.0);
        self.match_crossings();
        let faults = hidden_singles(&mut self.0, L::all(Digits::ALL.bits()));
        if faults.is_zero() {
            Ok(())
        } else {
            Err(faults)
        }
    }

    /// Sweeps until nothing changes.
    #[inline(always)]
    pub fn settle(&mut self) -> Result<(), L> {
        let mut before = L::all(9 * Digits::ALL.bits());
        loop {
            self.sweep()?;
            // Bits are only ever lost, so the same total means the same candidates.
            let mut total = L::all(0);
            for &digits in &self.0 {
                total = total + digits;
            }
            if (before - total).is_zero() {
                return Ok(());
            }
            before = total;
        }
    }

    #[inline(always)]
    fn match_crossings(&mut self) {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        let rows = matched(
            (a | b | c).beside(),
            (d | e | f).beside(),
            (g | h | i).beside(),
        );
        let columns = matched(
            (a | d | g).below(),
            (b | e | h).below(),
            (c | f | i).below(),
        );
        for (place, digits) in self.0.iter_mut().enumerate() {
            *digits = *digits & rows[place / 3] & columns[place % 3];
        }
    }

    #[inline(always)]
    pub fn values(&self) -> Values {
        let mut values = Values::default();
        for (digits, cells) in self.0.iter().zip(&CELLS) {
            for (bits, &cell) in digits.to_boxes().into_iter().zip(cells) {
                values.0[usize::from(cell)] = Digits::from_bits(bits).first();
            }
        }
        values
    }
}

/// Given the digits that three lines have in the other two boxes, returns the digits that each may have in this box.
///
/// A crossing is in a matching if the other two lines can share out the other two boxes, one way or the other.
#[inline(always)]
fn matched<L: Lanes>(a: [L; 2], b: [L; 2], c: [L; 2]) -> [L; 3] {
    [
        (b[0] & c[1]) | (b[1] & c[0]),
        (a[0] & c[1]) | (a[1] & c[0]),
        (a[0] & b[1]) | (a[1] & b[0]),
    ]
}
