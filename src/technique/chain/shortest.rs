//! The search for the shortest chain against each candidate.
//!
//! Every candidate is supposed true at once, one bit for each, and the consequences spread along the links, a unit of
//! length in each round. A candidate that turns on one of its own rivals is false. Only then is its chain traced.

use std::ops::ControlFlow;

use super::graph::{Clashes, Graph, Id};
use super::link::Link;
use crate::grid::{Candidate, Candidates};
use crate::step::{Effect, Rating};
use crate::technique::{Flow, GO_ON, Sink, Want};

/// No one follows a chain of greater weight.
pub(super) const LONGEST: usize = 32;

/// How many links a trace may try, which bounds its detours.
const TRIES: u64 = 160;

impl Graph<'_> {
    /// Passes on the shortest chains, for as long as the sink could use the `rating` of their weight.
    pub fn search(
        &self,
        sink: &mut Sink,
        rating: impl Fn(usize) -> Rating,
        mut found: impl FnMut(Vec<Link>, &mut Sink) -> Flow,
    ) -> Flow {
        let mut open = sink.targets();
        sink.spend(100 * self.nodes.len() as u64)?;
        let (mut spread, mut untraced) = (Spread::new(self, open), Candidates::NONE);
        for weight in 1..=LONGEST {
            if !sink.could_use(rating(weight)) {
                return GO_ON;
            } else if spread.is_over() {
                break;
            }
            sink.spend(spread.effort())?;
            let ends = spread.advance();
            let victims = ends.iter().map(|&end| spread.victims(end)).collect::<Candidates>() & open;
            open -= victims;
            // A single link is a pattern with a name of its own.
            if weight == 1 || victims.is_empty() || sink.gather(rating(weight), &Effect::remove(victims)) {
                continue;
            }
            let traced = spread.trace_all(&ends, victims, sink, &mut found)?;
            if !traced.is_empty() && sink.want() != Want::All {
                return GO_ON;
            }
            untraced |= victims - traced;
        }
        // Where the shortest way crossed itself, the later rounds may have opened a way round.
        let ends: Vec<_> = (0..self.nodes.len()).collect();
        spread.trace_all(&ends, untraced, sink, &mut found).map_continue(drop)
    }
}

/// What is known after some rounds.
struct Round {
    /// For each node, the candidates that turn it off.
    off: Vec<Candidates>,
    /// For each node, whether this round added to that.
    grew: Vec<bool>,
}

struct Spread<'a> {
    graph: &'a Graph<'a>,
    clashes: Clashes,
    rounds: Vec<Round>,
    /// For each node, the candidates that turn it on.
    on: Vec<Candidates>,
    heaviest_link: usize,
}

impl<'a> Spread<'a> {
    fn new(graph: &'a Graph, supposed: Candidates) -> Self {
        let off: Vec<_> = graph.rivals.iter().map(|&rivals| rivals & supposed).collect();
        let grew = off.iter().map(|off| !off.is_empty()).collect();
        Self {
            graph,
            clashes: graph.clashes(),
            on: vec![Candidates::NONE; off.len()],
            rounds: vec![Round { off, grew }],
            heaviest_link: graph.ties.iter().map(|tie| tie.weight).max().unwrap_or(0),
        }
    }

    fn is_over(&self) -> bool {
        !self.rounds.iter().rev().take(self.heaviest_link).any(|round| round.grew.contains(&true))
    }

    /// About what a round costs.
    fn effort(&self) -> u64 {
        (20 * self.on.len() + 30 * self.graph.ties.len() + 4 * self.clashes.count()) as u64
    }

    /// Goes one round further, and gives the nodes that more candidates now turn on.
    fn advance(&mut self) -> Vec<Id> {
        let Self { graph, clashes, rounds, on, .. } = self;
        let mut grew = vec![false; on.len()];
        for tie in &graph.ties {
            let Some(before) = rounds.len().checked_sub(tie.weight).map(|round| &rounds[round]) else { continue };
            let members = graph.members(tie);
            for &from in members.iter().filter(|&&from| before.grew[from]) {
                for &to in members.iter().filter(|&&to| to != from) {
                    grew[to] |= absorb(&mut on[to], &before.off[from]);
                }
            }
        }
        let lit: Vec<_> = (0..on.len()).filter(|&id| std::mem::take(&mut grew[id])).collect();
        let mut off = rounds.last().map(|round| round.off.clone()).unwrap_or_default();
        for &from in &lit {
            for &to in clashes.of(from) {
                grew[to] |= absorb(&mut off[to], &on[from]);
            }
        }
        rounds.push(Round { off, grew });
        lit
    }

    /// The candidates that turn on `end` and yet are ruled out by it.
    fn victims(&self, end: Id) -> Candidates {
        self.on[end] & self.graph.rivals[end]
    }

    /// Passes on chains against `victims` that stop at `ends`, and gives the victims that they cover.
    fn trace_all(
        &self,
        ends: &[Id],
        victims: Candidates,
        sink: &mut Sink,
        found: &mut impl FnMut(Vec<Link>, &mut Sink) -> Flow,
    ) -> ControlFlow<(), Candidates> {
        let mut traced = Candidates::NONE;
        for &end in ends {
            let mut left = self.victims(end) & victims;
            while let Some(victim) = left.iter().next() {
                left.remove(victim);
                let mut trail =
                    Trail { victim, end, used: vec![false; self.on.len()], links: Vec::new(), tries: TRIES };
                let start = self.trace(&[end], &mut trail);
                sink.spend((TRIES - trail.tries) * 20 * self.graph.ties.len() as u64)?;
                if let Some(start) = start.filter(|_| trail.links.len() > 1) {
                    traced |= left & self.graph.rivals[start] | victim;
                    left -= self.graph.rivals[start];
                    found(trail.links, sink)?;
                }
            }
        }
        ControlFlow::Continue(traced)
    }

    /// Works back from one of `wanted` to the victim, by the shortest way that uses no node twice. Gives the first node.
    fn trace(&self, wanted: &[Id], trail: &mut Trail) -> Option<Id> {
        trail.tries = trail.tries.checked_sub(1)?;
        let mut ways = Vec::new();
        for tie in &self.graph.ties {
            let members = self.graph.members(tie);
            for &on in members.iter().filter(|&&on| self.on[on].contains(trail.victim) && wanted.contains(&on)) {
                for &off in members.iter().filter(|&&off| off != on) {
                    let round = self.rounds.partition_point(|round| !round.off[off].contains(trail.victim));
                    ways.extend((round < self.rounds.len()).then_some((round, tie, off, on)));
                }
            }
        }
        ways.sort_by_key(|&(round, tie, ..)| round + tie.weight);
        ways.into_iter().find_map(|(round, tie, off, on)| {
            // A chain may start from the node where it ends, and so prove that node.
            if trail.used[on] || (trail.used[off] && (off != trail.end || round > 0)) {
                return None;
            }
            (trail.used[off], trail.used[on]) = (true, true);
            let start = if round == 0 { Some(off) } else { self.trace(self.clashes.of(off), trail) };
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
    victim: Candidate,
    end: Id,
    used: Vec<bool>,
    links: Vec<Link>,
    tries: u64,
}

/// Adds `more` to `set`, and tells whether that changed it.
fn absorb(set: &mut Candidates, more: &Candidates) -> bool {
    let grows = !(*more - *set).is_empty();
    *set |= *more;
    grows
}
