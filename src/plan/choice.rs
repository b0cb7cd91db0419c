//! Chooses the best of the routes that the lookahead finds, and turns it into a plan.

use super::cost::{Cost, PER_STEP, price, total};
use super::lookahead::{Lookahead, Route};
use super::replay::{Goal, PRUNING, Replay};
use super::{Plan, Planner};
use crate::grid::Candidates;
use crate::puzzle::Position;
use crate::step::{Family, Rating, Step, Technique};
use crate::technique::{Search, catalog, is_nested};

/// In milliseconds of effort: for checking that a plan leaves the puzzle no harder.
const CHECKING: u64 = 10;

/// How many of the cheapest routes are ranked by what they unlock, and how many of the best are then replayed.
const WEIGHED: usize = 40;
const TRIED: usize = 8;

/// In steps: a plan this short is taken without trying the others.
const SHORT_PLAN: usize = 5;

/// In milliseconds of effort: how long to look for a better plan than one of this cost. A long plan gets more time.
fn patience(cost: Cost) -> u64 {
    const LEAST: u64 = 3;
    const MOST: u64 = 300;
    // A plan of this many steps gets 1 ms for each step, and one twice as long gets 4 ms for each.
    const STEPS_AT_PAR: u64 = 20;

    let steps = u64::from(cost / PER_STEP);
    (steps.pow(3) / STEPS_AT_PAR.pow(2)).clamp(LEAST, MOST)
}

