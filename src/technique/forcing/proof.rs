//! A finished forcing proof.

use std::sync::Arc;

use super::constraint::Constraint;
use super::engine::Engine;
use super::logic::Logic;
use super::ratings::NET;
use super::trail::{Deduction, Inference, Need, Supposition};
use crate::grid::Candidates;
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Rating, extend_unique};
use crate::technique::Analysis;

pub(super) struct Proof {
    /// The need whose every way is followed, each in a branch of its own. Without one, a single supposition fails.
    pub cases: Option<Need>,
    pub inferences: Vec<Inference>,
    pub constraints: Arc<[Constraint]>,
    /// The rating of the technique's shortest proofs.
    pub floor: Rating,
}

impl Proof {
    /// From the engine's trail, on which `supposition` has failed.
    pub fn by_contradiction(
        engine: &mut Engine,
        supposition: Supposition,
        floor: Rating,
    ) -> (Effect, Self) {
        let proof = Self {
            cases: None,
            inferences: engine.proof(Candidates::NONE),
            constraints: engine.constraints.clone(),
            floor,
        };
        (Effect::remove(supposition.candidates()), proof)
    }

    pub fn by_cases(
        engine: &Engine,
        need: Need,
        inferences: Vec<Inference>,
        floor: Rating,
    ) -> Self {
        Self {
            cases: Some(need),
            inferences,
            constraints: engine.constraints.clone(),
            floor,
        }
    }

    /// A net in another position, if the same needs are enough there. That is far quicker than a new search.
    pub fn net_in(&self, position: &Position) -> Option<(Effect, Self)> {
        let Deduction::Suppose(mut supposition) = self.inferences.first()?.deduction else {
            return None;
        };
        supposition.digits &= position.digits(supposition.cell);
        if self.floor != NET || supposition.digits.is_empty() {
            return None;
        }

        let mut engine = Engine::new(&Analysis::new(position));
        let renumbered = |need| {
            let Need::Constraint(number) = need else {
                return Some(need);
            };
            let premises = self.constraints[number].premises();
            let is_same = |other: &Constraint| {
                other.span() == self.constraints[number].span() && other.premises() == premises
            };
            let found = engine.constraints.iter().position(is_same);
            found.map(Need::Constraint)
        };
        engine.chosen = Some(self.needs().into_iter().filter_map(renumbered).collect());
        let fails = engine.refutes(supposition, Logic::Net);
        fails.then(|| Self::by_contradiction(&mut engine, supposition, NET))
    }

    pub fn length(&self) -> usize {
        self.inferences.iter().map(Inference::length).sum()
    }

    /// The deductions of each case, if it goes by cases.
    pub fn branches(&self) -> impl Iterator<Item = &[Inference]> {
        self.inferences
            .chunk_by(|_, next| !matches!(next.deduction, Deduction::Suppose(_)))
    }

    pub fn is_nested(&self) -> bool {
        self.inferences
            .iter()
            .any(|inference| matches!(inference.deduction, Deduction::Reject(_)))
    }

    /// The needs that it rests on, each once.
    pub fn needs(&self) -> Vec<Need> {
        let mut needs = Vec::from_iter(self.cases);
        extend_unique(
            &mut needs,
            self.inferences
                .iter()
                .filter_map(|inference| inference.deduction.need()),
        );
        needs
    }

    /// The facts that stand for a need.
    pub fn facts(&self, need: Need, of_constraint: impl Fn(&Constraint) -> Vec<Fact>) -> Vec<Fact> {
        match need {
            Need::Cell(cell) => vec![Fact::Cell(cell)],
            Need::House(house, digit) => vec![Fact::House(house, digit)],
            Need::Constraint(index) => of_constraint(&self.constraints[index]),
        }
    }
}
