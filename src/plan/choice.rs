//! Chooses the best of the routes that the lookahead finds, and turns it into a plan.

use super::cost::{Cost, LEAST_STEP, PER_STEP, price, total};
use super::lookahead::{Lookahead, Route};
use super::replay::{Goal, PRUNING_EFFORT, Replay};
use super::{Plan, Planner};
use crate::grid::Candidates;
use crate::puzzle::Position;
use crate::step::{Family, Rating, Step, Technique};
use crate::technique::{Search, catalog};

/// In milliseconds of effort: for checking that a plan leaves the puzzle no harder.
const CHECKING_EFFORT: u64 = 10;

/// How many of the cheapest routes are ranked by what they unlock, and how many of the best are then replayed.
const RANKED: usize = 40;
const TRIED: usize = 8;

/// In steps: a plan this short is taken without trying the others.
const SHORT_PLAN: usize = 5;

/// In milliseconds of effort: the longest to go on looking ahead once there is a route, and to try other routes once
/// there is a plan.
const MOST_FOR_LOOKING: u64 = 300;
const MOST_FOR_TRYING: u64 = 50;

/// In milliseconds of effort: how long to look for a better plan than one of this cost. A long plan gets more time, up
/// to `most`.
fn patience(cost: Cost, most: u64) -> u64 {
    const LEAST: u64 = 3;
    // A plan of this many steps gets 1 ms for each step, and one twice as long gets 4 ms for each.
    const STEPS_AT_PAR: u64 = 14;

    let steps = u64::from(cost / PER_STEP);
    (steps.pow(3) / STEPS_AT_PAR.pow(2)).clamp(LEAST, most)
}

/// How far the horizon is worth raising, once there is a run to a digit that costs `cheapest`.
fn worth_a_look(cheapest: Cost, position: &Position) -> Cost {
    if position.cages().is_empty() {
        // A costlier run may unlock enough to be the better one.
        cheapest + cheapest / 2 + 2 * PER_STEP
    } else {
        // Cages give so many routes that only a cheaper one is worth another round.
        cheapest.saturating_sub(LEAST_STEP)
    }
}

/// How good a plan is. Lower is better.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct PlanScore {
    /// It leaves the puzzle harder than it was, as a digit can by spoiling a uniqueness pattern.
    spoils: bool,
    price: f32,
}

impl Planner {
    /// The best plan that starts differently from those `passed` over. `None` if the lookahead reaches no digit.
    pub(super) fn plan_ahead(&mut self, position: &Position, passed: &[Plan]) -> Option<Plan> {
        let search = &mut self.ahead.within(self.ahead.effort.milliseconds_left());
        let mut lookahead = Lookahead::new(position, self.ceiling(), self.player_marks, passed);
        let routes = self.explore(&mut lookahead, search);
        // What has been found is worth finishing, even if finding it took all the effort.
        let finishing = &mut search.within(search.effort.milliseconds_left().max(PRUNING_EFFORT));
        let routes = self.rank(&lookahead, routes, finishing);
        let best = self.best_of(
            &routes,
            &lookahead,
            passed,
            search.effort.milliseconds_spent(),
            finishing,
        );
        search.effort.charge(&finishing.effort);
        self.ahead.effort.charge(&search.effort);
        best
    }

    /// Makes plans of the first few `routes`, until one is good enough. It takes not much more effort than was `spent`
    /// on finding them.
    fn best_of(
        &mut self,
        routes: &[Route],
        lookahead: &Lookahead,
        passed: &[Plan],
        spent: u64,
        finishing: &mut Search,
    ) -> Option<Plan> {
        const UNNOTICED: u64 = 10;

        let most = spent.clamp(UNNOTICED, MOST_FOR_TRYING);
        let declined = lookahead.declined_digits();
        let mut best: Option<(PlanScore, Plan)> = None;
        for route in routes.iter().take(TRIED) {
            let mut replay = Replay::new(Goal::Place(route.digit), self.ceiling(), finishing);
            let steps = replay.run(&lookahead.steps(route), lookahead.start);
            let steps = self.trim(steps.unwrap_or_default(), declined, finishing);
            let Some(plan) = Plan::new(steps).filter(|plan| plan.differs_from(passed)) else {
                // Long routes share most of their steps, so the next would fail too.
                if finishing.effort.has_spent(MOST_FOR_TRYING) && passed.is_empty() {
                    break;
                }
                continue;
            };
            let score = self.score(&plan, finishing);
            let (score, plan) = match best.take() {
                Some(best) if best.0 <= score => best,
                _ => (score, plan),
            };
            // The lookahead estimates the cost of a short route well. A long route's cost is known only after a replay.
            let is_settled = !score.spoils
                && (plan.steps.len() <= SHORT_PLAN
                    || finishing
                        .effort
                        .has_spent(patience(total(&plan.steps), most)));
            best = Some((score, plan));
            if is_settled {
                break;
            }
        }
        best.map(|(_, plan)| plan)
    }

