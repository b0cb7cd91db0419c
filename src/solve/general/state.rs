//! Narrows the candidates in rounds: a sweep of the classic rules, the peers and pairs of each changed cell, and each
//! group that has one. The slower clues wait until those have nothing left to do.
//!
//! A group of different digits tries all its sets at once, one in each lane. Within a lane it acts as a small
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
use super::group::{Group, Kind};
use crate::grid::{Cell, Cells, Digits, Marks, Values};
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::solve::boxes::{Boxes, starting_marks};
use crate::solve::cost;
use crate::solve::simd::{Lanes, Task};
use crate::solve::singles::{hidden_singles, naked_singles};

const ALL: u16 = Digits::ALL.bits();

/// In a killer, the spots of a digit in a sum of more cells than this are seldom all seen from one cell.
const MOST_POINTING: usize = 5;

#[derive(Clone)]
pub(super) struct State {
    pub marks: CandidateArray,
    /// The bit of each group with a cell that has changed since the group was last applied.
    due: u128,
    /// The candidates that each cell had when its peers and pairs were last narrowed.
    followed: CandidateArray,
    /// The cells that have changed since the other clues were last applied.
    changed: Cells,
}

/// The task of narrowing until nothing changes, which counts its work. The error is the cells to blame for a dead end.
pub(super) struct Settle<'a>(pub &'a mut State, pub &'a Constraints<'a>, pub &'a mut u64);

impl Task for Settle<'_> {
    type Output = Result<(), Cells>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let Self(state, constraints, work) = self;
        let mut allowed = Boxes([L::all(ALL); 9]);
        loop {
            *work += cost::SOLVER_ROUND;
            // No cells are blamed here, since blame on a whole box would drown out the blame on clues.
            let mut is_changed = state.sweep(constraints, allowed).ok_or(Cells::NONE)?;
            allowed = Boxes([L::all(ALL); 9]);
            if constraints.watches_cells {
                is_changed |= state.follow_changes(constraints, &mut allowed, work)?;
            }
            if is_changed || state.due != 0 {
                *work += cost::SOLVER_GROUP * u64::from(state.due.count_ones());
                state.apply_due(constraints, &mut allowed)?;
            } else if constraints.others.is_empty() || state.changed.is_empty() {
                return Ok(());
            } else {
                state.apply_others(constraints, work)?;
            }
        }
    }
}

impl State {
    pub fn new(puzzle: &Puzzle, constraints: &Constraints) -> Self {
        let (marks, rules) = (starting_marks(puzzle), constraints.rules);
        // A cell off a small grid gets one digit, so that it is never open.
        let digits = |cell| match rules.all_cells().contains(cell) {
            true => marks[cell] & rules.all_digits(),
            false => Digits::between(1, 1),
        };
        Self {
            marks: CandidateArray::from_fn(digits),
            due: u128::MAX.unbounded_shr(128_usize.saturating_sub(constraints.groups.len()) as u32),
            // With a tenth digit here, every cell counts as changed.
            followed: CandidateArray::filled(ALL << 1 | 1),
            changed: Cells::NONE,
        }
    }

    pub fn values(&self, rules: &Rules) -> Values {
        let digit = |cell| self.marks.digits(cell).first();
        Values::from_fn(|cell| digit(cell).filter(|_| rules.all_cells().contains(cell)))
    }

    pub fn keep(&mut self, constraints: &Constraints, cell: Cell, allowed: Digits) {
        let kept = self.marks.digits(cell) & allowed;
        self.set(constraints, Slot::of(cell), kept.bits());
    }

    #[inline(always)]
    fn set(&mut self, constraints: &Constraints, slot: Slot, digits: u16) {
        let is_changed = self.marks[slot] != digits;
        self.due |= select_unpredictable(is_changed, constraints.groups_of[slot.index()], 0);
        self.marks[slot] = digits;
    }

    /// Keeps what is `allowed`, and applies the classic rules once. True if that changed anything.
    #[inline(always)]
    fn sweep<L: Lanes>(&mut self, constraints: &Constraints, allowed: Boxes<L>) -> Option<bool> {
        let mut grid = allowed;
        for (place, digits) in grid.0.iter_mut().enumerate() {
            *digits = (*digits & self.marks.lanes(place)).recopied();
        }
        if constraints.can_sweep {
            grid.sweep().ok()?;
        }
        let changed = self.marks.copy(&grid);
        let is_changed = !changed.is_empty();
        for slot in changed {
            self.due |= constraints.groups_of[slot.index()];
        }
        Some(is_changed)
    }

