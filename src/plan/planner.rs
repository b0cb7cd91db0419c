//! The planner's entry points: the next plan, a different one, or the rest of one.

use serde::{Deserialize, Serialize};

use super::difficulty_cap::DifficultyCap;
use super::replay::{Goal, PRUNING_EFFORT, Replay};
use super::{Plan, PlayerMarks};
use crate::grid::Candidates;
use crate::puzzle::Position;
use crate::step::{Rating, Step};
use crate::technique::Search;

/// Which step a hint shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum HintOrder {
    /// The first of a plan to the next digit.
    #[default]
    Planned,
    /// The lowest rated, wherever it leads.
    EasiestFirst,
}

/// In milliseconds of effort: the longest that a player waits for a whole plan.
const WAITING_EFFORT: u64 = 500;

#[derive(Clone, Debug)]
pub(crate) struct Planner {
    /// For finding the easiest step, which is the fallback when the lookahead runs out of effort.
    pub(super) search: Search,
    /// For the lookahead, which has its own allowance of effort.
    pub(super) ahead: Search,
    pub(super) cap: DifficultyCap,
    pub(super) player_marks: PlayerMarks,
    order: HintOrder,
}

impl Planner {
    /// `origin` is the puzzle's start, which says how hard a step may be.
    pub fn new(search: Search, origin: Position) -> Self {
        Self {
            ahead: search.clone(),
            search,
            cap: DifficultyCap::new(origin),
            player_marks: PlayerMarks::Text,
            order: HintOrder::Planned,
        }
    }

    pub fn with_marks(self, player_marks: PlayerMarks) -> Self {
        Self {
            player_marks,
            ..self
        }
    }

    pub fn in_order(self, order: HintOrder) -> Self {
        Self { order, ..self }
    }

    /// A planner like this one, with a smaller allowance of its own.
    pub(super) fn within(&self, milliseconds: u64) -> Self {
        Self {
            search: self.search.within(milliseconds),
            ahead: self.ahead.within(milliseconds),
            ..self.clone()
        }
    }

    pub fn next(&mut self, position: &Position) -> Option<Plan> {
        if self.order == HintOrder::EasiestFirst || position.is_solved() {
            return self.search.next(position).map(Plan::from);
        }
        if let Some(step) = self.search.routine(position) {
            return Some(step.into());
        }
        self.plan_ahead(position, &[])
            .or_else(|| self.easiest_run(position))
    }

    /// As [`Planner::next`], for someone who is waiting: where a digit is far off, it gives the first steps toward it.
    pub fn promptly(&mut self, position: &Position) -> Option<Plan> {
        let plan = self.within(WAITING_EFFORT).next(position);
        plan.or_else(|| self.search.next(position).map(Plan::from))
    }

    /// For a puzzle that logic cannot finish: the easiest step, if it is found at once.
    pub fn brief(&self) -> Self {
        Self {
            search: self.search.brief(),
            ..self.clone()
        }
        .in_order(HintOrder::EasiestFirst)
    }

    /// A plan that starts differently from those `passed` over.
    pub fn other(&mut self, position: &Position, passed: &[Plan]) -> Option<Plan> {
        let is_planned = self.order == HintOrder::Planned;
        let choices = if is_planned {
            self.search.every_routine(position)
        } else {
            self.search.all(position)
        };
        let mut plans = choices.into_iter().map(Plan::from);
        match plans.find(|plan| plan.differs_from(passed)) {
            None if is_planned => self.within(WAITING_EFFORT).plan_ahead(position, passed),
            plan => plan,
        }
    }

    /// What is left of a plan once the player has done part of it. `None` if they have gone another way.
    pub fn resume(&mut self, plan: &Plan, position: &Position) -> Option<Plan> {
        if plan.steps[0].position.values() != position.values() {
            return None;
        }
        let is_here = |step: &Step| step.position.has_same_state(position);
        if let Some(done) = plan.steps.iter().position(is_here) {
            return Plan::new(plan.steps[done..].to_vec());
        }
        let digit = plan.digit()?;
        let ratings = plan.steps.iter().map(|step| step.rating);
        let search = &mut self.search.within(PRUNING_EFFORT);
        let mut replay = Replay::new(Goal::Place(digit), ratings.max()?, search);
        let steps = replay.run(&plan.steps, position)?;
        Plan::new(replay.prune(steps))
    }

    pub(super) fn ceiling(&mut self) -> Rating {
        self.cap.ceiling(&self.ahead)
    }

    /// The easiest step again and again, until a digit comes or effort runs out.
    fn easiest_run(&mut self, position: &Position) -> Option<Plan> {
        let mut steps = Vec::new();
        for step in self.search.path(position) {
            let is_last = step.effect.place.is_some();
            steps.push(step);
            if is_last {
                break;
            }
        }
        let allowance = self.ahead.effort.milliseconds_left().min(PRUNING_EFFORT);
        let mut search = self.ahead.within(allowance);
        let steps = self.trim(steps, Candidates::NONE, &mut search);
        self.ahead.effort.charge(&search.effort);
        Plan::new(steps)
    }
}
