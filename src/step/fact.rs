//! The facts that a step's proof starts from.

use crate::grid::{Candidates, Cell, Cells, Digit, Digits, House, Houses};
use crate::puzzle::Position;
use crate::rules::{Propagator, Rules, Source, Sum};

/// Each says that one of some candidates is true, that some cells have a total, or that a clue holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fact {
    /// The cell needs one of its candidates.
    Cell(Cell),
    /// The house needs the digit in one of its spots.
    House(House, Digit),
    /// A cage, a hidden cage or a difference.
    Sum(Sum),
    /// The clue at this index in the puzzle's list of clues.
    Clue(usize),
}

impl Fact {
    /// The fact that each of `cells` needs a digit.
    pub fn of_cells(cells: Cells) -> Vec<Self> {
        cells.iter().map(Self::Cell).collect()
    }

    /// The fact that each of `houses` needs `digit`.
    pub fn of_houses(houses: Houses, digit: Digit) -> Vec<Self> {
        Vec::from_iter(houses.iter().map(|house| Self::House(house, digit)))
    }

    /// The facts behind a propagator: its clue or, for a rule of the whole grid, just that its cells need digits.
    pub fn of_propagator(propagator: &Propagator) -> Vec<Self> {
        match propagator.source {
            Source::Clue(place) => vec![Self::Clue(place)],
            Source::Neighbors => Self::of_cells(propagator.cells),
        }
    }

    pub fn as_sum(self) -> Option<Sum> {
        match self {
            Self::Sum(sum) => Some(sum),
            Self::Cell(_) | Self::House(..) | Self::Clue(_) => None,
        }
    }

    /// The cells that the fact is about.
    pub fn cells(self, rules: &Rules) -> Cells {
        match self {
            Self::Cell(cell) => cell.into(),
            Self::House(house, _) => rules.cells(house),
            Self::Sum(sum) => sum.span(),
            Self::Clue(place) => rules.clues()[place].span(),
        }
    }

    /// The digits that the fact is about.
    fn digits(self) -> Digits {
        match self {
            Self::House(_, digit) => digit.into(),
            Self::Cell(_) | Self::Sum(_) | Self::Clue(_) => Digits::ALL,
        }
    }

    /// The fact's digits in the fact's cells, whether or not they are still candidates.
    pub fn scope(self, rules: &Rules) -> Candidates {
        Candidates::of(self.cells(rules), self.digits())
    }

    /// The part of its [`Self::scope`] that `position` still has as candidates.
    pub fn options(self, position: &Position) -> Candidates {
        position.among(self.cells(position.rules()), self.digits())
    }
}
