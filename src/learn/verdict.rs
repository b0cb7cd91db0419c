//! Judges the final answer of a drill. Any instance of the technique counts, and so does a part of one.

use crate::grid::{Candidate, Candidates, Cells, Digits, Values};
use crate::puzzle::Position;
use crate::rules::Combination;
use crate::step::{Effect, Step};

pub(crate) enum Verdict {
    /// With the instance that the player found.
    Right(Box<Step>),
    /// Right so far, and there is another question.
    Onward,
    /// Not what was asked for, but no mistake either.
    Beside(String),
    /// The reason, and the false candidate if the player placed one.
    Wrong(String, Option<Candidate>),
}

impl Verdict {
    pub(super) fn wrong(why: String) -> Self {
        Self::Wrong(why, None)
    }
}

pub(super) struct Judge<'a> {
    pub position: &'a Position,
    pub instances: &'a [Step],
    pub solution: &'a Values,
    /// What to call the technique.
    pub name: &'a str,
}

impl Judge<'_> {
    pub fn placement(&self, placed: Candidate) -> Verdict {
        let Candidate { cell, digit } = placed;
        let holders = self.position.placed(digit) & self.position.peers(cell);
        if !holders.is_empty() {
            return Verdict::wrong(format!("{cell} already sees the {digit} in {holders}."));
        }
        if !self.is_true(placed) {
            return Verdict::Wrong(format!("{cell} cannot be {digit}."), Some(placed));
        }
        // Singles lie all over a grid, so finding one of another kind is no mistake.
        self.credit(|effect| effect.place == Some(placed))
            .unwrap_or_else(|| Verdict::Beside(self.unproven(&format!("{cell} is indeed {digit}"))))
    }

    pub fn removal(&self, removed: Candidates) -> Verdict {
        if let Some(kept) = removed.iter().find(|&gone| self.is_true(gone)) {
            return Verdict::wrong(format!("The {kept} has to stay: nothing rules it out."));
        }
        let refuted_by = |step: &Step| step.effect.refutes(self.position);
        let proven: Candidates = self.instances.iter().map(refuted_by).collect();
        if let Some(extra) = (removed - proven).iter().next() {
            return Verdict::wrong(self.unproven(&format!("The {extra} is indeed false")));
        }
        // Reversed, so that the first of equals wins.
        let overlap = |step: &Step| (refuted_by(step) & removed).len();
        match self.instances.iter().rev().max_by_key(|step| overlap(step)) {
            Some(step) if overlap(step) > 0 => Verdict::Right(Box::new(step.clone())),
            _ => Verdict::Beside("Strike out at least one candidate.".into()),
        }
    }

    pub fn combination(&self, cells: Cells, digits: Digits) -> Verdict {
        let written = digits.compact();
        if self.solution.digits_in(cells) == digits {
            return Verdict::wrong(format!("{written} has to stay: nothing rules it out."));
        }
        let is_it =
            |struck: &Combination| struck.cells.intersects(cells) && struck.digits == digits;
        self.credit(|effect| effect.struck.iter().any(is_it))
            .unwrap_or_else(|| {
                Verdict::wrong(self.unproven(&format!("That cage is indeed not {written}")))
            })
    }

    fn credit(&self, shows: impl Fn(&Effect) -> bool) -> Option<Verdict> {
        let step = self.instances.iter().find(|step| shows(&step.effect))?;
        Some(Verdict::Right(Box::new(step.clone())))
    }

    fn unproven(&self, claim: &str) -> String {
        format!("{claim}, but {} does not show it.", self.name)
    }

    fn is_true(&self, candidate: Candidate) -> bool {
        self.solution[candidate.cell] == Some(candidate.digit)
    }
}
