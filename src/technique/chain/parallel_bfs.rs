//! A breadth-first search from up to 256 candidates at once, one bit for each.
//!
//! Each candidate, a *suspect*, is supposed true. That turns nodes off (false) and on (true) along the links, one unit
//! of weight in each round. A suspect that turns on a node which it also rules out is false. No paths are kept: `trace`
//! recovers the chain afterward.

use super::adjacency::AdjacencyList;
use super::bitset256::BitSet256;
use super::graph::{Graph, NodeId};
use crate::grid::{Candidate, Candidates, tally};
use crate::technique::cost;

/// A set of suspects, by their indexes in the search's list.
pub(super) type Suspects = BitSet256;

/// The number of rounds that `off` is first allocated for.
const USUAL_ROUNDS: usize = 16;

pub(super) struct ParallelBfs<'a> {
    pub graph: &'a Graph<'a>,
    suspects: &'a [Candidate],
    pub weak_links: &'a AdjacencyList<NodeId>,
    /// For each round and each node, the suspects that have turned it off. In round 0, those that rule it out directly.
    off: Vec<Suspects>,
    /// For each node, the suspects that have turned it on.
    on: Vec<Suspects>,
    /// The same, with those that the strong links of the current round add.
    next_on: Vec<Suspects>,
    refuted: Suspects,
    /// The latest round.
    round: usize,
    /// The last round in which anything can still change.
    horizon: usize,
    heaviest_link: usize,
}

impl<'a> ParallelBfs<'a> {
    pub fn new(graph: &'a Graph, suspects: &'a [Candidate]) -> Self {
        let count = graph.nodes.len();
        let weights = graph.groups.iter().map(|group| group.weight);
        let heaviest_link = weights.max().unwrap_or(0);
        Self {
            graph,
            suspects,
            weak_links: graph.weak_links(),
            off: rivals_among(graph, suspects),
            on: vec![Suspects::NONE; count],
            next_on: vec![Suspects::NONE; count],
            refuted: Suspects::NONE,
            round: 0,
            horizon: heaviest_link,
            heaviest_link,
        }
    }

    pub fn is_over(&self) -> bool {
        self.round >= self.horizon
    }

    /// About what a round costs.
    pub fn effort(&self) -> u64 {
        let nodes = cost::CHAIN_NODE * self.on.len();
        let groups = cost::CHAIN_STRONG_GROUP * self.graph.groups.len();
        (nodes + groups + self.weak_links.count()) as u64
    }

    pub fn named(&self, suspects: Suspects) -> Candidates {
        suspects
            .iter()
            .map(|number| self.suspects[usize::from(number)])
            .collect()
    }

    /// The suspects that rule out a node directly.
    pub fn rivals(&self, id: NodeId) -> Suspects {
        self.off[id]
    }

    /// The suspects that have turned a node on.
    pub fn turned_on(&self, id: NodeId) -> Suspects {
        self.on[id]
    }

    /// The round in which a suspect turned a node off, if it has.
    pub fn round_turned_off(&self, id: NodeId, suspect: u8) -> Option<usize> {
        let mut rounds = self.off[id..].iter().step_by(self.on.len());
        rounds.position(|off| off.contains(suspect))
    }

    /// Goes one round further, and gives the suspects that this refutes.
    pub fn advance(&mut self) -> Suspects {
        self.round += 1;
        self.follow_strong_links();
        let victims = self.follow_weak_links();
        self.refuted |= victims;
        victims
    }

    /// When a node goes off, the other nodes of its groups come on, as many rounds later as the group weighs.
    fn follow_strong_links(&mut self) {
        let count = self.on.len();
        for group in &self.graph.groups {
            let Some(round) = self.round.checked_sub(group.weight) else {
                continue;
            };
            let off = &self.off[round * count..][..count];
            match self.graph.members(group) {
                &[one, other] => {
                    self.next_on[one] |= off[other];
                    self.next_on[other] |= off[one];
                }
                members => {
                    // The suspects that have turned off at least one member, and at least two.
                    let [once, twice] = tally(members.iter().map(|&id| off[id]));
                    for &id in members {
                        self.next_on[id] |= twice;
                        self.next_on[id] |= once - off[id];
                    }
                }
            }
        }
    }

    /// A node that just came on turns off the nodes weakly linked to it. Returns the suspects that are newly refuted.
    fn follow_weak_links(&mut self) -> Suspects {
        let count = self.on.len();
        // This round starts as a copy of the last.
        self.off.extend_from_within((self.round - 1) * count..);
        let (earlier, now) = self.off.split_at_mut(self.round * count);
        let mut victims = Suspects::NONE;
        for (from, (on, &next_on)) in self.on.iter_mut().zip(&self.next_on).enumerate() {
            if *on != next_on {
                *on = next_on;
                victims |= next_on & earlier[from];
                for &to in self.weak_links.of(from) {
                    now[to] |= next_on;
                }
            }
        }
        let last = &earlier[(self.round - 1) * count..];
        if last != now {
            self.horizon = self.round + self.heaviest_link;
        }
        victims - self.refuted
    }
}

/// For each node, those of `suspects` that rule it out.
fn rivals_among(graph: &Graph, suspects: &[Candidate]) -> Vec<Suspects> {
    let mut numbers = [None; Candidate::COUNT];
    for (number, suspect) in (0..=u8::MAX).zip(suspects) {
        numbers[suspect.index()] = Some(number);
    }
    let mut all = Vec::with_capacity(USUAL_ROUNDS * graph.nodes.len());
    for id in 0..graph.nodes.len() {
        let mut rivals = Suspects::NONE;
        graph.each_rival(id, |rival| {
            if let Some(number) = numbers[rival.index()] {
                rivals.insert(number);
            }
        });
        all.push(rivals);
    }
    all
}
