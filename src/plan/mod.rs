//! Which steps to show, and in what order. Finders say what is true; this module chooses what is worth reading.
//!
//! A [`Planner`] makes a [`Plan`] in three stages. It looks ahead at the steps within reach (`lookahead`), picks the
//! route to a digit that gives the most progress for the least reading (`choice`), and replays that route from the
//! player's position without the steps that it does not need (`replay`). Each step is then worded as a
//! [`PresentedStep`], to suit the marks that the player has ([`PlayerMarks`]).

mod choice;
mod cost;
mod dependency_graph;
mod difficulty_cap;
mod listing;
mod location;
mod lookahead;
mod notes;
mod planner;
mod player_marks;
mod presented_step;
mod recall;
mod replay;
mod scan;
#[cfg(test)]
mod tests;
mod walkthrough;
mod why_not;

pub(crate) use listing::{Filter, Listed};
pub(crate) use notes::Notes;
pub(crate) use planner::{HintOrder, Planner};
pub(crate) use player_marks::PlayerMarks;
pub(crate) use presented_step::PresentedStep;
pub(crate) use walkthrough::{Passage, Walkthrough};

use crate::grid::{Candidate, Candidates};
use crate::puzzle::Position;
use crate::step::{Effect, Step};

/// A run of steps of which only the last places a digit, and none could be left out.
/// If effort ran out, or hints come easiest first, it may stop short of the digit.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// At least one. Each starts where the one before ends.
    steps: Vec<Step>,
}

impl Plan {
    fn new(steps: Vec<Step>) -> Option<Self> {
        (!steps.is_empty()).then_some(Self { steps })
    }

    fn last(&self) -> &Step {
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
        let next = effects.find(|effect| !effect.is_quiet())?;
        (!rubbed.is_empty() && next.remove & notes == rubbed).then_some(next)
    }

    fn differs_from(&self, others: &[Self]) -> bool {
        let start = &self.steps[0].effect;
        others.iter().all(|other| other.steps[0].effect != *start)
    }

    fn outcome(&self) -> Position {
        self.last().outcome()
    }
}

impl From<Step> for Plan {
    fn from(step: Step) -> Self {
        Self { steps: vec![step] }
    }
}
