//! Chooses among the routes that a survey finds, and makes a plan of the best.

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

/// So many of the cheapest routes are weighed by what they open up, and so many of the best are tried.
const WEIGHED: usize = 40;
const TRIED: usize = 8;

/// In steps: a plan this short is taken without trying the others.
const SHORT_PLAN: usize = 5;

/// In milliseconds of effort: how long to look for a better plan than one of this cost. A long one is worth more.
fn patience(cost: Cost) -> u64 {
    const LEAST: u64 = 3;
    const MOST: u64 = 300;
    // A plan of this many steps gets a millisecond for each, and one twice as long four for each.
    const STEPS_AT_PAR: u64 = 20;

    let steps = u64::from(cost / PER_STEP);
    (steps.pow(3) / STEPS_AT_PAR.pow(2)).clamp(LEAST, MOST)
}

/// The dearest run that may still be a better buy than the `cheapest`: half as much again, and two steps.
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
    /// The best plan that differs from those `passed` over, unless the survey finds no digit.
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
        // A digit that one step gives is declined with that step. Others may yet be reached another way.
        let declined: Candidates = passed
            .iter()
            .filter_map(|plan| plan.steps[0].effect.place)
            .collect();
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
            // The survey knows the cost of a short route well, but only replaying tells that of a long one.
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

    /// Surveys until dearer routes are unlikely to be worth their cost. Returns the routes, cheapest first.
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

    /// Where patterns lead to no digit, turns to groundwork, then to forcing. False if nothing helps.
    fn unstick(&mut self, survey: &mut Lookahead, search: &mut Search) -> bool {
        if survey.keep_findings() {
            survey.advance();
            return true;
        }
        let Some(best) = search.fruitful(&survey.reached, Rating::HIGHEST) else {
            return false;
        };
        // A nested proof leans on nearly all that went before, and costs too much to find again.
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

    /// The routes in the order of their reading for what they open up.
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

/// The first place in `steps` where a routine step is passed over, with that step.
fn first_single(
    steps: &[Step],
    declined: Candidates,
    search: &mut Search,
) -> Option<(usize, Step)> {
    let is_welcome = |single: &Step| (single.effect.settled() & declined).is_empty();
    for (place, step) in steps.iter().enumerate() {
        if !step.technique.is_routine
            && let Some(single) = search
                .every_routine(&step.position)
                .into_iter()
                .find(is_welcome)
        {
            return Some((place, single));
        }
    }
    None
}