    /// Narrows the peers and the pairs of each cell that has changed. True if there was such a cell.
    #[inline(always)]
    fn follow_changes<L: Lanes>(
        &mut self,
        constraints: &Constraints,
        allowed: &mut Boxes<L>,
        work: &mut u64,
    ) -> Result<bool, Cells> {
        let changed = self.followed.copy(&self.marks.boxes::<L>());
        let is_changed = !changed.is_empty();
        for slot in changed {
            let digits = self.marks[slot];
            self.changed.insert(slot.cell());
            if digits & digits.wrapping_sub(1) == 0 {
                if digits == 0 {
                    return Err(slot.cell().into());
                }
                self.point(constraints, &[slot], digits, allowed);
            }
            let links = &constraints.links[slot.index()];
            *work += cost::SOLVER_CHANGED_CELL + cost::SOLVER_LINK * links.len() as u64;
            for &(other, table) in links {
                let kept = self.marks[other] & constraints.tables[table][usize::from(digits & ALL)];
                if kept == 0 {
                    return Err(Cells::of(slot.cell()) | other.cell());
                }
                self.set(constraints, other, kept);
            }
        }
        Ok(is_changed)
    }

    /// Applies each of the other clues that has a changed cell, by its own propagator.
    fn apply_others(&mut self, constraints: &Constraints, work: &mut u64) -> Result<(), Cells> {
        let changed = std::mem::take(&mut self.changed);
        let mut marks = Marks::default();
        for clue in constraints
            .others
            .iter()
            .filter(|clue| clue.cells.intersects(changed))
        {
            *work += cost::SOLVER_CLUE_CELL * clue.cells.len() as u64;
            for cell in clue.cells {
                marks[cell] = self.marks.digits(cell);
            }
            clue.narrow(&mut marks).ok_or(clue.cells)?;
            for cell in clue.cells {
                self.keep(constraints, cell, marks[cell]);
            }
        }
        Ok(())
    }

    /// Applies each group that is due, once. What the groups forbid in the cells around them is taken from `allowed`.
    #[inline(always)]
    fn apply_due<L: Lanes>(
        &mut self,
        constraints: &Constraints,
        allowed: &mut Boxes<L>,
    ) -> Result<(), Cells> {
        // With the list fixed beforehand, the processor can start on one group before the last is done.
        let mut left = self.due;
        while left != 0 {
            let mut n = left.trailing_zeros() as usize;
            left &= left - 1;
            self.due &= !(1 << n);
            while let Some(group) = constraints.groups.get(n) {
                // With the length known, the loops unroll and the cells stay in registers.
                let outcome = match group.count {
                    2 => self.apply(constraints, group, &group.slots[..2], allowed),
                    3 => self.apply(constraints, group, &group.slots[..3], allowed),
                    4 => self.apply(constraints, group, &group.slots[..4], allowed),
                    5 => self.apply(constraints, group, &group.slots[..5], allowed),
                    count => self.apply(constraints, group, &group.slots[..count], allowed),
                };
                outcome.ok_or(group.span)?;
                n += 128;
            }
        }
        Ok(())
    }

    /// `None` if the group cannot be filled.
    #[inline(always)]
    fn apply<L: Lanes>(
        &mut self,
        constraints: &Constraints,
        group: &Group,
        slots: &[Slot],
        allowed: &mut Boxes<L>,
    ) -> Option<()> {
        match group.kind {
            Kind::Distinct(combinations) => {
                let required =
                    self.try_combinations(constraints, slots, L::from_array(combinations))?;
                if required != 0 && (slots.len() <= MOST_POINTING || constraints.watches_cells) {
                    self.point(constraints, slots, required, allowed);
                }
                Some(())
            }
            Kind::Loose { added, total } => self.apply_bounds(constraints, slots, added, total),
        }
    }

    /// Narrows the group's cells. Returns the digits that are in every remaining combination and are not yet placed.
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
