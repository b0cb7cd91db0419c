//! Narrows a killer's candidates in rounds: a sweep of the classic rules, then each sum that has a changed cell.
//!
//! A sum of different digits tries all its combinations at once, one in each lane. Within a lane it acts as a small
//! house that needs exactly those digits, so it has singles as a box does. A cell keeps the digits that it has in any
//! lane without a contradiction (a *fault*).
//!
//! ```text
//! 12 in three cells   129   138   147   156   237   246   345   kept
//! 1 2 3               12    13    1     1     23    2     3     1 2
//! 4 5 9               9     -     4     5     -     4     45    4 5
//! 6 7                 -     -     7     6     7     6     -     6 7
//! fault               x     x                 x           x
//! ```

use std::hint::select_unpredictable;

use super::candidate_array::{CandidateArray, Slot};
use super::constraints::Constraints;
use super::sum_constraint::{Kind, SumConstraint};
use crate::grid::{Cells, Digits};
use crate::solve::boxes::Boxes;
use crate::solve::simd::{Lanes, Task};
use crate::solve::singles::{hidden_singles, naked_singles};
use crate::solve::sums::MOST_SUMS;

const ALL: u16 = Digits::ALL.bits();

/// The spots of a digit in a sum of more cells than this are seldom all seen from one cell.
const MOST_POINTING: usize = 5;

#[derive(Clone)]
pub(super) struct State {
    pub marks: CandidateArray,
    /// A bit for each sum with a cell that has changed since the sum was last applied.
    due: u128,
}

/// The task of narrowing until nothing changes. The error is the cells to blame for a dead end.
pub(super) struct Settle<'a>(pub &'a mut State, pub &'a Constraints);

impl Task for Settle<'_> {
    type Output = Result<(), Cells>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let Self(state, constraints) = self;
        let mut allowed = Boxes([L::all(ALL); 9]);
        loop {
            // No cells are blamed here, since blame on a whole box would drown out the blame on sums.
            let is_changed = state.sweep(constraints, allowed).ok_or(Cells::NONE)?;
            if !is_changed && state.due == 0 {
                return Ok(());
            }
            allowed = state.apply_due(constraints)?;
        }
    }
}

impl State {
    pub fn new(marks: CandidateArray, constraints: &Constraints) -> Self {
        let due = u128::MAX.unbounded_shr((MOST_SUMS - constraints.sums.len()) as u32);
        Self { marks, due }
    }

    #[inline(always)]
    pub fn set(&mut self, constraints: &Constraints, slot: Slot, digits: u16) {
        let is_changed = self.marks[slot] != digits;
        self.due |= select_unpredictable(is_changed, constraints.sums_of[slot.index()], 0);
        self.marks[slot] = digits;
    }

    /// Keeps what is `allowed`, and applies the classic rules once. True if that changed anything.
    #[inline(always)]
    fn sweep<L: Lanes>(&mut self, constraints: &Constraints, allowed: Boxes<L>) -> Option<bool> {
        let mut grid = allowed;
        for (place, digits) in grid.0.iter_mut().enumerate() {
            *digits = (*digits & self.marks.lanes(place)).recopied();
        }
        grid.sweep().ok()?;
        let mut is_changed = false;
        self.marks.copy(&grid, |slot| {
            self.due |= constraints.sums_of[slot];
            is_changed = true;
        });
        Some(is_changed)
    }

    /// Applies each sum that is due, once. Returns the digits that the sums allow in the cells around them.
    #[inline(always)]
    fn apply_due<L: Lanes>(&mut self, constraints: &Constraints) -> Result<Boxes<L>, Cells> {
        let mut allowed = Boxes([L::all(ALL); 9]);
        // With the list fixed beforehand, the processor can start on one sum before the last is done.
        let mut left = self.due;
        while left != 0 {
            let n = left.trailing_zeros() as usize;
            left &= left - 1;
            self.due &= !(1 << n);
            let sum = &constraints.sums[n];
            // With the length known, the loops unroll and the cells stay in registers.
            let outcome = match sum.count {
                2 => self.apply(constraints, sum, &sum.slots[..2], &mut allowed),
                3 => self.apply(constraints, sum, &sum.slots[..3], &mut allowed),
                4 => self.apply(constraints, sum, &sum.slots[..4], &mut allowed),
                5 => self.apply(constraints, sum, &sum.slots[..5], &mut allowed),
                count => self.apply(constraints, sum, &sum.slots[..count], &mut allowed),
            };
            outcome.ok_or(sum.span)?;
        }
        Ok(allowed)
    }

