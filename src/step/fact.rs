//! The truths that a step rests on.

use crate::grid::{Candidates, Cell, Cells, Digit, Digits, House};
use crate::puzzle::Position;
use crate::rules::{Propagator, Source};
use crate::rules::{Rules, Sum};

/// Each says that one of some candidates is true, that some cells have a total, or that a clue holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fact {
    /// The cell needs one of its candidates.
    Cell(Cell),
    /// The house needs the digit in one of its spots.
    House(House, Digit),
    /// A cage, a hidden cage or a difference.
    Sum(Sum),
    /// The clue at this place among the puzzle's.
    Clue(usize),
}

impl Fact {
    /// A rule of the whole grid needs no fact, but its cells must hold digits.
    pub fn of_sieve(propagator: &Propagator) -> Vec<Self> {
        match propagator.source {
            Source::Clue(place) => vec![Self::Clue(place)],
            Source::Neighbors => propagator.cells.iter().map(Self::Cell).collect(),
        }
    }

    pub fn as_sum(self) -> Option<Sum> {
        match self {
            Self::Sum(sum) => Some(sum),
            Self::Cell(_) | Self::House(..) | Self::Clue(_) => None,
        }
    }

    /// The cells that it speaks of.
    pub fn cells(self, rules: &Rules) -> Cells {
        match self {
            Self::Cell(cell) => cell.into(),
            Self::House(house, _) => rules.cells(house),
            Self::Sum(sum) => sum.span(),
            Self::Clue(place) => rules.clues()[place].span(),
        }
    }

    /// The digits that it speaks of.
    fn digits(self) -> Digits {
        match self {
            Self::House(_, digit) => digit.into(),
            Self::Cell(_) | Self::Sum(_) | Self::Clue(_) => Digits::ALL,
        }
    }

    /// Those digits in those cells, whether or not they are still candidates.
    pub fn scope(self, rules: &Rules) -> Candidates {
        Candidates::of(self.cells(rules), self.digits())
    }

    /// The candidates that it chooses among.
    pub fn options(self, position: &Position) -> Candidates {
        position.among(self.cells(position.rules()), self.digits())
    }
}