/// The highest cost at which a run may still beat the `cheapest`: one and a half times as much, plus two steps.
fn worth_a_look(cheapest: Cost) -> Cost {
    cheapest + cheapest / 2 + 2 * PER_STEP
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
    pub(super) fn surveyed(&mut self, position: &Position, passed: &[Plan]) -> Option<Plan> {
        let mut search = self.ahead.within(self.ahead.effort.milliseconds_left());
        let plan = self.choose(position, passed, &mut search);
        self.ahead.effort.charge(&search.effort);
        plan
    }

    fn choose(
        &mut self,
        position: &Position,
        passed: &[Plan],
        search: &mut Search,
    ) -> Option<Plan> {
        // If a plan that was passed over placed a digit in one step, skip that digit. Others may be reached another
        // way.
let placed_at_once = |plan: &Plan| plan.steps[0].effect.place;
let declined: Candidates = passed.iter().filter_map(placed_at_once).collect();
        let mut survey = Lookahead::new(position, self.ceiling(), self.sight);
        for plan in passed {
            survey.decline(plan.steps[0].effect.clone());
        }
        let routes = self.explore(&mut survey, declined, search);
        // What has been found is worth finishing, even if finding it took all the effort.
        let finishing = &mut search.within(search.effort.milliseconds_left().max(PRUNING));
        let routes = self.rank(&survey, routes, finishing);
        let best = self.best_of(&routes, &survey, passed, declined, finishing);
        search.effort.charge(&finishing.effort);
        best
    }

    /// Makes plans of the first few `routes`, until one is good enough.
    fn best_of(
        &mut self,
        routes: &[Route],
        survey: &Lookahead,
        passed: &[Plan],
        declined: Candidates,
        finishing: &mut Search,
    ) -> Option<Plan> {
        let mut best: Option<(PlanScore, Plan)> = None;
        for route in routes.iter().take(TRIED) {
            let Some(plan) = self.realize(survey, route, declined, finishing) else {
                continue;
            };
            if !plan.differs_from(passed) {
                continue;
            }
            let standing = self.standing(&plan, finishing);
            let (standing, plan) = match best.take() {
                Some(best) if best.0 <= standing => best,
                _ => (standing, plan),
            };
            // The lookahead estimates the cost of a short route well. A long route's cost is known only after a replay.
            let is_settled = !standing.spoils
                && (plan.steps.len() <= SHORT_PLAN
                    || finishing.effort.has_spent(patience(total(&plan.steps))));
            best = Some((standing, plan));
            if is_settled {
                break;
            }
        }
        best.map(|(_, plan)| plan)
    }

    /// Replays a route from the player's position, and trims it to a plan.
    fn realize(
        &mut self,
        survey: &Lookahead,
        route: &Route,
        declined: Candidates,
        search: &mut Search,
    ) -> Option<Plan> {
        let mut replay = Replay {
            search,
            ceiling: self.ceiling(),
            goal: Goal::Place(route.digit),
        };
        let steps = replay.run(&survey.steps(route), survey.start)?;
        Plan::new(self.trim(steps, declined, search))
    }

    fn standing(&mut self, plan: &Plan, search: &mut Search) -> PlanScore {
        let mut after = plan.outcome();
        self.sight.settle(&mut after, search);
        let cost = plan.steps.iter().map(|step| self.sight.cost(step)).sum();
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
        let mut checking = search.within(CHECKING);
        let is_finished = checking.rate_up_to(position, ceiling).solved;
        search.effort.charge(&checking.effort);
        !is_finished && !checking.effort.is_spent()
    }

    /// Looks ahead until costlier routes are unlikely to be worth their cost. Returns the routes, cheapest first.
    fn explore(
        &mut self,
        survey: &mut Lookahead,
        declined: Candidates,
        search: &mut Search,
    ) -> Vec<Route> {
        loop {
            survey.look(search);
            let mut routes = survey.routes(search);
            routes.retain(|route| !declined.contains(route.digit));
            let is_over = match routes.first() {
                Some(cheapest) => {
                    survey.horizon >= worth_a_look(cheapest.run.cost)
                        || search.effort.has_spent(patience(cheapest.run.cost))
                        || !survey.advance()
                }
                None => {
                    search.effort.is_spent() || !(survey.advance() || self.unstick(survey, search))
                }
            };
            if is_over {
                return routes;
            }
        }
    }

    /// For when patterns lead to no digit: brings in findings first, then harder steps and forcing. False if none
    /// helps.
    fn unstick(&mut self, survey: &mut Lookahead, search: &mut Search) -> bool {
        if survey.keep_findings() {
            survey.advance();
            return true;
        }
        let Some(best) = search.fruitful(&survey.reached, Rating::HIGHEST) else {
            return false;
        };
        // A nested proof depends on nearly every earlier step, and is too slow to find again in a replay.
        if is_nested(&best) {
            return false;
        }
        let step = if self.cap.needs(best.rating, &mut self.search) {
            best
        } else {
            search
                .fruitful(&survey.reached, self.ceiling())
                .unwrap_or(best)
        };
        self.cap.raise_to(step.rating);
        survey.ceiling = self.ceiling();
        let places = step.effect.place.is_some();
        let is_new = survey.add(step, search);
        survey.advance() || (places && is_new)
    }

    /// Sorts routes by reading cost per unit of progress, cheapest first.
    fn rank(&self, survey: &Lookahead, routes: Vec<Route>, search: &mut Search) -> Vec<Route> {
        let mut weighed: Vec<(f32, Route)> = Vec::new();
        for route in routes {
            let is_twin = |(_, other): &(f32, Route)| {
                other.digit == route.digit && other.run.effect == route.run.effect
            };
            if weighed.len() == WEIGHED || weighed.iter().any(is_twin) {
                continue;
            }
            let mut after = survey.after(&route.run);
            after.place(route.digit);
            self.sight.settle(&mut after, search);
            weighed.push((price(route.cost, survey.start, &after), route));
        }
        weighed.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        weighed.into_iter().map(|(_, route)| route).collect()
    }

    /// Drops the steps that the digit does not need, and stops at an earlier digit if one comes up on the way.
    pub(super) fn trim(
        &mut self,
        mut steps: Vec<Step>,
        declined: Candidates,
        search: &mut Search,
    ) -> Vec<Step> {
        while let Some(digit) = steps.last().and_then(|last| last.effect.place) {
            let mut replay = Replay {
                search,
                ceiling: self.ceiling(),
                goal: Goal::Place(digit),
            };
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
    let is_welcome = |single: &Step| (single.effect.settled() & declined).is_empty();
let mut others = steps.iter().enumerate().filter(|(_, step)| !step.technique.is_routine);
others.find_map(|(index, step)| {
let singles = search.every_routine(&step.position);
Some((index, singles.into_iter().find(is_welcome)?))
})
}
