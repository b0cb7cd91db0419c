//! What a step concludes.

use super::lists::{extend_unique, merge_by_key};
use crate::grid::{Candidate, Candidates, Cells, Digits, Values};
use crate::puzzle::Position;
use crate::rules::{Combination, Sum};
use crate::text::{self, Text, ToText};

/// A step's conclusions. Hidden cages and ruled-out combinations change no digit or candidate, and are together called
/// *findings*. As text it is an instruction: "remove 1 from r1c9 and r4c1".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effect {
    pub place: Option<Candidate>,
    pub remove: Candidates,
    /// Hidden cages found.
    pub sums: Vec<Sum>,
    /// Combinations ruled out.
    pub struck: Vec<Combination>,
}

impl Effect {
    pub fn place(candidate: Candidate) -> Self {
        Self {
            place: Some(candidate),
            ..Self::default()
        }
    }

    pub fn remove(candidates: impl Into<Candidates>) -> Self {
        Self {
            remove: candidates.into(),
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.leaves_grid_unchanged() && !self.has_findings()
    }

    /// Does it leave digits and candidates as they are?
    pub fn leaves_grid_unchanged(&self) -> bool {
        self.place.is_none() && self.remove.is_empty()
    }

    pub fn has_findings(&self) -> bool {
        !self.sums.is_empty() || !self.struck.is_empty()
    }

    /// Is all that it concludes true of this solution?
    pub fn holds_in(&self, solution: &Values) -> bool {
        let is_true = |candidate: Candidate| solution[candidate.cell] == Some(candidate.digit);
        self.place.is_none_or(is_true)
            && !self.remove.iter().any(is_true)
            && self.sums.iter().all(|sum| sum.holds_in(solution))
            && self
                .struck
                .iter()
                .all(|way| solution.digits_in(way.cells) != way.digits)
    }

    /// The candidates that it places or removes.
    pub fn settled(&self) -> Candidates {
        self.place
            .map_or(self.remove, |placed| self.remove | placed)
    }

    /// How many conclusions it has in common with `other`.
    pub fn overlap(&self, other: &Self) -> usize {
        let sums = self.sums.iter().filter(|sum| other.sums.contains(sum));
        let struck = self.struck.iter().filter(|way| other.struck.contains(way));
        let places = self.place.is_some() || other.place.is_some();
        let shared = if places {
            self.settled() & other.settled()
        } else {
            self.remove & other.remove
        };
        shared.len() + sums.count() + struck.count()
    }

    /// Does it conclude all that `other` does?
    pub fn covers(&self, other: &Self) -> bool {
        (other.remove - self.remove).is_empty()
            && other.place.is_none_or(|placed| self.place == Some(placed))
            && other.sums.iter().all(|sum| self.sums.contains(sum))
            && other.struck.iter().all(|way| self.struck.contains(way))
    }

    /// Adds the removals and findings of `other`.
    pub fn absorb(&mut self, other: &Self) {
        self.remove |= other.remove;
        extend_unique(&mut self.sums, other.sums.iter().copied());
        extend_unique(&mut self.struck, other.struck.iter().copied());
    }

    /// Its conclusions that `other` lacks.
    pub fn without(&self, other: &Self) -> Self {
        let mut rest = self.clone();
        rest.place = rest.place.filter(|&placed| other.place != Some(placed));
        rest.remove -= other.remove;
        rest.sums.retain(|sum| !other.sums.contains(sum));
        rest.struck.retain(|way| !other.struck.contains(way));
        rest
    }

    /// The conclusions that are not yet reflected in `position`.
    pub fn new_in(&self, position: &Position) -> Self {
        let findings = position.findings();
        let mut new = self.clone();
        new.place = new.place.filter(|&placed| position.has(placed));
        new.remove &= *position.candidates();
        new.sums.retain(|sum| !findings.sums.contains(sum));
        new.struck.retain(|way| !findings.struck.contains(way));
        new
    }

    pub fn apply(&self, position: &mut Position) {
        position.remove(&self.remove);
        position.learn(&self.sums, &self.struck);
        if let Some(candidate) = self.place {
            position.place(candidate);
        }
    }

    /// The candidates that it shows to be false, including those that its placement rules out.
    pub fn refutes(&self, position: &Position) -> Candidates {
        self.place
            .map_or(self.remove, |placed| self.remove | position.rivals(placed))
    }

    /// "1 from r1c9 and r4c1; 2 and 3 from r5c5"
    pub fn removals(&self) -> Text {
        let describe = |(digits, cells)| tr!("effect-digits-from-cells", digits, cells);
        Text::join(self.removal_groups().into_iter().map(describe), "; ")
    }

    /// "r1c9 and r4c1 cannot be 1; r5c5 cannot be 2 or 3"
    pub fn denials(&self) -> Text {
        let describe = |(digits, cells)| tr!("cannot-be", cells, digits = text::or(digits));
        Text::join(self.removal_groups().into_iter().map(describe), "; ")
    }

    /// The removals grouped by digit or by cell, whichever is shorter to write.
    pub fn removal_groups(&self) -> Vec<(Digits, Cells)> {
        let gone = self.remove;
        let of_digit = |digit| (gone[digit], Digits::of(digit));
        let of_cell = |cell| (gone.in_cell(cell), Cells::of(cell));
        let by_digit = merge_by_key(gone.digits().iter().map(of_digit));
        let by_digit = by_digit.iter().map(|&(cells, digits)| (digits, cells));
        let by_cell = merge_by_key(gone.cells().iter().map(of_cell));
        // A cell's name is about twice as long as a digit with its comma.
        let length = |(digits, cells): &(Digits, Cells)| 2 + digits.len() + 2 * cells.len();
        std::cmp::min_by_key(by_digit.collect(), by_cell, |groups| {
            groups.iter().map(length).sum::<usize>()
        })
    }
}

impl ToText for Effect {
    fn to_text(&self) -> Text {
        let mut parts = Vec::new();
        parts.extend(self.place.map(|placed| tr!("effect-place", placed)));
        parts.extend(
            (!self.remove.is_empty()).then(|| tr!("effect-remove", removals = self.removals())),
        );
        parts.extend(self.sums.iter().map(|sum| tr!("effect-note", sum)));
        for group in self.struck.chunk_by(|a, b| a.cells == b.cells) {
            let combinations = text::and(group.iter().map(|struck| text::join(struck.digits, "+")));
            parts.push(tr!("effect-rule-out", combinations, cells = group[0].cells));
        }
        Text::join(parts, "; ")
    }
}

display_in_tests!(Effect);
