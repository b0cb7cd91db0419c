//! A step's premises sorted by kind, for code that describes a step without knowing its technique.

use super::Fact;
use crate::grid::{Cells, Digit, Digits, Houses};
use crate::puzzle::Position;
use crate::rules::{Cage, Sum};
use crate::text::{self, Text, ToText};

/// A summary gives only the number of cells if there are more than this.
const MOST_LISTED: usize = 4;

#[derive(Default)]
pub(crate) struct Premises {
    /// The houses that need a digit, and the digits that they need.
    pub houses: Houses,
    house_digits: Digits,
    pub cells: Cells,
    pub sums: Vec<Sum>,
    /// Indexes in the puzzle's list of clues.
    pub clues: Vec<usize>,
}

impl Premises {
    pub(super) fn new(facts: &[Fact]) -> Self {
        let mut premises = Self::default();
        for &fact in facts {
            match fact {
                Fact::House(house, digit) => {
                    premises.houses.insert(house);
                    premises.house_digits.insert(digit);
                }
                Fact::Cell(cell) => premises.cells.insert(cell),
                Fact::Sum(sum) => premises.sums.push(sum),
                Fact::Clue(index) => premises.clues.push(index),
            }
        }
        premises
    }

    /// The digits that the houses need or, if there are no houses, the candidates of the cells.
    pub fn digits(&self, position: &Position) -> Digits {
        if self.houses.is_empty() {
            position.digits_in(self.cells)
        } else {
            self.house_digits
        }
    }

    /// The digit, if the premises are all about one.
    pub fn digit(&self) -> Option<Digit> {
        let has_only_houses = self.cells.is_empty() && self.sums.is_empty();
        self.house_digits.only().filter(|_| has_only_houses)
    }

    /// The cage in which the first sum starts.
    pub fn first_cage<'a>(&self, position: &'a Position) -> Option<&'a Cage> {
        position.rules().cage_of(self.sums.first()?.cells.first()?)
    }

    /// The first sum, reduced to its empty cells.
    pub fn first_open_sum(&self, position: &Position) -> Option<Sum> {
        Some(self.sums.first()?.open_part(position.values()))
    }
}

/// The facts in one line, for a story that does not summarize itself.
pub(super) fn summary(facts: &[Fact], position: &Position) -> Text {
    let describe = |fact: &Fact| match *fact {
        Fact::Clue(index) => Some(position.clues()[index].to_text()),
        Fact::Sum(sum) => Some(sum.open_part(position.values()).to_text()),
        Fact::Cell(_) | Fact::House(..) => None,
    };
    let mut clauses: Vec<Text> = facts.iter().filter_map(describe).collect();
    let premises = Premises::new(facts);
    let (cells, houses, digits) = (premises.cells, premises.houses, premises.house_digits);
    if !cells.is_empty() {
        let options = text::or(position.digits_in(cells));
        clauses.push(tr!("can-only-be", cells, digits = options));
    }
    if !houses.is_empty() {
        let spots = position.among(houses, digits).cells();
        let places = match spots.len() {
            count if count > MOST_LISTED => tr!("premises-cells", count),
            _ => text::or(spots),
        };
        clauses.push(tr!("premises-places", houses, digits, places));
    }
    Text::join(clauses, "; ").into_sentence()
}
