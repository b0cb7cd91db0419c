//! Judges the final answer of a drill. Any instance of the technique counts, and so does a part of one.

use super::drill::Drill;
use crate::grid::{Candidate, Candidates, Cells, Digits};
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

/// In these methods, `name` is what to call the technique.
impl Drill {
    pub(super) fn judge_placement(&self, placed: Candidate, name: &str) -> Verdict {
        let Candidate { cell, digit } = placed;
        let position = &self.step.position;
        let holders = position.placed(digit) & position.peers(cell);
        if !holders.is_empty() {
            return Verdict::wrong(format!("{cell} already sees the {digit} in {holders}."));
        }
        if !self.is_true(placed) {
            return Verdict::Wrong(format!("{cell} cannot be {digit}."), Some(placed));
        }
        // Singles lie all over a grid, so finding one of another kind is no mistake.
        self.credit(|effect| effect.place == Some(placed))
            .unwrap_or_else(|| Verdict::Beside(unproven(name, format!("{cell} is indeed {digit}"))))
    }

    pub(super) fn judge_removal(&self, removed: Candidates, name: &str) -> Verdict {
        if let Some(kept) = removed.iter().find(|&gone| self.is_true(gone)) {
            return Verdict::wrong(format!("The {kept} has to stay: nothing rules it out."));
        }
        let refuted_by = |step: &Step| step.effect.refutes(&self.step.position);
        let proven: Candidates = self.instances.iter().map(refuted_by).collect();
        if let Some(extra) = (removed - proven).iter().next() {
            return Verdict::wrong(unproven(name, format!("The {extra} is indeed false")));
        }
        // Reversed, so that the first of equals wins.
        let overlap = |step: &Step| (refuted_by(step) & removed).len();
        match self.instances.iter().rev().max_by_key(|step| overlap(step)) {
            Some(step) if overlap(step) > 0 => Verdict::Right(Box::new(step.clone())),
            _ => Verdict::Beside("Strike out at least one candidate.".into()),
        }
    }

    pub(super) fn judge_combination(&self, cells: Cells, digits: Digits, name: &str) -> Verdict {
        let written = digits.compact();
        if self.solution.digits_in(cells) == digits {
            return Verdict::wrong(format!("{written} has to stay: nothing rules it out."));
        }
        let is_it =
            |struck: &Combination| struck.cells.intersects(cells) && struck.digits == digits;
        self.credit(|effect| effect.struck.iter().any(is_it))
            .unwrap_or_else(|| {
                Verdict::wrong(unproven(name, format!("That cage is indeed not {written}")))
            })
    }

    fn credit(&self, shows: impl Fn(&Effect) -> bool) -> Option<Verdict> {
        let step = self.instances.iter().find(|step| shows(&step.effect))?;
        Some(Verdict::Right(Box::new(step.clone())))
    }

    fn is_true(&self, candidate: Candidate) -> bool {
        self.solution[candidate.cell] == Some(candidate.digit)
    }
}

fn unproven(name: &str, claim: String) -> String {
    format!("{claim}, but {name} does not show it.")
}
