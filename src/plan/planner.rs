//! Chooses the run of steps to the next digit.

use super::cost::{Cost, doubt, total};
use super::replay::{Goal, Replay, StandIns};
use super::survey::{Route, Survey};
use super::{Plan, knob};
use crate::grid::Position;
use crate::step::{Rating, Step};
use crate::technique::Search;

/// Steps up to this may be used in any puzzle.
const ALWAYS_ALLOWED: Rating = Rating(30);

#[derive(Clone, Debug)]
pub(crate) struct Planner {
    search: Search,
    /// The puzzle's start, until it has been asked how hard the puzzle is.
    origin: Option<Position>,
    ceiling: Rating,
}

impl Planner {
    pub fn new(search: Search, origin: Position) -> Self {
        Self {
            search,
            origin: Some(origin),
            ceiling: ALWAYS_ALLOWED,
        }
    }

    pub fn next(&mut self, position: &Position) -> Option<Plan> {
        if position.is_solved() {
            return None;
        }
        if let Some(step) = self.search.routine(position) {
            return Some(Plan { steps: vec![step] });
        }
        self.gauge();
        let mut search = self.search.within(knob(18, 2000.0) as u64);
        let steps = self.best(position, &mut search);
        self.search.effort.charge(&search.effort);
        let steps = steps.or_else(|| {
            if knob(39, 0.0) > 0.0 {
                eprintln!("F");
            }
            self.easiest_first(position)
        })?;
        Some(Plan { steps })
    }

    fn gauge(&mut self) {
        if let Some(origin) = self.origin.take() {
            let mut search = self.search.within(knob(8, 100.0) as u64);
            let ratings = search.path(&origin).map(|step| step.rating);
            self.ceiling = ratings.fold(self.ceiling, Rating::max);
        }
    }

