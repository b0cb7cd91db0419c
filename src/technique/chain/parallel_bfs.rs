//! Many candidates are supposed true at once, one bit for each, and the consequences spread along the links, a unit of
//! weight in each round. A candidate that turns on one of its own rivals is false. Only then is its chain traced.

use super::adjacency::AdjacencyList;
use super::bitset256::BitSet256;
use super::graph::{Graph, NodeId};
use crate::grid::{Candidate, Candidates, tally};
use crate::technique::cost;

/// Some of the candidates that a spread supposes.
pub(super) type Suspects = BitSet256;

/// Room is made at the start for so many rounds.
const USUAL_ROUNDS: usize = 16;

pub(super) struct ParallelBfs<'a> {
    pub graph: &'a Graph<'a>,
    suspects: &'a [Candidate],
    pub clashes: &'a AdjacencyList<NodeId>,
    /// For each round and each node, the suspects that have turned it off. In round 0 those are its rivals.
    off: Vec<Suspects>,
    /// For each node, the suspects that have turned it on.
    on: Vec<Suspects>,
    /// The same, with those that the strong links of the current round add.
    lit: Vec<Suspects>,
    refuted: Suspects,
    /// The latest round.
    round: usize,
    /// The last round that can still bring news.
    horizon: usize,
    heaviest_link: usize,
}

impl<'a> ParallelBfs<'a> {
    pub fn new(graph: &'a Graph, suspects: &'a [Candidate]) -> Self {
        let count = graph.nodes.len();
        let off = rivals_among(graph, suspects);
        let heaviest_link = graph.ties.iter().map(|tie| tie.weight).max().unwrap_or(0);
        Self {
            graph,
            suspects,
            clashes: graph.clashes(),
            off,
            on: vec![Suspects::NONE; count],
            lit: vec![Suspects::NONE; count],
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
        let ties = cost::CHAIN_STRONG_GROUP * self.graph.ties.len();
        (nodes + ties + self.clashes.count()) as u64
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

    /// A node that went off turns on the rest of each tie, as many rounds later as the tie weighs.
    fn follow_strong_links(&mut self) {
        let count = self.on.len();
        for tie in &self.graph.ties {
            let Some(round) = self.round.checked_sub(tie.weight) else {
                continue;
            };
            let off = &self.off[round * count..][..count];
            match self.graph.members(tie) {
                &[one, other] => {
                    self.lit[one] |= off[other];
                    self.lit[other] |= off[one];
                }
                members => {
                    // The suspects that have turned off at least one member, and at least two.
                    let [once, twice] = tally(members.iter().map(|&id| off[id]));
                    for &id in members {
                        self.lit[id] |= twice;
                        self.lit[id] |= once - off[id];
                    }
                }
            }
        }
    }

    /// A node that just came on turns off those that clash with it. Gives the suspects that are newly refuted.
    fn follow_weak_links(&mut self) -> Suspects {
        let count = self.on.len();
        // This round starts as a copy of the last.
        self.off.extend_from_within((self.round - 1) * count..);
        let (earlier, now) = self.off.split_at_mut(self.round * count);
        let mut victims = Suspects::NONE;
        for (from, (on, &lit)) in self.on.iter_mut().zip(&self.lit).enumerate() {
            if *on != lit {
                *on = lit;
                victims |= lit & earlier[from];
                for &to in self.clashes.of(from) {
                    now[to] |= lit;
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
