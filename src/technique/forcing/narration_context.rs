//! What the reader of a proof has in view, and the phrases that refer to it.

use super::constraint::Constraint;
use super::trail::Need;
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits};
use crate::puzzle::Position;
use crate::step::Role;
use crate::technique::local::phrases::{any_of, group_by};
use crate::text::{self, Text};

/// What the reader has in view.
pub(super) struct NarrationContext<'a> {
    pub position: &'a Position,
    pub constraints: &'a [Constraint],
    /// The candidates taken as true so far, in order.
    pub placed: Vec<Candidate>,
    /// The candidates that the reader has been told are false.
    pub gone: Candidates,
    /// The rule that the last deduction stated, and what it said the rule's cells had lost.
    pub just_stated: Option<(usize, Candidates)>,
}

impl<'a> NarrationContext<'a> {
    pub fn new(position: &'a Position, constraints: &'a [Constraint]) -> Self {
        Self {
            position,
            constraints,
            placed: Vec::new(),
            gone: Candidates::NONE,
            just_stated: None,
        }
    }

    pub fn cells_of(&self, need: Need) -> Cells {
        match need {
            Need::Cell(cell) => cell.into(),
            Need::House(house, _) => self.position.cells(house),
            Need::Constraint(rule) => self.constraints[rule].span(),
        }
    }

    /// The candidates that a need had before any supposition.
    pub fn ways(&self, need: Need) -> Candidates {
        let digits = match need {
            Need::House(_, digit) => digit.into(),
            _ => Digits::ALL,
        };
        self.position.among(self.cells_of(need), digits)
    }

    /// "the 5 in r1c1", for those of `digits` that a cell sees.
    pub fn seen(&self, cell: Cell, digits: Digits) -> Option<Text> {
        let mut seen = Vec::new();
        for digit in digits {
            if let Some(placed) = self.seen_from(Candidate::new(cell, digit)) {
                let named = Role::Off.tint(digit);
                let how = self
                    .position
                    .rules()
                    .peer_note(cell.into(), placed.cell.into());
                seen.push(tr!("forcing-seen", digit = named, cell = placed.cell, how));
            }
        }
        (!seen.is_empty()).then(|| text::and(seen))
    }

    /// What is left to each of `cells` that has lost some of `given`. Cells that fared alike share a sentence.
    pub fn losses(&self, given: Candidates, cells: Cells) -> Vec<Text> {
        let outcome = |cell: Cell| {
            let lost = given.in_cell(cell);
            let gone = self.gone.in_cell(cell);
            (
                self.seen(cell, lost - gone),
                self.position.digits(cell) - lost - gone,
            )
        };
        let sentence = |(alike, (seen, left)): (Cells, (Option<Text>, Digits))| {
            let left = any_of(left);
            match seen {
                Some(seen) => tr!("forcing-losses", cells = alike, seen, left),
                None => tr!("forcing-now-only", cells = alike, left),
            }
        };
        group_by(given.cells() & cells, outcome)
            .into_iter()
            .map(sentence)
            .collect()
    }

    /// The digit that a cell is taken to hold.
    pub fn filling(&self, cell: Cell) -> Option<Candidate> {
        self.placed
            .iter()
            .copied()
            .find(|placed| placed.cell == cell)
    }

    /// The latest digit placed that constraints a candidate out from another cell.
    pub fn seen_from(&self, Candidate { cell, digit }: Candidate) -> Option<Candidate> {
        let peers = self.position.peers(cell);
        self.placed
            .iter()
            .copied()
            .rfind(|placed| placed.digit == digit && peers.contains(placed.cell))
    }
}

/// "r1c1 is 5"
pub(super) fn is(placed: Candidate) -> Text {
    Role::On.tint(tr!("cell-is", cell = placed.cell, digit = placed.digit))
}

/// Why `cells` lose a digit that must be in one of `spots`.
pub(super) fn sees_them(position: &Position, cells: Cells, spots: Cells, digit: Digit) -> Text {
    let how = position.rules().peer_note(cells, spots);
    tr!(
        "forcing-sees-them",
        cells = Role::Off.tint(cells),
        how,
        digit
    )
}

pub(super) fn contradiction(what: Text) -> Text {
    tr!("forcing-contradiction", what)
}

pub(super) fn is_not(cell: Cell, digits: Digits) -> Text {
    Role::Off.tint(tr!("cells-are-not", cells = cell, digit = any_of(digits)))
}