    fn survey<'a>(
        &mut self,
        position: &'a Position,
        search: &mut Search,
        patience: u64,
    ) -> (Survey<'a>, Vec<Route>) {
        let mut survey = Survey::new(position, self.ceiling);
        loop {
            survey.look(search);
            let routes = survey.routes(search);
            let is_enough = |cheapest: &Route| {
                survey.horizon as f32 >= cheapest.run.cost as f32 * knob(10, 1.5) + knob(11, 150.0)
                    || search.effort.has_spent(patience)
            };
            if routes.first().is_some_and(is_enough) || search.effort.is_spent() {
                return (survey, routes);
            }
            if survey.advance() {
                continue;
            }
            if !routes.is_empty() {
                return (survey, routes);
            }
            if survey.keep_findings() {
                survey.advance();
                continue;
            }
            let mut steps = if knob(32,0.0) > 0.0 { Vec::new() } else { search.forcing(&survey.reached, self.ceiling) };
            if steps.is_empty() {
                steps.extend(
                    search
                        .next(&survey.reached)
                        .filter(|step| step.technique.id != "nested-forcing"),
                );
            }
            for step in steps {
                self.ceiling = self.ceiling.max(step.rating);
                survey.add(step, search);
            }
            if !survey.advance() {
                let routes = survey.routes(search);
                return (survey, routes);
            }
        }
    }

    fn ranked(
        survey: &Survey,
        routes: Vec<Route>,
        position: &Position,
        search: &mut Search,
    ) -> Vec<Route> {
        let mut ranked: Vec<(f32, Route, Position)> = Vec::new();
        for route in routes {
            if ranked.len() < knob(13, 40.0) as usize
                && ranked.iter().all(|(_, other, _)| {
                    other.digit != route.digit || other.run.effect != route.run.effect
                })
            {
                let mut after = survey.after(&route.run);
                after.place(route.digit);
                search.settle(&mut after);
                if ranked
                    .iter()
                    .any(|(_, _, other)| other.knows_the_same_as(&after))
                    && !after.is_solved()
                {
                    continue;
                }
                let gain = doubt(position) - doubt(&after)
                    + if after.is_solved() {
                        knob(14, 30.0)
                    } else {
                        0.0
                    };
                let cost = route.run.cost as f32;
                ranked.push((
                    cost.powf(knob(16, 1.0)) / (gain + knob(15, 5.0)),
                    route,
                    after,
                ));
            }
        }
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranked.into_iter().map(|r| r.1).collect()
    }

    fn realize(
        &self,
        survey: &Survey,
        route: &Route,
        position: &Position,
        search: &mut Search,
    ) -> Option<Vec<Step>> {
        let mut replay = Replay {
            search,
            ceiling: self.ceiling,
            goal: Goal::Place(route.digit),
        };
        let steps = replay.run(&survey.steps(route), position, StandIns::AnyTechnique);
        if steps.is_none() && knob(39, 0.0) > 0.0 {
            eprintln!("R {:?}", survey.steps(route));
        }
        Some(self.trim(steps?, search))
    }

    fn best(&mut self, position: &Position, search: &mut Search) -> Option<Vec<Step>> {
        let (survey, routes) = self.survey(position, search, knob(9, 30.0) as u64);
        let routes = Self::ranked(&survey, routes, position, search);
        let mut best: Option<(f32, Vec<Step>)> = None;
        let mut fallback = None;
        let mut tried = 0;
        for route in routes.iter().take(12) {
            let Some(steps) = self.realize(&survey, route, position, search) else {
                continue;
            };
            let outcome = steps.last()?.outcome();
            let mut check = search.within(20);
            let is_safe =
                check.rate_up_to(&outcome, self.ceiling).solved || check.effort.is_spent();
            search.effort.charge(&check.effort);
            if !is_safe {
                fallback.get_or_insert(steps);
                if search.effort.has_spent(100) {
                    break;
                }
                continue;
            }
            let Some(rest) = self.clone().rollout(outcome, search) else {
                return Some(best.map_or(steps, |best| best.1));
            };
            let score = total(&steps) as f32 * knob(20, 1.2) + rest as f32;
            if best.as_ref().is_none_or(|best| score < best.0) {
                best = Some((score, steps));
            }
            tried += 1;
            if tried >= knob(21, 4.0) as usize || search.effort.has_spent(knob(19, 0.0) as u64) {
                break;
            }
        }
        best.map(|best| best.1).or(fallback)
    }

    fn rollout(&mut self, mut position: Position, search: &mut Search) -> Option<Cost> {
        let mut cost = 0;
        loop {
            search.settle(&mut position);
            if position.is_solved() {
                return Some(cost);
            }
            if search.effort.has_spent(knob(19, 0.0) as u64) {
                return None;
            }
            let mut own = search.within(20);
            let (survey, routes) = self.survey(&position, &mut own, knob(22, 2.0) as u64);
            search.effort.charge(&own.effort);
            let route = Self::ranked(&survey, routes, &position, search)
                .into_iter()
                .next()?;
            cost += route.run.cost;
            let mut after = survey.after(&route.run);
            after.place(route.digit);
            position = after;
        }
    }

    /// The easiest step, again and again, until a digit comes.
    fn easiest_first(&mut self, position: &Position) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        for step in self.search.path(position) {
            let is_last = step.effect.place.is_some();
            steps.push(step);
            if is_last {
                break;
            }
        }
        steps.last()?.effect.place?;
        Some(self.trim(steps, &mut self.search.within(knob(12, 300.0) as u64)))
    }

    /// Drops the steps that the digit does not need, and stops at an earlier digit if one comes up on the way.
    fn trim(&self, mut steps: Vec<Step>, search: &mut Search) -> Vec<Step> {
        while let Some(digit) = steps.last().and_then(|last| last.effect.place) {
            let mut replay = Replay {
                search,
                ceiling: self.ceiling,
                goal: Goal::Place(digit),
            };
            steps = replay.prune(steps);
            let mut others = steps
                .iter()
                .enumerate()
                .filter(|(_, step)| !step.technique.is_routine);
            let Some((place, single)) =
                others.find_map(|(place, step)| Some((place, search.routine(&step.position)?)))
            else {
                break;
            };
            steps.truncate(place);
            steps.push(single);
        }
        steps
    }
}
