//! The needs that the engine still has to look at, because a supposition has changed their candidates.
//!
//! "Sum" here stands for any [`Constraint`].

use std::collections::VecDeque;
use std::mem::take;

use fixedbitset::FixedBitSet;

use super::constraint::Constraint;
use super::logic::Logic;
use super::trail::Need;
use crate::grid::{Cells, Digit, House, Houses, PerCell};

pub(super) struct Queue {
    /// The needs that have one way left, oldest first.
    pub singles: VecDeque<Need>,
    /// For each digit, the houses where it has lost a spot.
    pub houses: [Houses; 9],
    /// The first need that was left with no way.
    pub failure: Option<Need>,
    /// The cells that have changed since their sums were last made due.
    pub changed: Cells,
    /// The sums with a cell that has changed, by number.
    due: FixedBitSet,
    /// The sums that require a digit, and have changed.
    requiring: FixedBitSet,
    /// For each cell, the sums that it is part of.
    constraints_of: PerCell<FixedBitSet>,
    /// The sums with two empty cells, either of which settles the other.
    pairs: FixedBitSet,
}

impl Queue {
    pub fn new(sums: &[Constraint]) -> Self {
        let none = || FixedBitSet::with_capacity(sums.len());
        let mut constraints_of = PerCell::from_fn(|_| none());
        let mut pairs = none();
        for (number, sum) in sums.iter().enumerate() {
            for &cell in &sum.equation.cells {
                constraints_of[cell].insert(number);
            }
            pairs.set(number, sum.equation.cells.len() == 2);
        }
        Self {
            singles: VecDeque::new(),
            houses: Default::default(),
            failure: None,
            changed: Cells::NONE,
            due: none(),
            requiring: none(),
            constraints_of,
            pairs,
        }
    }

    /// Takes the first house where `digit` has lost a spot.
    pub fn next_house(&mut self, digit: Digit) -> Option<House> {
        let houses = &mut self.houses[digit.index()];
        let first = houses.first()?;
        houses.remove(first);
        Some(first)
    }

    /// Takes the first sum that has changed, of those that `logic` may use.
    pub fn next_constraint(&mut self, logic: Logic) -> Option<usize> {
        // `is_empty` asks about the capacity, which is zero if the puzzle has no constraints.
        if self.due.is_empty() {
            return None;
        }
        self.catch_up();
        match logic {
            Logic::OneDigit(_) => self.due.clear(),
            Logic::Chains(_) => self.due.intersect_with(&self.pairs),
            Logic::Net => {}
        }
        pop(&mut self.due)
    }

    /// Takes a sum off the queue after it has narrowed its own cells, since it need not look at those changes again.
    pub fn dismiss(&mut self, sum: usize) {
        self.catch_up();
        self.due.remove(sum);
    }

    pub fn add_requiring(&mut self, sum: usize) {
        self.requiring.insert(sum);
    }

    pub fn next_requiring(&mut self) -> Option<usize> {
        pop(&mut self.requiring)
    }

    /// Forgets all that was left to do, and returns the need that failed, if any did.
    pub fn finish(&mut self) -> Option<Need> {
        self.singles.clear();
        self.houses = Default::default();
        self.changed = Cells::NONE;
        self.due.clear();
        self.requiring.clear();
        self.failure.take()
    }

    /// Makes due the sums of the cells that have changed.
    fn catch_up(&mut self) {
        for cell in take(&mut self.changed) {
            self.due.union_with(&self.constraints_of[cell]);
        }
    }
}

fn pop(sums: &mut FixedBitSet) -> Option<usize> {
    let first = sums.minimum()?;
    sums.remove(first);
    Some(first)
}
