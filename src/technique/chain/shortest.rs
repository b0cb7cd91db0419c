//! The search for the shortest chain against each candidate.
//!
//! Every candidate is supposed true at once, one bit for each, and the consequences spread along the links, a unit of
//! length in each round. A candidate that turns on one of its own rivals is false. Only then is its chain traced.

use super::graph::{Clashes, Graph, Id};
use super::link::Link;
use crate::grid::{Candidate, Candidates};
use crate::step::{Effect, Rating};
use crate::technique::{Flow, GO_ON, Sink, Want};

/// No one follows a chain of greater weight.
const LONGEST: usize = 40;

impl Graph<'_> {
    /// Passes on the shortest chains, for as long as the sink could use the `rating` of their weight.
    pub fn search(
        &self,
        sink: &mut Sink,
        rating: impl Fn(usize) -> Rating,
        mut found: impl FnMut(Vec<Link>, &mut Sink) -> Flow,
    ) -> Flow {
        let mut open = match sink.want() {
            Want::Against(target) => target.into(),
            _ => Candidates::ALL,
        };
        let mut spread = Spread::new(self, open);
        sink.spend(100 * self.nodes.len() as u64)?;
        for weight in 1..=LONGEST {
            if !sink.could_use(rating(weight)) || spread.is_over() {
                break;
            }
            sink.spend(spread.effort())?;
            let ends = spread.advance();
            let victims = |end: Id| spread.on[end] & self.rivals[end] & open;
            let all: Candidates = ends.iter().map(|&end| victims(end)).collect();
            if !all.is_empty() && !sink.gather(rating(weight), &Effect::remove(all)) {
                let mut any = false;
                for &end in &ends {
                    let mut left = victims(end);
                    while let Some(victim) = left.iter().next() {
                        left.remove(victim);
                        sink.spend(spread.effort() / 8)?;
                        if let Some(links) = spread.trace(end, victim).filter(|links| links.len() > 1) {
                            left -= links[0].off.rivals(self.position);
                            any = true;
                            found(links, sink)?;
                        }
                    }
                }
                if any && sink.want() != Want::All {
                    break;
                }
            }
            open -= all;
        }
        GO_ON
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

    /// The chain by which `victim` has just turned on `end`, unless it crosses itself.
    fn trace(&self, end: Id, victim: Candidate) -> Option<Vec<Link>> {
        let (mut links, mut used) = (Vec::new(), vec![end]);
        let (mut round, mut wanted) = (self.rounds.len() - 1, std::slice::from_ref(&end));
        while round > 0 {
            let (tie, off, on) = self.graph.ties.iter().find_map(|tie| {
                let (before, members) = (&self.rounds[round.checked_sub(tie.weight)?], self.graph.members(tie));
                // A chain may end where it began, and so prove that node.
                let is_free = |id: Id| !used.contains(&id) || (id == end && round == tie.weight);
                let mut offs = members.iter().filter(|&&off| before.off[off].contains(victim) && is_free(off));
                offs.find_map(|&off| {
                    let fits =
                        |&&on: &&Id| on != off && wanted.contains(&on) && (links.is_empty() || !used.contains(&on));
                    Some((tie, off, *members.iter().find(fits)?))
                })
            })?;
            links.push(Link { off: self.graph.nodes[off], on: self.graph.nodes[on], bond: tie.bond });
            used.extend([off, on]);
            round = self.rounds.iter().position(|round| round.off[off].contains(victim))?;
            wanted = self.clashes.of(off);
        }
        links.reverse();
        Some(links)
    }
}

/// Adds `more` to `set`, and tells whether that changed it.
fn absorb(set: &mut Candidates, more: &Candidates) -> bool {
    let grows = !(*more - *set).is_empty();
    *set |= *more;
    grows
}
