//! Looks several steps ahead at once, and records which steps each one depends on.
//!
//! Until a digit is placed, no step spoils another, so the order of steps need not be searched. Each round takes all
//! the steps that are cheap enough to reach, and runs the finders on the result. A step found in a later round depends
//! on the earlier ones that removed candidates from its premises:
//!
//! ```text
//! round 1    pointing 5     naked pair 12     pointing 7     X-Wing 3
//!                  \           /       \
//! round 2           XY-Wing 9           claiming 2
//!                       |
//! routes            r4c7 = 3            (the pointing 7 and the X-Wing lead nowhere)
//! ```

use rustc_hash::FxHashSet;

use super::backoff::Backoff;
use super::cost::{Cost, PER_STEP, ROUTINE};
use super::dependency_graph::{DependencyGraph, StepId, StepNode};
use super::{Plan, PlayerMarks};
use crate::grid::{Candidate, Candidates, Digits};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Rating, Step};
use crate::technique::Search;

/// A run after which a digit can be placed, or whose last step places it.
pub(super) struct Route {
    pub digit: Candidate,
    /// The cost of the run alone.
    pub run_cost: Cost,
    /// The cost of the run, plus that of the final single if there is one.
    pub cost: Cost,
    /// The steps that the digit depends on directly.
    causes: Vec<StepId>,
}

pub(super) struct Lookahead<'a> {
    pub start: &'a Position,
    pub ceiling: Rating,
    player_marks: PlayerMarks,
    graph: DependencyGraph,
    /// Effects that the player has passed over.
    declined: Vec<Effect>,
    /// Steps met before, which later rounds find again.
    met: FxHashSet<(&'static str, Vec<Fact>, Candidates)>,
    /// The start, after every step that has been taken.
    pub reached: Position,
    /// Runs that cost no more than this have been taken.
    pub horizon: Cost,
    /// Findings are taken too, and not just removals.
    keeps_findings: bool,
    backoff: Backoff,
}

/// Effort, for working out what one step depends on, and for redoing it once.
const TRACING_EFFORT: u64 = 3_000;
const REDOING_EFFORT: u64 = 2_000;

/// Each round raises the horizon by one step plus this fraction of itself (1/5), so that long runs take few rounds.
const GROWTH: Cost = 5;

impl<'a> Lookahead<'a> {
    /// It leaves out the steps that conclude no more than the first of a plan that was `passed` over.
    pub fn new(
        start: &'a Position,
        ceiling: Rating,
        player_marks: PlayerMarks,
        passed: &[Plan],
    ) -> Self {
        let first_effect = |plan: &Plan| plan.steps[0].effect.clone();
        Self {
            start,
            ceiling,
            player_marks,
            graph: DependencyGraph::new(),
            declined: passed.iter().map(first_effect).collect(),
            met: FxHashSet::default(),
            reached: start.clone(),
            horizon: 0,
            keeps_findings: false,
            backoff: Backoff::default(),
        }
    }

    /// The digits that the player has passed over. The digit of a longer plan may still be reached another way.
    pub fn declined_digits(&self) -> Candidates {
        let effects = self.declined.iter();
        effects.filter_map(|effect| effect.place).collect()
    }

    /// Adds the steps that are available in the position reached so far.
    pub fn look(&mut self, search: &mut Search) {
        self.backoff.next_round();
        let is_due = |technique: &_| self.backoff.is_due(technique);
        let mut steps = search.every_among(&self.reached, self.ceiling, is_due);
        if self.keeps_findings {
            steps.extend(search.preparatory_steps(&self.reached, self.ceiling));
        }
        for step in steps {
            self.add(step, search);
        }
    }

    /// From now on, builds on hidden cages and struck combinations too. False if it already does.
    pub fn keep_findings(&mut self) -> bool {
        !std::mem::replace(&mut self.keeps_findings, true)
    }

    /// Takes the next cheapest runs. False if there are none left to take.
    pub fn advance(&mut self) -> bool {
        let new = |node: &StepNode| self.taken(&node.step.effect).new_in(&self.reached);
        let waiting = self.graph.nodes.iter().filter(|node| !new(node).is_empty());
        let Some(cheapest) = waiting.map(|node| node.run.cost).min() else {
            return false;
        };
        let raised = self
            .horizon
            .saturating_add(self.horizon / GROWTH + PER_STEP);
        self.horizon = cheapest.max(raised);
        for node in &self.graph.nodes {
            if node.run.cost <= self.horizon {
                let new = self.taken(&node.step.effect).new_in(&self.reached);
                new.apply(&mut self.reached);
            }
        }
        true
    }

    /// The part of an effect that later rounds build on.
    fn taken(&self, effect: &Effect) -> Effect {
        if self.keeps_findings && effect.place.is_none() {
            effect.clone()
        } else {
            Effect::remove(effect.remove)
        }
    }

    /// Adds a step that was found in the position reached so far. False if it is declined or was found before.
    pub fn add(&mut self, step: Step, search: &mut Search) -> bool {
        let key = (step.technique.id, step.premises(), step.effect.settled());
        let covers_it = |effect: &Effect| effect.covers(&step.effect);
        let is_declined = self.declined.iter().any(covers_it);
        if is_declined || (!step.effect.leaves_grid_unchanged() && !self.met.insert(key)) {
            return false;
        }
        search.effort.spend(TRACING_EFFORT);
        let causes = self.graph.causes_of(&self.changes_read_by(&step));
        if causes.is_empty() || step.redo(self.start).is_none() {
            self.push(step, &causes);
        } else {
            self.push_by_conclusion(&step, &causes, search);
        }
        true
    }

