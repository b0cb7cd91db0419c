//! Many candidates are supposed true at once, one bit for each, and the consequences spread along the links, a unit of
//! weight in each round. A candidate that turns on one of its own rivals is false. Only then is its chain traced.

use std::ops::ControlFlow;

use super::graph::{Clashes, Graph, Id};
use super::link::Link;
use super::suspects::Suspects;
use crate::grid::{Candidate, Candidates};
use crate::technique::{Flow, Sink};

/// How many links a trace may try, which bounds its detours.
const TRIES: u64 = 160;

pub(super) struct Spread<'a> {
    graph: &'a Graph<'a>,
    suspects: &'a [Candidate],
    clashes: Clashes,
    /// For each round and each node, the suspects that have turned it off. In round 0 those are its rivals.
    off: Vec<Suspects>,
    /// For each round and each node, whether that round added to `off`.
    grew: Vec<bool>,
    /// For each node, the suspects that have turned it on.
    on: Vec<Suspects>,
    /// The nodes that more suspects turned on in the latest round.
    lit: Vec<bool>,
    refuted: Suspects,
    /// The latest round, and the last that can still bring news.
    round: usize,
    horizon: usize,
    heaviest_link: usize,
}

impl<'a> Spread<'a> {
    pub fn new(graph: &'a Graph, suspects: &'a [Candidate]) -> Self {
        let mut numbers = [None; Candidate::COUNT];
        for (number, suspect) in (0..=u8::MAX).zip(suspects) {
            numbers[suspect.index()] = Some(number);
        }
        let count = graph.nodes.len();
        let mut off = Vec::with_capacity(8 * count);
        for id in 0..count {
            let mut rivals = Suspects::NONE;
            graph.rivals(id).for_each(|rival| {
                numbers[rival.index()]
                    .into_iter()
                    .for_each(|number| rivals.insert(number))
            });
            off.push(rivals);
        }
        let heaviest_link = graph.ties.iter().map(|tie| tie.weight).max().unwrap_or(0);
        Self {
            graph,
            suspects,
            clashes: graph.clashes(),
            grew: off.iter().map(|rivals| !rivals.is_empty()).collect(),
            off,
            on: vec![Suspects::NONE; count],
            lit: vec![false; count],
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
        (5 * self.on.len() + 15 * self.graph.ties.len() + self.clashes.count()) as u64
    }

    pub fn named(&self, suspects: Suspects) -> Candidates {
        suspects
            .iter()
            .map(|number| self.suspects[usize::from(number)])
            .collect()
    }

    /// Goes one round further, and gives the suspects that this refutes.
    pub fn advance(&mut self) -> Suspects {
        let Self {
            graph,
            off,
            grew,
            on,
            lit,
            ..
        } = self;
        let count = on.len();
        self.round += 1;
        lit.fill(false);
        for tie in &graph.ties {
            let Some(before) = self
                .round
                .checked_sub(tie.weight)
                .map(|round| round * count)
            else {
                continue;
            };
            let members = graph.members(tie);
            for &from in members.iter().filter(|&&from| grew[before + from]) {
                for &to in members.iter().filter(|&&to| to != from) {
                    lit[to] |= on[to].absorb(off[before + from]);
                }
            }
        }
        let (now, mut victims) = (self.round * count, Suspects::NONE);
        off.extend_from_within(now - count..);
        grew.resize(now + count, false);
        for from in (0..count).filter(|&id| lit[id]) {
            victims |= (on[from] & off[from]) - self.refuted;
            for &to in self.clashes.of(from) {
                grew[now + to] |= off[now + to].absorb(on[from]);
            }
        }
        if grew[now..].contains(&true) {
            self.horizon = self.round + self.heaviest_link;
        }
        self.refuted |= victims;
        victims
    }

    /// Passes on chains against `victims`, and gives the victims that they cover.
    pub fn trace_all(
        &self,
        victims: Suspects,
        sink: &mut Sink,
        found: &mut impl FnMut(Vec<Link>, &mut Sink) -> Flow,
    ) -> ControlFlow<(), Suspects> {
        let mut traced = Suspects::NONE;
        for end in 0..self.on.len() {
            let mut left = self.on[end] & self.off[end] & victims;
            while let Some(victim) = left.pop() {
                let mut trail = Trail {
                    victim,
                    end,
                    used: vec![false; self.on.len()],
                    links: Vec::new(),
                    tries: TRIES,
                };
                let start = self.trace(&[end], &mut trail);
                sink.spend((TRIES - trail.tries) * 10 * self.graph.ties.len() as u64)?;
                if let Some(start) = start.filter(|_| trail.links.len() > 1) {
                    traced |= self.off[start] & self.off[end];
                    left = left - self.off[start];
                    found(trail.links, sink)?;
                }
            }
        }
        ControlFlow::Continue(traced)
    }

    /// Works back from one of `wanted` to the victim, by the shortest way that uses no node twice. Gives the first node.
    fn trace(&self, wanted: &[Id], trail: &mut Trail) -> Option<Id> {
        trail.tries = trail.tries.checked_sub(1)?;
        let round_of = |id: Id| {
            self.off[id..]
                .iter()
                .step_by(self.on.len())
                .position(|off| off.contains(trail.victim))
        };
        let mut is_wanted = vec![false; self.on.len()];
        for &on in wanted {
            is_wanted[on] = self.on[on].contains(trail.victim) && !trail.used[on];
        }
        let mut ways = Vec::new();
        for tie in &self.graph.ties {
            let members = self.graph.members(tie);
            for &on in members.iter().filter(|&&on| is_wanted[on]) {
                let others = members.iter().filter(|&&off| off != on);
                ways.extend(others.filter_map(|&off| Some((round_of(off)?, tie, off, on))));
            }
        }
        ways.sort_by_key(|&(round, tie, ..)| round + tie.weight);
        ways.into_iter().find_map(|(round, tie, off, on)| {
            // A chain may start from the node where it ends, and so prove that node.
            if trail.used[off] && (off != trail.end || round > 0) {
                return None;
            }
            (trail.used[off], trail.used[on]) = (true, true);
            let start = if round == 0 {
                Some(off)
            } else {
                self.trace(self.clashes.of(off), trail)
            };
            (trail.used[off], trail.used[on]) = (false, false);
            trail.links.extend(start.map(|_| Link {
                off: self.graph.nodes[off],
                on: self.graph.nodes[on],
                bond: tie.bond,
            }));
            start
        })
    }
}

/// A chain that is being traced.
struct Trail {
    victim: u8,
    end: Id,
    used: Vec<bool>,
    links: Vec<Link>,
    tries: u64,
}