    fn score(&mut self, plan: &Plan, search: &mut Search) -> PlanScore {
        let mut after = plan.outcome();
        self.player_marks.settle(&mut after, search);
        let costs = plan.steps.iter().map(|step| self.player_marks.cost(step));
        let cost = costs.sum();
        PlanScore {
            spoils: self.is_spoiled(&after, search),
            price: price(cost, &plan.steps[0].position, &after),
        }
    }

    /// Does a quick look show that the position needs a harder step than the puzzle did?
    fn is_spoiled(&mut self, position: &Position, search: &mut Search) -> bool {
        let ceiling = self.ceiling();
        let is_at_stake = |technique: &Technique| {
            technique.family == Family::Uniqueness && technique.rating <= ceiling
        };
        if !catalog().any(is_at_stake) {
            return false;
        }
        let mut checking = search.within(CHECKING_EFFORT);
        let is_finished = checking.rate_up_to(position, ceiling).solved;
        search.effort.charge(&checking.effort);
        !is_finished && !checking.effort.is_spent()
    }

    /// Looks ahead until costlier routes are unlikely to be worth their cost. Returns the routes, cheapest first.
    fn explore(&mut self, lookahead: &mut Lookahead, search: &mut Search) -> Vec<Route> {
        loop {
            lookahead.look(search);
            let is_over = match lookahead.routes(1, search).first() {
                Some(cheapest) => {
                    lookahead.horizon >= worth_a_look(cheapest.run_cost, lookahead.start)
                        || search
                            .effort
                            .has_spent(patience(cheapest.run_cost, MOST_FOR_LOOKING))
                        || !lookahead.advance()
                }
                None => {
                    search.effort.is_spent()
                        || !(lookahead.advance() || self.widen(lookahead, search))
                }
            };
            if is_over {
                return lookahead.routes(RANKED, search);
            }
        }
    }

    /// For when patterns lead to no digit: brings in findings first, then harder steps and forcing. False if none
    /// helps.
    fn widen(&mut self, lookahead: &mut Lookahead, search: &mut Search) -> bool {
        if lookahead.keep_findings() {
            lookahead.advance();
            return true;
        }
        let (reached, tried) = (&lookahead.reached, lookahead.ceiling);
        let Some(best) = search.fruitful(reached, tried, Rating::HIGHEST) else {
            return false;
        };
        let step = if self.cap.needs(best.rating, &mut self.search) {
            best
        } else {
            let easier = search.fruitful(reached, tried, self.ceiling());
            easier.unwrap_or(best)
        };
        self.cap.raise_to(step.rating);
        lookahead.ceiling = self.ceiling();
        let places = step.effect.place.is_some();
        let is_new = lookahead.add(step, search);
        lookahead.advance() || (places && is_new)
    }

    /// Sorts routes by reading cost per unit of progress, cheapest first.
    fn rank(&self, lookahead: &Lookahead, routes: Vec<Route>, search: &mut Search) -> Vec<Route> {
        let mut ranked = Vec::new();
        let mut seen = Vec::new();
        for route in routes {
            let (digit, effect) = (route.digit, lookahead.effect_of(&route));
            let mut after = lookahead.after(&effect);
            if seen.contains(&(digit, effect.clone())) {
                continue;
            }
            seen.push((digit, effect));
            after.place(digit);
            self.player_marks.settle(&mut after, search);
            ranked.push((price(route.cost, lookahead.start, &after), route));
        }
        ranked.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        ranked.into_iter().map(|(_, route)| route).collect()
    }

    /// Drops the steps that the digit does not need, and stops at an earlier digit if one comes up on the way.
    pub(super) fn trim(
        &mut self,
        mut steps: Vec<Step>,
        declined: Candidates,
        search: &mut Search,
    ) -> Vec<Step> {
        while let Some(digit) = steps.last().and_then(|last| last.effect.place) {
            let mut replay = Replay::new(Goal::Place(digit), self.ceiling(), search);
            steps = replay.prune(steps);
            steps = replay.simplify(steps);
            let Some((place, single)) = first_single(&steps, declined, search) else {
                break;
            };
            steps.truncate(place);
            steps.push(single);
        }
        steps
    }
}

/// The first index in `steps` at which a routine step is available but not taken, with that routine step.
fn first_single(
    steps: &[Step],
    declined: Candidates,
    search: &mut Search,
) -> Option<(usize, Step)> {
    let is_allowed = |single: &Step| (single.effect.settled() & declined).is_empty();
    let mut others = steps
        .iter()
        .enumerate()
        .filter(|(_, step)| !step.technique.is_routine);
    others.find_map(|(index, step)| {
        let singles = search.every_routine(&step.position);
        Some((index, singles.into_iter().find(is_allowed)?))
    })
}