    /// `None` if the sum cannot be made.
    #[inline(always)]
    fn apply<L: Lanes>(
        &mut self,
        constraints: &Constraints,
        sum: &SumConstraint,
        slots: &[Slot],
        allowed: &mut Boxes<L>,
    ) -> Option<()> {
        match sum.kind {
            Kind::Distinct(&combinations) => {
                let required =
                    self.try_combinations(constraints, slots, L::from_array(combinations))?;
                if required != 0 && slots.len() <= MOST_POINTING {
                    self.point(constraints, slots, required, allowed);
                }
                Some(())
            }
            Kind::Loose { added, total } => self.apply_bounds(constraints, slots, added, total),
        }
    }

    /// Narrows the sum's cells. Returns the digits that are in every remaining combination and are not yet placed.
    #[inline(always)]
    fn try_combinations<L: Lanes>(
        &mut self,
        constraints: &Constraints,
        slots: &[Slot],
        combinations: L,
    ) -> Option<u16> {
        let cells = &mut [combinations; 9][..slots.len()];
        for (digits, &slot) in cells.iter_mut().zip(slots) {
            *digits = *digits & L::all(self.marks[slot]);
        }
        naked_singles(cells);
        let faults = hidden_singles(cells, combinations);
        if combinations.unless(faults).is_zero() {
            return None;
        }
        let mut required = ALL & !L::all(ALL).without(combinations).unless(faults).union();
        for (digits, &slot) in cells.iter().zip(slots) {
            let kept = digits.unless(faults).union();
            self.set(constraints, slot, kept);
            required &= !select_unpredictable(kept & kept.wrapping_sub(1) == 0, kept, 0);
        }
        Some(required)
    }

    /// A cell may have a `required` digit only if there is a spot for it among `slots` that the cell does not see.
    #[inline(always)]
    fn point<L: Lanes>(
        &self,
        constraints: &Constraints,
        slots: &[Slot],
        required: u16,
        allowed: &mut Boxes<L>,
    ) {
        let mut possible = [L::all(!required); 9];
        for &slot in slots {
            let digits = L::all(self.marks[slot]);
            let unseen = &constraints.unseen[slot.index()];
            for (place, possible) in possible.iter_mut().enumerate() {
                *possible = *possible | (digits & unseen.lanes(place));
            }
        }
        for (allowed, possible) in allowed.0.iter_mut().zip(possible) {
            *allowed = *allowed & possible;
        }
    }

    /// Keeps the digits that the other cells' lowest and highest leave room for.
    #[inline(always)]
    fn apply_bounds(
        &mut self,
        constraints: &Constraints,
        slots: &[Slot],
        added: usize,
        total: i32,
    ) -> Option<()> {
        // How far the cells together may rise from their least sum, and fall from their greatest.
        let (mut rise, mut fall) = (total, -total);
        let mut widest = 0;
        for (n, &slot) in slots.iter().enumerate() {
            let (low, high) = Digits::from_bits(self.marks[slot]).range();
            rise -= select_unpredictable(n < added, low, -high);
            fall += select_unpredictable(n < added, high, -low);
            widest = widest.max(high - low);
        }
        if rise.min(fall) >= widest {
            return Some(());
        }
        for (n, &slot) in slots.iter().enumerate() {
            let digits = Digits::from_bits(self.marks[slot]);
            let (low, high) = digits.range();
            let (up, down) = if n < added {
                (rise, fall)
            } else {
                (fall, rise)
            };
            let kept = digits & Digits::between(high - down, low + up);
            if kept.is_empty() {
                return None;
            }
            self.set(constraints, slot, kept.bits());
        }
        Some(())
    }
}
