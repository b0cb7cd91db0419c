//! A finished forcing proof.

use std::sync::Arc;

use super::constraint::Constraint;
use super::engine::Engine;
use super::trail::{Deduction, Inference, Need, Supposition};

use crate::grid::Candidates;

use crate::step::{Effect, Fact, Rating, extend_unique};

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
