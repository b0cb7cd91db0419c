//! A digit in a cell, and sets of those.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use super::{Cell, Cells, Digit, Digits, tally};
use crate::text::{Text, ToText};

/// Shown as "5 in r4c7".
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub const COUNT: usize = 729;

    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// From 0 to 728.
    pub const fn index(self) -> usize {
        self.cell.index() * 9 + self.digit.index()
    }

    pub const fn from_index(index: usize) -> Self {
        Self::new(Cell::from_index(index / 9), Digit::from_index(index % 9))
    }
}

impl ToText for Candidate {
    fn to_text(&self) -> Text {
        tr!("digit-in-cell", digit = self.digit, cell = self.cell)
    }
}

display_in_tests!(Candidate);

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

/// A set of candidates: for each digit, its cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Candidates([Cells; 9]);

impl Candidates {
    pub const NONE: Self = Self([Cells::NONE; 9]);

    /// Each of `digits` in each of `cells`.
    pub fn of(cells: impl Into<Cells>, digits: impl Into<Digits>) -> Self {
        let cells = cells.into();
        let mut set = Self::NONE;
        for digit in digits.into() {
            set[digit] = cells;
        }
        set
    }

    pub fn len(&self) -> usize {
        // Most sets have few digits, and counting bits is slow, so empty digits are skipped.
        let held = self.0.iter().filter(|cells| !cells.is_empty());
        held.map(|cells| cells.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// The member of a set of exactly one.
    pub fn only(&self) -> Option<Candidate> {
        let mut members = self.iter();
        members.next().filter(|_| members.next().is_none())
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit].remove(candidate.cell);
    }

    pub fn cells(&self) -> Cells {
        self.0.into_iter().collect()
    }

    /// The cells that have several digits.
    pub fn shared_cells(&self) -> Cells {
        let [_, twice] = tally(self.0);
        twice
    }

    pub fn digits(&self) -> Digits {
        self.digits_in(Cells::ALL)
    }

    pub fn in_cell(&self, cell: Cell) -> Digits {
        self.digits_in(cell.into())
    }

    fn digits_in(&self, cells: Cells) -> Digits {
        let bit = |(index, holding): (usize, &Cells)| u16::from(holding.intersects(cells)) << index;
        Digits::from_bits(self.0.iter().enumerate().map(bit).sum())
    }

    /// The members, digit by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + use<> {
        let set = *self;
        let mut digits = self.digits().iter();
        let mut digit = Digit::from_index(0);
        let mut cells = Cells::NONE.iter();
        std::iter::from_fn(move || {
            loop {
                if let Some(cell) = cells.next() {
                    return Some(Candidate::new(cell, digit));
                }
                digit = digits.next()?;
                cells = set[digit].iter();
            }
        })
    }
}

impl Index<Digit> for Candidates {
    type Output = Cells;

    fn index(&self, digit: Digit) -> &Cells {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for Candidates {
    fn index_mut(&mut self, digit: Digit) -> &mut Cells {
        &mut self.0[digit.index()]
    }
}

impl From<Candidate> for Candidates {
    fn from(candidate: Candidate) -> Self {
        Self::of(candidate.cell, candidate.digit)
    }
}

/// Collects candidates, or the union of sets.
impl<T: Into<Candidates>> FromIterator<T> for Candidates {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items.into_iter().fold(Self::NONE, |set, item| set | item)
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

macro_rules! digit_by_digit {
    ($($Op:ident $op:ident $Assign:ident $assign:ident),*) => {$(
        impl<T: Into<Candidates>> $Assign<T> for Candidates {
            fn $assign(&mut self, other: T) {
                for (mine, theirs) in self.0.iter_mut().zip(other.into().0) {
                    mine.$assign(theirs);
                }
            }
        }

        impl<T: Into<Candidates>> $Op<T> for Candidates {
            type Output = Self;

            fn $op(mut self, other: T) -> Self {
                self.$assign(other);
                self
            }
        }
    )*};
}

digit_by_digit!(BitOr bitor BitOrAssign bitor_assign, BitAnd bitand BitAndAssign bitand_assign, Sub sub SubAssign sub_assign);
