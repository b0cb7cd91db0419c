//! The steps that the lookahead has found, each with the earlier steps that it depends on.

use super::cost::Cost;
use crate::grid::Candidate;
use crate::step::{Effect, Step};
use std::cmp::Reverse;

/// A step's index in the graph. A step depends only on steps with lower indexes.
pub(super) type StepId = usize;

/// Steps that can be taken one after another from the start.
#[derive(Clone, Default)]
pub(super) struct Run {
    /// Sorted.
    ids: Vec<StepId>,
    pub cost: Cost,
    /// All that they conclude.
    pub effect: Effect,
}

/// A step with its dependencies.
pub(super) struct StepNode {
    pub step: Step,
    cost: Cost,
    /// The steps that it depends on directly, the costliest first.
    causes: Vec<StepId>,
    /// The step and all that it depends on.
    pub run: Run,
}

pub(super) struct DependencyGraph {
    pub nodes: Vec<StepNode>,
    /// For each candidate, the steps that remove it.
    removers: Vec<Vec<StepId>>,
    /// The steps that note a hidden cage or strike out a combination.
    recorders: Vec<StepId>,
    /// The steps that place a digit.
    pub placers: Vec<StepId>,
}

impl DependencyGraph {
    pub fn new() -> Self {
        Self {
            nodes: Vec::new(),
            removers: vec![Vec::new(); Candidate::COUNT],
            recorders: Vec::new(),
            placers: Vec::new(),
        }
    }

    /// Adds a step that depends on `causes`, unless a step that is no costlier to reach concludes as much.
    pub fn push(&mut self, step: Step, cost: Cost, causes: &[StepId]) {
        let id = self.nodes.len();
        let mut run = self.join(causes);
        run.ids.push(id);
        run.cost += cost;
        run.effect.absorb(&step.effect);
        if self.has_equal_or_better(&step.effect, run.cost) {
            return;
        }
        if step.effect.place.is_some() {
            self.placers.push(id);
        } else if step.effect.has_findings() {
            self.recorders.push(id);
        }
        for gone in step.effect.remove.iter() {
            self.removers[gone.index()].push(id);
        }
        self.nodes.push(StepNode {
            step,
            cost,
            causes: causes.to_vec(),
            run,
        });
    }

    /// Does some step conclude all of `effect`, by a run of no more than `cost`?
    fn has_equal_or_better(&self, effect: &Effect, cost: Cost) -> bool {
        let rivals = match effect.remove.iter().next() {
            Some(first) => &self.removers[first.index()],
            None if effect.place.is_some() => &self.placers,
            None => &self.recorders,
        };
        let mut rivals = rivals.iter().map(|&id| &self.nodes[id]);
        rivals.any(|rival| rival.run.cost <= cost && rival.step.effect.covers(effect))
    }

    /// Cheap steps that together conclude all of `wanted`, the costliest first.
    pub fn causes_of(&self, wanted: Effect) -> Vec<StepId> {
        let mut causes = self.cover_greedily(&wanted);
        causes.sort_by_key(|&id| Reverse(self.nodes[id].run.cost));
        // A later choice may have made an earlier one needless.
        for cause in causes.clone() {
            let fewer: Vec<_> = causes.iter().copied().filter(|&id| id != cause).collect();
            if !fewer.is_empty() && self.join(&fewer).effect.covers(&wanted) {
                causes = fewer;
            }
        }
        causes
    }

    /// Greedy set cover: keeps taking the step with the lowest price for what is left of `wanted`.
    fn cover_greedily(&self, wanted: &Effect) -> Vec<StepId> {
        let mut choices = self.relevant_to(wanted);
        let mut causes = Vec::new();
        let mut run = Run::default();
        let mut left = wanted.clone();
        loop {
            choices.retain(|&id| self.nodes[id].run.effect.overlap(&left) > 0);
            let cheapest = choices
                .iter()
                .min_by_key(|&&id| self.price(id, &run, &left));
            let Some(&best) = cheapest else {
                return causes;
            };
            causes.push(best);
            run = self.join(&causes);
            left = left.without(&run.effect);
        }
    }

    /// The steps that may conclude some of `wanted`, in order.
    fn relevant_to(&self, wanted: &Effect) -> Vec<StepId> {
        let mut ids = Vec::new();
        for gone in wanted.remove.iter() {
            ids.extend(&self.removers[gone.index()]);
        }
        if wanted.has_findings() {
            ids.extend(&self.recorders);
        }
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// What a step and its causes add to the cost of `run`, for each conclusion of `wanted` that they reach.
    fn price(&self, id: StepId, run: &Run, wanted: &Effect) -> usize {
        // Keeps the integer division exact for up to six conclusions.
        const SCALE: usize = 60;

        let theirs = &self.nodes[id].run;
        let new = theirs.ids.iter().filter(|id| !run.ids.contains(id));
        let added: Cost = new.map(|&id| self.nodes[id].cost).sum();
        SCALE * added as usize / theirs.effect.overlap(wanted)
    }

    /// The run of these steps and all that they depend on.
    pub fn join(&self, ids: &[StepId]) -> Run {
        let mut run = Run::default();
        for node in ids.iter().map(|&id| &self.nodes[id]) {
            run.ids.extend(&node.run.ids);
            run.effect.absorb(&node.run.effect);
        }
        run.ids.sort_unstable();
        run.ids.dedup();
        run.cost = run.ids.iter().map(|&id| self.nodes[id].cost).sum();
        run
    }

    /// Adds the steps to `order`, each after its causes.
    pub fn arrange(&self, ids: &[StepId], order: &mut Vec<StepId>) {
        for &id in ids {
            if !order.contains(&id) {
                self.arrange(&self.nodes[id].causes, order);
                order.push(id);
            }
        }
    }
}