    /// Adds a step once for each of its conclusions, with only the causes that this conclusion needs. A sum reads every
    /// candidate of its cells, but one conclusion may need only a few of them to be gone.
    fn push_by_conclusion(&mut self, step: &Step, causes: &[StepId], search: &mut Search) {
        let mut left = step.effect.clone();
        while let Some(wanted) = first_conclusion(&left) {
            let mut kept = causes.to_vec();
            let mut simplest = step.clone();
            for cause in causes {
                search.effort.spend(REDOING_EFFORT);
                let fewer: Vec<_> = kept.iter().copied().filter(|id| id != cause).collect();
                let position = self.after(&self.graph.effect_of(&fewer));
                let redone = search.like(step, &position, self.ceiling);
                if let Some(redone) = redone.into_iter().find(|step| step.effect.covers(&wanted)) {
                    simplest = redone;
                    kept = fewer;
                }
            }
            left = left.without(&simplest.effect);
            self.push(simplest, &kept);
            if left.leaves_grid_unchanged() {
                break;
            }
        }
    }

    /// The removals and findings since the start that bear on what a step reads.
    fn changes_read_by(&self, step: &Step) -> Effect {
        Effect {
            remove: step.reads(self.start) - *step.position.candidates(),
            ..step.findings_read().new_in(self.start)
        }
    }

    fn push(&mut self, step: Step, causes: &[StepId]) {
        if !(step.effect.remove - self.graph.removable).is_empty() {
            self.backoff.note_use(step.technique);
        }
        let cost = self.player_marks.cost(&step);
        self.graph.push(step, cost, causes);
    }

    /// The position after a run, without any digit that it places.
    pub fn after(&self, run: &Effect) -> Position {
        let mut position = self.start.clone();
        run.apply(&mut position);
        position
    }

    /// What a route's run removes and finds.
    pub fn effect_of(&self, route: &Route) -> Effect {
        self.graph.effect_of(&route.causes)
    }

    /// A route's steps in order, each as close as it can be to the step that needs it.
    pub fn steps(&self, route: &Route) -> Vec<Step> {
        let mut order = Vec::new();
        self.graph.arrange(&route.causes, &mut order);
        let step = |id: StepId| self.graph.nodes[id].step.clone();
        order.into_iter().map(step).collect()
    }

    /// The `most` cheapest routes to a digit, cheapest first.
    pub fn routes(&self, most: usize, search: &mut Search) -> Vec<Route> {
        let declined = self.declined_digits();
        let route = |digit, causes: Vec<StepId>, ending: Cost| {
            let (_, run_cost) = self.graph.with_causes(&causes);
            Route {
                digit,
                run_cost,
                cost: run_cost + ending,
                causes,
            }
        };
        let placed_by =
            |&id: &StepId| Some(route(self.graph.nodes[id].step.effect.place?, vec![id], 0));
        let mut routes = Vec::from_iter(self.graph.placers.iter().filter_map(placed_by));
        routes.retain(|route| !declined.contains(route.digit));
        routes.sort_by_key(|route| route.cost);

        // Finding the causes of a single is slow, so those that cannot be among the cheapest are passed over.
        let mut singles = self.singles();
        singles.retain(|&(_, digit, _)| !declined.contains(digit));
        singles.sort_by_key(|&(least, ..)| least);
        for (least, digit, fact) in singles {
            if routes
                .get(most - 1)
                .is_some_and(|last| last.cost <= least + ROUTINE)
            {
                break;
            }
            search.effort.spend(TRACING_EFFORT);
            let others = Effect::remove(fact.options(self.start) - digit);
            let new = route(digit, self.graph.causes_of(&others), ROUTINE);
            routes.insert(routes.partition_point(|route| route.cost <= new.cost), new);
        }
        routes.truncate(most);
        routes
    }

    /// Each cell, and digit of a house, that the steps leave one option. With it is the least that a run to it can cost.
    fn singles(&self) -> Vec<(Cost, Candidate, Fact)> {
        let removable = self.graph.removable;
        let left = *self.start.candidates() - removable;
        let mut singles = Vec::new();
        for cell in removable.cells() - left.shared_cells() {
            let only = left.in_cell(cell).only();
            singles.extend(only.map(|digit| (Candidate::new(cell, digit), Fact::Cell(cell))));
        }
        for digit in Digits::ALL {
            for house in self.start.houses() {
                let cells = self.start.cells(house);
                let only = (left[digit] & cells)
                    .only()
                    .filter(|_| removable[digit].intersects(cells));
                singles.extend(
                    only.map(|cell| (Candidate::new(cell, digit), Fact::House(house, digit))),
                );
            }
        }
        let with_least = |(digit, fact): (Candidate, Fact)| {
            let others = (fact.options(self.start) - digit).iter();
            let least = others.map(|gone| self.graph.least_cost(gone)).max();
            (least.unwrap_or(0), digit, fact)
        };
        singles.into_iter().map(with_least).collect()
    }
}

/// One removal or placement of an effect, or the whole effect if it has only findings.
fn first_conclusion(effect: &Effect) -> Option<Effect> {
    if let Some(first) = effect.remove.iter().next() {
        return Some(Effect::remove(first));
    }
    if let Some(placed) = effect.place {
        return Some(Effect::place(placed));
    }
    (!effect.is_empty()).then(|| effect.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_horizon_of_a_very_long_search_stops_at_its_highest() {
        let start = Position::proper(
            &include_str!("../../tests/puzzles/classic.txt")
                .parse()
                .unwrap(),
        );
        let mut lookahead = Lookahead::new(&start, Rating(30), PlayerMarks::Text, &[]);
        lookahead.look(&mut Search::default());
        lookahead.horizon = Cost::MAX - 1;
        assert!(lookahead.advance());
        assert_eq!(lookahead.horizon, Cost::MAX);
    }
}
