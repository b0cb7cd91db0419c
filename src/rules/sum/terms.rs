//! A sum of cells, some of which may be subtracted.

use std::collections::BTreeSet;
use std::fmt;

use crate::grid::{Candidate, Cell, Cells, Digits, Values};
use crate::text;

/// The digits of `cells`, less those of `minus`, make `total`. Digits may repeat where cells do not see each other.
///
/// Shown as "r1c1 + r1c2 - r4c1 = 7".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sum {
    pub cells: Cells,
    pub minus: Cells,
    pub total: i32,
}

impl Sum {
    pub const fn new(cells: Cells, total: i32) -> Self {
        Self {
            cells,
            minus: Cells::NONE,
            total,
        }
    }

    /// All its cells, added or subtracted.
    pub fn span(&self) -> Cells {
        self.cells | self.minus
    }

    /// What a digit in one of its cells adds to it.
    pub fn term(&self, Candidate { cell, digit }: Candidate) -> i32 {
        let value = i32::from(digit.value());
        if self.minus.contains(cell) {
            -value
        } else {
            value
        }
    }

    pub fn holds_in(&self, solution: &Values) -> bool {
        solution.sum_of(self.cells) - solution.sum_of(self.minus) == self.total
    }

    /// What the other cells must make, once one holds a digit.
    pub fn without(self, placed: Candidate) -> Self {
        Self {
            cells: self.cells - placed.cell,
            minus: self.minus - placed.cell,
            total: self.total - self.term(placed),
        }
    }

    /// What its empty cells must make.
    pub fn open_part(self, values: &Values) -> Self {
        let placed = |cell| Some(Candidate::new(cell, values[cell]?));
        self.span()
            .iter()
            .filter_map(placed)
            .fold(self, Self::without)
    }

    /// What is left once `other` is taken away. `None` if some cell would count twice.
    pub fn less(self, other: Self) -> Option<Self> {
        let is_single = !self.cells.intersects(other.minus) && !self.minus.intersects(other.cells);
        let (added, subtracted) = (self.cells | other.minus, self.minus | other.cells);
        is_single.then_some(Self {
            cells: added - subtracted,
            minus: subtracted - added,
            total: self.total - other.total,
        })
    }

    /// The same sum from the other side.
    pub fn turned(self) -> Self {
        Self {
            cells: self.minus,
            minus: self.cells,
            total: -self.total,
        }
    }

    /// The same sum, turned if it subtracts more cells than it adds, or as many with a total below zero.
    pub fn upright(self) -> Self {
        let is_even = self.cells.len() == self.minus.len() && !self.cells.is_empty();
        if self.cells.len() < self.minus.len() || (is_even && self.total < 0) {
            self.turned()
        } else {
            self
        }
    }

    /// The same sum, turned if need be so that it adds some cell and, if it also subtracts, has no total below zero.
    pub fn positive(self) -> Self {
        if self.cells.is_empty() || (!self.minus.is_empty() && self.total < 0) {
            self.turned()
        } else {
            self
        }
    }

    /// Its total if each subtracted cell is added instead, with its digit [mirrored](Digits::mirrored).
    pub fn mirrored_total(&self) -> i32 {
        self.total + 10 * self.minus.len() as i32
    }

    /// Every total that its cells could make from their `options`, were digits free to repeat.
    pub fn reach(&self, options: impl Fn(Cell) -> Digits) -> BTreeSet<i32> {
        let mut reach = BTreeSet::from([0]);
        for cell in self.span() {
            let mut further = BTreeSet::new();
            for digit in options(cell) {
                let term = self.term(Candidate::new(cell, digit));
                further.extend(reach.iter().map(|total| total + term));
            }
            reach = further;
        }
        reach
    }

    /// "r1c1 + r1c2 - r4c1"
    pub fn formula(&self) -> String {
        let mut formula = text::join(self.cells, " + ");
        for cell in self.minus {
            formula += &format!(" - {cell}");
        }
        formula
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", self.formula(), self.total)
    }
}

text_as_displayed!(Sum);
