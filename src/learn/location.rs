//! Where a step lies, in the terms that a learner would point to it: a digit, and some houses, cells or a cage.

use crate::grid::{Candidates, Cells, Digit, Digits, Houses};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Fact, Family, Rating, Step};

/// A harder pattern can be drawn in too many ways to be picked out exactly.
const HARDEST_PICKED: Rating = Rating(60);
const MOST_HOUSES: usize = 4;
const MOST_CELLS: usize = 6;

/// A step's premises, sorted by kind.
pub(super) struct Premises {
    /// Those that need a digit.
    pub houses: Houses,
    house_digits: Digits,
    pub cells: Cells,
    pub sums: Vec<Sum>,
    /// By their places among the puzzle's.
    pub clues: Vec<usize>,
    /// The houses that it uses the rule of 45 on.
    pub region: Houses,
    /// The candidates that they choose among.
    pub options: Candidates,
}

impl Premises {
    pub fn of(step: &Step) -> Self {
        let position = &step.position;
        let basis = step.basis();
        let mut premises = Self {
            houses: Houses::NONE,
            house_digits: Digits::NONE,
            cells: Cells::NONE,
            sums: Vec::new(),
            clues: Vec::new(),
            region: position
                .houses()
                .filter(|house| basis.contains(&Fact::Sum(position.rules().sum_of(house)))),
            options: step.reads(position),
        };
        for fact in step.premises() {
            match fact {
                Fact::House(house, digit) => {
                    premises.houses.insert(house);
                    premises.house_digits.insert(digit);
                }
                Fact::Cell(cell) => premises.cells.insert(cell),
                Fact::Sum(sum) => premises.sums.push(sum),
                Fact::Clue(place) => premises.clues.push(place),
            }
        }
        premises
    }

    pub fn digits(&self, position: &Position) -> Digits {
        if self.houses.is_empty() {
            position.digits_in(self.cells)
        } else {
            self.house_digits
        }
    }

    pub fn cells_at_work(&self) -> Cells {
        if self.cells.is_empty() {
            self.options.cells()
        } else {
            self.cells
        }
    }

    /// The digit, if they are all about one.
    pub fn digit(&self) -> Option<Digit> {
        self.house_digits
            .only()
            .filter(|_| self.cells.is_empty() && self.sums.is_empty())
    }
}

/// The digit to look at in order to find a step. A last digit is found by its gap, and the digit is the answer.
pub(super) fn digit_to_follow(step: &Step) -> Option<Digit> {
    Premises::of(step).digit().filter(|_| !is_last_gap(step))
}

pub(super) fn is_last_gap(step: &Step) -> bool {
    let house = Premises::of(step).houses.only();
    house.is_some_and(|house| step.position.empty_in(house).len() == 1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepLocation {
    /// The houses that need the pattern's digits.
    Houses(Houses),
    Cells(Cells),
    Cage(Cells),
    /// The houses that the rule of 45 is used on.
    Region(Houses),
}

impl StepLocation {
    /// `None` for a pattern too large or too mixed to point to.
    pub fn of(step: &Step) -> Option<Self> {
        let Premises {
            houses,
            cells,
            sums,
            region,
            ..
        } = Premises::of(step);
        if step.technique.rating > HARDEST_PICKED
            || matches!(step.technique.family, Family::Coloring | Family::Variant)
        {
            return None;
        }
        if !region.is_empty() {
            return Some(Self::Region(region));
        }
        match sums[..] {
            [] if cells.is_empty() => (1..=MOST_HOUSES)
                .contains(&houses.len())
                .then_some(Self::Houses(houses)),
            [] => (cells.len() <= MOST_CELLS).then_some(Self::Cells(cells)),
            [sum] if cells.is_empty() => {
                let cage = step.position.rules().cage_of(sum.cells.first()?)?;
                (cage.cells == sum.cells).then_some(Self::Cage(cage.cells))
            }
            _ => None,
        }
    }

    pub fn cells(self, position: &Position) -> Cells {
        match self {
            Self::Houses(houses) | Self::Region(houses) => position.cells(houses),
            Self::Cells(cells) | Self::Cage(cells) => cells,
        }
    }
}
