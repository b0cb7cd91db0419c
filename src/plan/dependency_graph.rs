//! The steps that the lookahead has found, each with the earlier steps that it depends on.

use std::cmp::Reverse;

use super::cost::Cost;
use crate::grid::{Candidate, Candidates};
use crate::step::{Effect, Step};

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
    /// For each candidate, the cost of the cheapest run that removes it.
    least_costs: Vec<Cost>,
    /// The candidates that some step removes.
    pub removable: Candidates,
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
            least_costs: vec![Cost::MAX; Candidate::COUNT],
            removable: Candidates::NONE,
            recorders: Vec::new(),
            placers: Vec::new(),
        }
    }

    /// Adds a step that depends on `causes`, unless a step that is no costlier to reach concludes as much.
    pub fn push(&mut self, step: Step, cost: Cost, causes: &[StepId]) {
        let id = self.nodes.len();
        let (mut ids, cost_of_causes) = self.with_causes(causes);
        if self.has_equal_or_better(&step.effect, cost_of_causes + cost) {
            return;
        }
        ids.push(id);
        let mut run = Run {
            ids,
            cost: cost_of_causes + cost,
            effect: self.effect_of(causes),
        };
        run.effect.absorb(&step.effect);
        if step.effect.place.is_some() {
            self.placers.push(id);
        } else if step.effect.has_findings() {
            self.recorders.push(id);
        }
        for gone in step.effect.remove.iter() {
            self.removers[gone.index()].push(id);
            let least = &mut self.least_costs[gone.index()];
            *least = run.cost.min(*least);
        }
        self.removable |= step.effect.remove;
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

    /// The cost of the cheapest run that removes `gone`.
    pub fn least_cost(&self, gone: Candidate) -> Cost {
        self.least_costs[gone.index()]
    }

    /// Cheap steps that together conclude all of `wanted`, the costliest first.
    pub fn causes_of(&self, wanted: &Effect) -> Vec<StepId> {
        let mut causes = Vec::new();
        let removals = Vec::from_iter(wanted.remove.iter());
        for chunk in removals.chunks(64) {
            let mut choices = Vec::new();
            for gone in chunk {
                choices.extend(&self.removers[gone.index()]);
            }
            choices.sort_unstable();
            choices.dedup();
            self.cover(choices, &mut causes, |theirs| {
                bits(chunk.iter().map(|&gone| theirs.remove.contains(gone)))
            });
        }
        // Findings come last, since the steps behind the removals often make them too.
        if wanted.has_findings() {
            // No step reads more findings than a word has bits.
            let sums = &wanted.sums[..wanted.sums.len().min(32)];
            let struck = &wanted.struck[..wanted.struck.len().min(32)];
            self.cover(self.recorders.clone(), &mut causes, |theirs| {
                let sums = sums.iter().map(|sum| theirs.sums.contains(sum));
                bits(sums.chain(struck.iter().map(|way| theirs.struck.contains(way))))
            });
        }
        causes.sort_by_key(|&id| Reverse(self.nodes[id].run.cost));
        causes
    }

    /// Greedy set cover: keeps adding to `causes` the choice whose run adds the least cost for each conclusion that is
    /// still wanted. `wanted_in` gives a bit for each wanted conclusion that an effect has.
    fn cover(
        &self,
        choices: Vec<StepId>,
        causes: &mut Vec<StepId>,
        wanted_in: impl Fn(&Effect) -> u64,
    ) {
        // Keeps the integer division exact for up to six conclusions.
        const SCALE: u64 = 60;

        let with_bits = |id: StepId| (id, wanted_in(&self.nodes[id].run.effect));
        let mut choices = Vec::from_iter(choices.into_iter().map(with_bits));
        let earlier = causes.iter().fold(0, |all, &id| all | with_bits(id).1);
        let (mut chosen, mut covered) = (Vec::new(), earlier);
        let mut taken = self.with_causes(causes).0;
        loop {
            choices.retain(|(_, bits)| bits & !covered != 0);
            let price = |&&(id, bits): &&(StepId, u64)| {
                let run = &self.nodes[id].run;
                let shared = run.ids.iter().filter(|id| taken.contains(id));
                let added = run.cost - shared.map(|&id| self.nodes[id].cost).sum::<Cost>();
                SCALE * u64::from(added) / u64::from((bits & !covered).count_ones())
            };
            let Some(&(best, bits)) = choices.iter().min_by_key(price) else {
                break;
            };
            chosen.push((best, bits));
            covered |= bits;
            taken.extend(&self.nodes[best].run.ids);
        }
        // A later choice may have made an earlier one needless.
        chosen.sort_by_key(|&(id, _)| Reverse(self.nodes[id].run.cost));
        for (id, _) in chosen.clone() {
            let others = chosen.iter().filter(|other| other.0 != id);
            if others.fold(earlier, |all, other| all | other.1) == covered {
                chosen.retain(|other| other.0 != id);
            }
        }
        causes.extend(chosen.iter().map(|&(id, _)| id));
    }

    /// These steps and all that they depend on, sorted, with their total cost.
    pub fn with_causes(&self, ids: &[StepId]) -> (Vec<StepId>, Cost) {
        let mut all = Vec::with_capacity(
            1 + ids
                .iter()
                .map(|&id| self.nodes[id].run.ids.len())
                .sum::<usize>(),
        );
        for &id in ids {
            all.extend(&self.nodes[id].run.ids);
        }
        all.sort_unstable();
        all.dedup();
        let cost = all.iter().map(|&id: &StepId| self.nodes[id].cost).sum();
        (all, cost)
    }

    /// What these steps and their causes conclude.
    pub fn effect_of(&self, ids: &[StepId]) -> Effect {
        let mut effect = Effect::default();
        for &id in ids {
            effect.absorb(&self.nodes[id].run.effect);
        }
        effect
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

fn bits(flags: impl Iterator<Item = bool>) -> u64 {
    flags.fold(0, |bits, flag| bits << 1 | u64::from(flag))
}
