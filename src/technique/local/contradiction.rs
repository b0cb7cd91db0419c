//! What can no longer be filled, once some candidates are gone.

use crate::grid::{Candidates, Cell, Cells, Digit, Digits, House, Marks};
use crate::puzzle::Position;
use crate::rules::Source;
use crate::step::Fact;
use crate::text::{Text, ToText};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    /// A cell has no candidate.
    Cell(Cell),
    /// A house has no place for a digit.
    House(House, Digit),
    /// The propagator with this index, for a clue or two neighbors, cannot be satisfied.
    Rule(usize),
}

impl Contradiction {
    /// The plainest one, if the candidates `gone` were removed from `position`. Only rules on `changed` cells are tried.
    pub fn find(position: &Position, gone: Candidates, changed: Cells) -> Option<Self> {
        let left = *position.candidates() - gone;
        if let Some(cell) = (position.empty_in(changed) - left.cells()).first() {
            return Some(Self::Cell(cell));
        }
        let houses = position.houses_across(changed);
        for digit in position.all_digits() {
            let possible = left[digit] | position.placed(digit);
            if let Some(house) = houses
                .iter()
                .find(|&house| !possible.intersects(position.cells(house)))
            {
                return Some(Self::House(house, digit));
            }
        }
        let rules = position.rules();
        let options =
            Marks::from_fn(|cell| position.value(cell).map_or(left.in_cell(cell), Digits::of));
        let mut propagators = rules.propagators().iter();
        propagators
            .position(|rule| rule.cells.intersects(changed) && !rules.can_fill(rule, &options))
            .map(Self::Rule)
    }

    /// The plainest one that `position` has already.
    pub fn of(position: &Position) -> Option<Self> {
        Self::find(position, Candidates::NONE, position.rules().all_cells())
    }

    pub fn cells(self, position: &Position) -> Cells {
        match self {
            Self::Cell(cell) => cell.into(),
            Self::House(house, _) => position.cells(house),
            Self::Rule(index) => position.rules().propagators()[index].cells,
        }
    }

    /// What it contradicts.
    pub fn facts(self, position: &Position) -> Vec<Fact> {
        match self {
            Self::Cell(cell) => vec![Fact::Cell(cell)],
            Self::House(house, digit) => vec![Fact::House(house, digit)],
            Self::Rule(index) => Fact::of_propagator(&position.rules().propagators()[index]),
        }
    }

    /// What it is about and what that lacks, such as "row 3" and "no place for a 5".
    pub fn subject_and_lack(self, position: &Position) -> (Text, Text) {
        match self {
            Self::Cell(cell) => (cell.to_text(), tr!("lack-digit")),
            Self::House(house, digit) => (house.to_text(), tr!("lack-place", digit)),
            Self::Rule(index) => match position.rules().propagators()[index].source {
                Source::Clue(clue) => (position.clues()[clue].to_text(), tr!("lack-way")),
                Source::Neighbors => (
                    tr!("lack-pair", cells = self.cells(position)),
                    tr!("lack-neighbors"),
                ),
            },
        }
    }

    /// "row 3 has no place for a 5"
    pub fn describe(self, position: &Position) -> Text {
        match (self, self.subject_and_lack(position)) {
            (Self::Cell(cell), _) => tr!("lack-cell", cell),
            (_, (subject, lack)) => tr!("lack-other", subject, lack),
        }
    }
}
