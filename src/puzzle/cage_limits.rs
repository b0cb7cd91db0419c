//! What follows directly from cages' sums in a position, before any technique is used.

use super::position::Position;
use crate::grid::{Candidate, Candidates, Cells, Digits};
use crate::rules::sum::{Fills, combinations, options_of};
use crate::rules::{Cage, Combination, Sum};
use crate::text::{self, Text, ToText};

impl Position {
    /// The combinations for `cells`, whose digits differ, that hold their placed digits and are not struck out.
    pub fn combinations(&self, cells: Cells, total: i32) -> impl Iterator<Item = Digits> {
        let placed = self.values().digits_in(cells);
        let struck = &self.findings().struck;
        let is_possible = move |&digits: &Digits| {
            placed.is_subset(digits) && !struck.contains(&Combination { cells, digits })
        };
        combinations(self.size(), total, cells.len())
            .iter()
            .copied()
            .filter(is_possible)
    }

    /// Those of the [combinations](Self::combinations) that the cells' candidates can make.
    pub fn fitting_combinations(&self, cells: Cells, total: i32) -> impl Iterator<Item = Digits> {
        let options = options_of(cells, |cell| self.options(cell));
        let fills = Fills::of(&options[..cells.len()]);
        let all = self.combinations(cells, total);
        all.filter(move |&digits| fills.contains(digits))
    }

    /// The digits of `sum`, if they all differ and its cells' candidates can make just one combination.
    pub fn only_combination(&self, sum: Sum) -> Option<Digits> {
        if !sum.minus.is_empty() || !self.all_differ(sum.cells) {
            return None;
        }
        let mut possible = self.fitting_combinations(sum.cells, sum.total);
        possible.next().filter(|_| possible.next().is_none())
    }

    /// The sum of `cells` less the sum of `minus`, if houses, cages, hidden cages and placed digits determine it.
    pub fn total_of(&self, cells: Cells, minus: Cells) -> Option<i32> {
        self.rules()
            .implied_total(cells, minus, self.values(), &self.findings().sums)
    }

    /// The sums that the puzzle states, then the hidden cages.
    pub fn known_sums(&self) -> impl Iterator<Item = Sum> {
        self.rules()
            .sums()
            .iter()
            .chain(&self.findings().sums)
            .copied()
    }

    /// The digits that a cage's sum allows in its empty cells. That is every digit if it has no sum, or if a mistake
    /// has left it no combination.
    pub fn allowed_by(&self, cage: &Cage) -> Digits {
        let Some(sum) = cage.as_sum() else {
            return self.all_digits();
        };
        let used: Digits = self.combinations(sum.cells, sum.total).collect();
        let digits = used - self.values().digits_in(cage.cells);
        if digits.is_empty() {
            self.all_digits()
        } else {
            digits
        }
    }

    /// The candidates in `cages` that no combination uses, going by the sum and the digits placed in the cage.
    pub fn excluded_by_cage_sums(&self, cages: &[Cage]) -> Candidates {
        let excluded = |cage: &Cage| self.among(cage.cells, !self.allowed_by(cage));
        cages.iter().map(excluded).collect()
    }

    /// The cage whose sum keeps a digit out of an empty cell, unless a placed digit does that anyway.
    pub fn cage_excluding(&self, Candidate { cell, digit }: Candidate) -> Option<Cage> {
        let cage = self
            .rules()
            .cage_of(cell)
            .filter(|cage| !self.allowed_by(cage).contains(digit))?;
        let is_open =
            self.empty().contains(cell) && !self.placed(digit).intersects(self.peers(cell));
        is_open.then_some(*cage)
    }

    /// Words what a cage's sum allows, in whichever way is shorter: "can hold only 1 and 2", or "can hold no 5".
    pub fn describe_allowed_digits(&self, cage: &Cage, name: impl ToText) -> Text {
        let placed = self.values().digits_in(cage.cells);
        let allowed = self.allowed_by(cage);
        let barred = self.all_digits() - allowed - placed;
        let is_begun = !placed.is_empty();
        if barred.is_empty() || allowed.len() <= barred.len() {
            tr!("cage-allows", is_begun, cage = name, allowed)
        } else {
            tr!(
                "cage-bars",
                is_begun,
                cage = name,
                barred = text::or(barred)
            )
        }
    }
}
