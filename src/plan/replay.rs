//! Takes steps again from another position, and drops those that their goal does not need.
//!
//! A step belongs to the position that it was found in. To take it in another, its finder is asked for a similar step
//! there, and failing that, any finder is asked for a stand-in. A forcing net is first followed again along its own
//! needs, with no search. Pruning goes backward from the goal, and leaves a step out if the later ones can be
//! replayed without it, and are then less to read:
//!
//! ```text
//! steps        pointing 5 -> X-Wing 3 -> XY-Wing 9 -> r4c7 = 3
//! no XY-Wing   pointing 5 -> X-Wing 3 --------------> the digit does not follow: keep it
//! no X-Wing    pointing 5 -------------> XY-Wing 9 -> r4c7 = 3: drop it
//! ```

use std::cmp::Reverse;

use super::cost::{PLAIN, cost, total};
use crate::grid::{Candidate, Candidates};
use crate::puzzle::Position;
use crate::step::{Effect, Family, Rating, Step};
use crate::technique::{Search, is_nested};

/// In milliseconds of effort: enough to prune all but the longest runs.
pub(super) const PRUNING_EFFORT: u64 = 300;

/// Effort, for checking a chain or a net in another position.
const RECHECKING_EFFORT: u64 = 50_000;

/// Harder steps, which are chains and the like, are slow to search for. While pruning, none of them stands in for
/// another step, since that seldom spares any reading.
const HARDEST_QUICK: Rating = Rating(64);

/// What a run of steps is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Place(Candidate),
    Refute(Candidate),
}

impl Goal {
    fn is_met(self, position: &Position) -> bool {
        match self {
            Self::Place(Candidate { cell, digit }) => position.value(cell) == Some(digit),
            Self::Refute(candidate) => !position.has(candidate),
        }
    }
}

pub(super) struct Replay<'a> {
    search: &'a mut Search,
    ceiling: Rating,
    goal: Goal,
}

impl<'a> Replay<'a> {
    pub fn new(goal: Goal, ceiling: Rating, search: &'a mut Search) -> Self {
        Self {
            search,
            ceiling,
            goal,
        }
    }

    /// Replays as much of `steps` as still follows from `start`. `None` unless that meets the goal, either by itself or
    /// with one routine step added.
    pub fn run(&mut self, steps: &[Step], start: &Position) -> Option<Vec<Step>> {
        let mut position = start.clone();
        let mut taken = Vec::new();
        for step in steps {
            // It may take several stand-ins to show what one step did.
            let all = step.effect.remove;
            while let Some(again) = self.again(step, all, &position, Some(self.ceiling)) {
                again.effect.apply(&mut position);
                taken.push(again);
            }
            if self.goal.is_met(&position) {
                return Some(taken);
            }
        }
        self.finish(taken, &position)
    }

    /// Replays the `later` steps without the one `dropped` before them. Each of them is known
    /// to be needed, so the first that fails ends the replay. It may have a stand-in as hard as it or the dropped one.
    fn run_without(&mut self, dropped: &Step, later: &[Step]) -> Option<Vec<Step>> {
        let mut position = Position::clone(&dropped.position);
        let mut taken = Vec::new();
        let is_quick = is_quick_to_replay(later);
        for (index, step) in later.iter().enumerate() {
            let hardest = step.rating.max(dropped.rating);
            let hardest = hardest.clamp(PLAIN, HARDEST_QUICK).min(self.ceiling);
            let stand_ins = is_quick.then_some(hardest);
            let needed = if is_quick {
                needed_by(&later[index + 1..], step, &position)
            } else {
                Candidates::NONE
            };
            let before = taken.len();
            while let Some(again) = self.again(step, needed, &position, stand_ins) {
                again.effect.apply(&mut position);
                taken.push(again);
                if (needed & *position.candidates()).is_empty() {
                    break;
                }
            }
            if self.goal.is_met(&position) {
                return Some(taken);
            }
            if taken.len() == before && !is_done(step, &position) {
                break;
            }
        }
        self.finish(taken, &position)
    }

    /// Adds the routine step that meets the goal, if there is one.
    fn finish(&mut self, mut taken: Vec<Step>, position: &Position) -> Option<Vec<Step>> {
        let Goal::Place(digit) = self.goal else {
            return None;
        };
        taken.push(self.routine(digit, position)?);
        Some(taken)
    }

    fn routine(&mut self, digit: Candidate, position: &Position) -> Option<Step> {
        let mut steps = self.search.every_routine(position).into_iter();
        steps.find(|step| step.effect.place == Some(digit))
    }

