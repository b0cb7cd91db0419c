//! What the reader of a proof has in view, and the phrases that refer to it.

use super::constraint::Constraint;
use super::trail::Need;
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits, words};
use crate::puzzle::Position;
use crate::step::Role;
use crate::technique::local::phrases::{any_of, group_by};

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
    pub fn seen(&self, cell: Cell, digits: Digits) -> Option<String> {
        let mut seen = Vec::new();
        for digit in digits {
            if let Some(placed) = self.seen_from(Candidate::new(cell, digit)) {
                let named = Role::Off.tint(digit);
                let how = self
                    .position
                    .rules()
                    .peer_note(cell.into(), placed.cell.into());
                seen.push(format!("the {named} in {}{how}", placed.cell));
            }
        }
        (!seen.is_empty()).then(|| words::and(seen))
    }

    /// What is left to each of `cells` that has lost some of `given`. Cells that fared alike share a sentence.
    pub fn losses(&self, given: Candidates, cells: Cells) -> Vec<String> {
        let outcome = |cell: Cell| {
            let lost = given.in_cell(cell);
            let gone = self.gone.in_cell(cell);
            (
                self.seen(cell, lost - gone),
                self.position.digits(cell) - lost - gone,
            )
        };
        let sentence = |(alike, (seen, left)): (Cells, (Option<String>, Digits))| {
            let (left, verb) = (any_of(left), words::agree(alike.len(), "sees", "see"));
            match seen {
                Some(seen) => format!("{alike} {verb} {seen}, and can now only be {left}."),
                None => format!("{alike} can now only be {left}."),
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
pub(super) fn is(placed: Candidate) -> String {
    Role::On.tint(format_args!("{} is {}", placed.cell, placed.digit))
}

/// Why `cells` lose a digit that must be in one of `spots`.
pub(super) fn sees_them(position: &Position, cells: Cells, spots: Cells, digit: Digit) -> String {
    let verb = words::agree(cells.len(), "sees", "see");
    let how = position.rules().peer_note(cells, spots);
    format!(
        "{} {verb} each of those places{how}, so cannot be {digit}.",
        Role::Off.tint(cells)
    )
}

pub(super) fn contradiction(what: &str) -> String {
    format!("{}: {what}.", Role::Fin.tint("contradiction"))
}

pub(super) fn is_not(cell: Cell, digits: Digits) -> String {
    Role::Off.tint(format_args!("{cell} is not {}", any_of(digits)))
}
