//! A constraint on two cells. Dots, X and V, signs, most lines and the negative rules are all made of these.

use crate::grid::{Cell, Digit, Digits, Marks, Size};

/// Two cells, and the digits that go together in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub cells: [Cell; 2],
    /// For each digit of either cell, those that the other can then hold.
    partners: [[Digits; 9]; 2],
}

impl Pair {
    /// `allows` is asked about the first cell's digit and the second's.
    pub(super) fn new(cells: [Cell; 2], size: Size, allows: impl Fn(u8, u8) -> bool) -> Self {
        let mut partners = [[Digits::NONE; 9]; 2];
        for first in size.digits() {
            for second in size
                .digits()
                .filter(|second| allows(first.value(), second.value()))
            {
                partners[0][first.index()].insert(second);
                partners[1][second.index()].insert(first);
            }
        }
        Self { cells, partners }
    }

    /// Also forbids equal digits, for cells that see each other.
    pub(super) fn differing(mut self) -> Self {
        for digit in Digits::ALL {
            self.partners[0][digit.index()].remove(digit);
            self.partners[1][digit.index()].remove(digit);
        }
        self
    }

    /// The same pair with its cells in the other order.
    pub fn turned(self) -> Self {
        let [first, second] = self.cells;
        let [forward, backward] = self.partners;
        Self {
            cells: [second, first],
            partners: [backward, forward],
        }
    }

    /// What the second cell can hold beside `digit` in the first.
    pub fn partners_of(&self, digit: Digit) -> Digits {
        self.partners[0][digit.index()]
    }

    /// What the second cell can hold beside one of `digits` in the first.
    pub fn partners(&self, digits: Digits) -> Digits {
        digits.iter().map(|digit| self.partners_of(digit)).collect()
    }

    /// Keeps the digits of each cell that have a partner in the other.
    pub fn narrow(&self, marks: &mut Marks) -> Option<()> {
        let [first, second] = self.cells;
        let others = marks[second] & self.partners(marks[first]);
        marks[first] = marks[first].filter(|digit| self.partners_of(digit).intersects(others));
        marks[second] = others;
        (!others.is_empty()).then_some(())
    }
}

/// Narrows a chain of pairs forward and then backward. Unless the chain is a loop, a further pass would remove nothing.
pub(super) fn narrow_along(pairs: &[Pair], marks: &mut Marks) -> Option<()> {
    let back = pairs.iter().rev().skip(1);
    pairs
        .iter()
        .chain(back)
        .try_for_each(|pair| pair.narrow(marks))
}
