//! The vectors of [`Boxes`] laid out in memory, where a sum can pick out its own cells.

use std::ops::{Index, IndexMut};

use crate::grid::{Cell, Digits, PerCell};
use crate::solve::boxes::{Boxes, CELLS};
use crate::solve::simd::{LANES, Lanes, lane_of_box};

pub(super) const SLOTS: usize = 9 * LANES;

/// Where a cell is on a [`CandidateArray`].
#[derive(Clone, Copy, Default)]
pub(super) struct Slot(u8);

impl Slot {
    pub fn of(cell: Cell) -> Self {
        static OF_CELL: PerCell<Slot> = {
            let mut slots = [Slot(0); 81];
            let mut n = 0;
            while n < 81 {
                let (place, block) = (n / 9, n % 9);
                slots[CELLS[place][block] as usize] =
                    Slot((place * LANES + lane_of_box(block)) as u8);
                n += 1;
            }
            PerCell(slots)
        };
        OF_CELL[cell]
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of digits, as bits, for each cell. The spare lanes hold no meaningful value.
#[derive(Clone)]
#[repr(align(32))]
pub(super) struct CandidateArray([[u16; LANES]; 9]);

impl CandidateArray {
    pub const BLANK: Self = Self([[0; LANES]; 9]);

    pub fn from_fn(digits: impl Fn(Cell) -> Digits) -> Self {
        let mut array = Self::BLANK;
        for cell in (0..81).map(Cell::from_index) {
            array[Slot::of(cell)] = digits(cell).bits();
        }
        array
    }

    pub fn digits(&self, cell: Cell) -> Digits {
        Digits::from_bits(self[Slot::of(cell)])
    }

    #[inline(always)]
    pub fn lanes<L: Lanes>(&self, place: usize) -> L {
        L::from_array(self.0[place])
    }

    /// Copies `grid`, and calls `changed` with the index of each slot that has lost a digit.
    #[inline(always)]
    pub fn copy<L: Lanes>(&mut self, grid: &Boxes<L>, mut changed: impl FnMut(usize)) {
        /// The lanes that stand for boxes. They are among the first twelve, so nine such masks fit in a `u128`.
        const BOXES: u16 = 0b0111_0111_0111;
        const WIDTH: usize = 12;
        let mut differing = 0;
        for (place, &digits) in grid.0.iter().enumerate() {
            let lost = self.lanes::<L>(place).without(digits);
            differing |= u128::from(BOXES & lost.nonzero()) << (place * WIDTH);
            self.0[place] = digits.to_array();
        }
        while differing != 0 {
            let bit = differing.trailing_zeros() as usize;
            changed(bit / WIDTH * LANES + bit % WIDTH);
            differing &= differing - 1;
        }
    }
}

impl Index<Slot> for CandidateArray {
    type Output = u16;

    fn index(&self, slot: Slot) -> &u16 {
        &self.0.as_flattened()[slot.index()]
    }
}

impl IndexMut<Slot> for CandidateArray {
    fn index_mut(&mut self, slot: Slot) -> &mut u16 {
        &mut self.0.as_flattened_mut()[slot.index()]
    }
}
