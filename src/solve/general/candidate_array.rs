//! The vectors of [`Boxes`] laid out in memory, where a constraint can pick out its own cells.

use std::ops::{Index, IndexMut};

use crate::grid::{Cell, Cells, Digits, PerCell};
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

    pub fn cell(self) -> Cell {
        let (place, lane) = (self.index() / LANES, self.index() % LANES);
        Cell::from_index(CELLS[place][lane - lane / 4].into())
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
    pub const fn filled(bits: u16) -> Self {
        Self([[bits; LANES]; 9])
    }

    pub fn from_fn(digits: impl Fn(Cell) -> Digits) -> Self {
        let mut array = Self::filled(0);
        for cell in (0..81).map(Cell::from_index) {
            array[Slot::of(cell)] = digits(cell).bits();
        }
        array
    }

    pub fn digits(&self, cell: Cell) -> Digits {
        Digits::from_bits(self[Slot::of(cell)])
    }

    /// The cells with several candidates.
    #[inline(always)]
    pub fn open(&self) -> Cells {
        let mut open = 0;
        for cell in (0..81).map(Cell::from_index) {
            open |= u128::from(!self.digits(cell).rest().is_empty()) << cell.index();
        }
        Cells::from_bits(open)
    }

    /// How many candidates must still go before every cell has one.
    pub fn spare_candidates(&self) -> usize {
        let counts = (0..81).map(|index| self.digits(Cell::from_index(index)).len());
        counts.sum::<usize>() - 81
    }

    #[inline(always)]
    pub fn lanes<L: Lanes>(&self, place: usize) -> L {
        L::from_array(self.0[place])
    }

    /// Copies `grid`, and returns the slots that have lost a digit.
    #[inline(always)]
    pub fn copy<L: Lanes>(&mut self, grid: &Boxes<L>) -> Changed {
        /// The lanes that stand for boxes. They are among the first twelve, so nine such masks fit in a `u128`.
        const BOXES: u16 = 0b0111_0111_0111;
        let mut differing = 0;
        for (place, &digits) in grid.0.iter().enumerate() {
            let lost = self.lanes::<L>(place).without(digits);
            differing |= u128::from(BOXES & lost.nonzero()) << (place * WIDTH);
            self.0[place] = digits.to_array();
        }
        Changed(differing)
    }

    #[inline(always)]
    pub fn boxes<L: Lanes>(&self) -> Boxes<L> {
        let mut grid = Boxes([L::all(0); 9]);
        for (place, digits) in grid.0.iter_mut().enumerate() {
            *digits = self.lanes(place);
        }
        grid
    }
}

/// A set of slots, with `WIDTH` bits for each place in a box.
pub(super) struct Changed(u128);

const WIDTH: usize = 12;

impl Changed {
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Changed {
    type Item = Slot;

    #[inline(always)]
    fn next(&mut self) -> Option<Slot> {
        let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(Slot((bit / WIDTH * LANES + bit % WIDTH) as u8))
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
