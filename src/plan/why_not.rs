//! Why a candidate cannot be right.

use super::Planner;
use super::cost::{PLAIN, cost, cost_under, total};
use super::replay::{Goal, PRUNING_EFFORT, Replay};
use crate::grid::Candidate;
use crate::puzzle::Position;
use crate::step::{Rating, Step};

/// In milliseconds of effort: for finding a run of steps that is cheaper than the single step already found.
const BETTER_RUN_EFFORT: u64 = 400;

impl Planner {
    /// The plainest explanation found for a false `candidate`: steps in order, of which the last refutes it.
    /// Empty if none is found, or if the position does not have the candidate.
    pub fn why_not(&mut self, position: &Position, candidate: Candidate) -> Vec<Step> {
        if !position.has(candidate) {
            return Vec::new();
        }
        let direct = self
            .cheapest_against(candidate, position, PLAIN)
            .or_else(|| self.cheapest_against(candidate, position, Rating::HIGHEST))
            .or_else(|| self.search.forcing_against(candidate, position));
        let Some(direct) = direct else {
            return self.run_against(candidate, position).unwrap_or_default();
        };
        if direct.rating <= PLAIN {
            return vec![direct];
        }
        let limit = cost_under(self.ceiling(), &direct);
        let run = self
            .within(BETTER_RUN_EFFORT)
            .run_against(candidate, position);
        match run {
            Some(run) if total(&run) < limit => run,
            _ => vec![direct],
        }
    }

    fn cheapest_against(
        &mut self,
        candidate: Candidate,
        position: &Position,
        ceiling: Rating,
    ) -> Option<Step> {
        let steps = self
            .search
            .every_against(candidate.into(), position, ceiling);
        steps.into_iter().min_by_key(cost)
    }

    /// The hints that it takes to refute `candidate`, without those that have no bearing on it.
    fn run_against(&mut self, candidate: Candidate, start: &Position) -> Option<Vec<Step>> {
        let mut position = start.clone();
        let mut steps = Vec::new();
        let mut plan = Vec::new().into_iter();
        while position.has(candidate) {
            let plain = self.cheapest_against(candidate, &position, PLAIN);
            let step = match plain.or_else(|| plan.next()) {
                Some(step) => step,
                None => {
                    plan = self.next(&position)?.steps.into_iter();
                    plan.next()?
                }
            };
            step.effect.apply(&mut position);
            steps.push(step);
        }
        if position.value(candidate.cell) == Some(candidate.digit) {
            return None;
        }
        let ceiling = self.ceiling();
        let search = &mut self.search.within(PRUNING_EFFORT);
        Some(Replay::new(Goal::Refute(candidate), ceiling, search).prune(steps))
    }
}
