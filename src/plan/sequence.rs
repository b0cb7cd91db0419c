//! A plan: the sequence of steps that leads to the next digit.

use crate::grid::{Candidate, Candidates};
use crate::puzzle::Position;
use crate::step::{Effect, Step};

/// A run of steps of which only the last places a digit, and none could be left out.
/// If effort ran out, or hints come easiest first, it may stop short of the digit.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// At least one. Each starts where the one before ends.
    pub(super) steps: Vec<Step>,
}

impl Plan {
    pub(super) fn new(steps: Vec<Step>) -> Option<Self> {
        (!steps.is_empty()).then_some(Self { steps })
    }

    pub(super) fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    pub fn digit(&self) -> Option<Candidate> {
        self.last().effect.place
    }

    /// The effect of the next step, if the notes just `rubbed` out were the last of its removals among the player's
    /// `notes`. A player with partial notes cannot do more of the step than that by hand.
    pub fn completed_by(
        &self,
        rubbed: Candidates,
        notes: Candidates,
        position: &Position,
    ) -> Option<Effect> {
        let mut effects = self.steps.iter().map(|step| step.effect.new_in(position));
        let next = effects.find(|effect| !effect.leaves_grid_unchanged())?;
        (!rubbed.is_empty() && next.remove & notes == rubbed).then_some(next)
    }

    pub(super) fn differs_from(&self, others: &[Self]) -> bool {
        let start = &self.steps[0].effect;
        others.iter().all(|other| other.steps[0].effect != *start)
    }

    pub(super) fn outcome(&self) -> Position {
        self.last().outcome()
    }
}

impl From<Step> for Plan {
    fn from(step: Step) -> Self {
        Self { steps: vec![step] }
    }
}