    /// The step in `position` that is most like `step`, above all in the `needed` removals. It is of the same technique,
    /// unless `stand_ins` says how hard another may be.
    fn again(
        &mut self,
        step: &Step,
        needed: Candidates,
        position: &Position,
        stand_ins: Option<Rating>,
    ) -> Option<Step> {
        if step.position.has_same_state(position) {
            return Some(step.clone());
        }
        // A pattern may remove more in another position, so it is found again. A forcing step is slow to find and would
        // conclude the same, so its proof is only checked, if that is enough. So is a chain's, while pruning.
        let ceiling = self.ceiling.max(step.rating);
        let is_slow = step.rating > stand_ins.unwrap_or_default().max(HARDEST_QUICK);
        if is_slow || step.technique.family == Family::Forcing {
            self.search.effort.spend(RECHECKING_EFFORT);
            if let Some(moved) = step.moved_to(position).filter(|it| it.rating <= ceiling) {
                return Some(moved);
            }
        }
        let wanted = step.effect.new_in(position);
        if let Some(single) = wanted.place.and_then(|digit| self.routine(digit, position)) {
            return Some(single);
        }
        if is_done(step, position) || step.technique.is_routine {
            return None;
        }
        let mut choices = self.search.like(step, position, ceiling);
        let needed = needed & wanted.remove;
        let is_enough = |other: &Step| {
            other.effect.place == wanted.place && (needed - other.effect.remove).is_empty()
        };
        if let Some(hardest) = stand_ins
            && !wanted.leaves_grid_unchanged()
            && !choices.iter().any(is_enough)
        {
            let targets = if needed.is_empty() {
                wanted.refutes(position)
            } else {
                needed
            };
            choices.extend(self.search.every_against(targets, position, hardest));
        }
        // Any other digit would make it another plan.
        choices.retain(|other| {
            other.effect.place == wanted.place && other.effect.overlap(&wanted) > 0
        });
        choices.into_iter().min_by_key(|other| {
            let useful = (other.effect.remove & needed).len();
            (
                Reverse((useful, other.effect.overlap(&wanted))),
                cost(other),
            )
        })
    }

    /// Drops the steps that the goal can do without. They must meet it as they stand.
    pub fn prune(&mut self, mut steps: Vec<Step>) -> Vec<Step> {
        let mut needed = Vec::from_iter(steps.pop());
        while !self.search.effort.is_spent()
            && !needed.iter().any(is_nested)
            && let Some(step) = steps.pop()
        {
            let without = self.run_without(&step, &needed);
            needed.insert(0, step);
            if let Some(without) = without.filter(|without| total(without) < total(&needed)) {
                needed = without;
            }
        }
        steps.append(&mut needed);
        steps
    }

    /// Replaces each hard step with a cheaper one that makes all the removals that later steps need. A step that the
    /// lookahead found as a hard pattern may be an easier one in the position where it is finally shown.
    pub fn simplify(&mut self, mut steps: Vec<Step>) -> Vec<Step> {
        let before = total(&steps);
        let mut place = 0;
        while place < steps.len() && is_quick_to_replay(&steps) {
            if let Some(cheaper) = self.cheaper(&steps[place], &steps[place + 1..]) {
                let rest = [&[cheaper], &steps[place + 1..]].concat();
                let rest = self.run_without(&steps[place], &rest);
                if let Some(rest) = rest.filter(|rest| total(rest) < total(&steps[place..])) {
                    steps.splice(place.., rest);
                }
            }
            place += 1;
        }
        // A replacement may remove more, and so make other steps needless.
        if total(&steps) < before {
            steps = self.prune(steps);
        }
        steps
    }

    fn cheaper(&mut self, step: &Step, later: &[Step]) -> Option<Step> {
        let position = &step.position;
        let needed = Effect::remove(needed_by(later, step, position));
        if step.rating <= PLAIN || needed.is_empty() {
            return None;
        }
        let hardest = step.rating.min(HARDEST_QUICK);
        let mut choices = self.search.every_against(needed.remove, position, hardest);
        choices.retain(|other| other.effect.place.is_none() && other.effect.covers(&needed));
        let cheapest = choices.into_iter().min_by_key(cost);
        cheapest.filter(|other| cost(other) < cost(step))
    }
}

/// The removals of `step` that the `later` ones read.
fn needed_by(later: &[Step], step: &Step, position: &Position) -> Candidates {
    let read: Candidates = later.iter().map(|later| later.reads(position)).collect();
    step.effect.remove & read
}

/// Does `position` already have what the step was for?
fn is_done(step: &Step, position: &Position) -> bool {
    let new = step.effect.new_in(position);
    new.is_empty() || (new.leaves_grid_unchanged() && !step.effect.leaves_grid_unchanged())
}

/// Are the steps cheap enough to replay with stand-ins from every technique?
fn is_quick_to_replay(steps: &[Step]) -> bool {
    const MOST_STEPS: usize = 30;
    let is_forcing = |step: &Step| step.technique.family == Family::Forcing;
    steps.len() < MOST_STEPS && !steps.iter().any(is_forcing)
}
