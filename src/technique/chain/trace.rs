//! Recovers the chain by which a suspect refuted itself, working backward through the rounds of a [`ParallelBfs`].

use std::ops::ControlFlow;

use super::graph::{Graph, NodeId};
use super::kind::LONGEST;
use super::link::StrongLink;
use super::parallel_bfs::{ParallelBfs, Suspects};
use crate::technique::{Flow, Sink, cost};

/// How many links a trace may try, which bounds its detours.
const TRIES: u64 = 160;

/// Calls `found` with chains against `victims`, and returns the victims that those chains refute.
pub(super) fn trace_all(
    bfs: &ParallelBfs,
    victims: Suspects,
    sink: &mut Sink,
    found: &mut impl FnMut(Vec<StrongLink>, &mut Sink) -> Flow,
) -> ControlFlow<(), Suspects> {
    let mut traced = Suspects::NONE;
    for end in 0..bfs.graph.nodes.len() {
        let mut left = bfs.turned_on(end) & bfs.rivals(end) & victims;
        while let Some(victim) = left.pop() {
            let mut tracer = Tracer::new(bfs, victim, end);
            let start = tracer.trace(&[end]);
            sink.spend((TRIES - tracer.tries_left) * cost::CHAIN_TRACE_TRY)?;
            if let Some(start) = start
                && tracer.links.len() > 1
            {
                traced |= bfs.rivals(start) & bfs.rivals(end);
                left = left - bfs.rivals(start);
                found(tracer.links, sink)?;
            }
        }
    }
    ControlFlow::Continue(traced)
}

/// A chain that is being traced.
struct Tracer<'a> {
    bfs: &'a ParallelBfs<'a>,
    victim: u8,
    /// The node that the victim turns both on and off.
    end: NodeId,
    /// The nodes of the chain so far.
    used: Vec<NodeId>,
    /// Filled in from the start, once that is reached.
    links: Vec<StrongLink>,
    tries_left: u64,
}

/// A strong link by which the victim has turned a node on.
struct Approach {
    /// An index in the graph's strong-link groups.
    group: usize,
    off: NodeId,
    on: NodeId,
    /// The round in which `off` was turned off.
    round: usize,
}

impl<'a> Tracer<'a> {
    fn new(bfs: &'a ParallelBfs<'a>, victim: u8, end: NodeId) -> Self {
        Self {
            bfs,
            victim,
            end,
            used: Vec::with_capacity(LONGEST),
            links: Vec::new(),
            tries_left: TRIES,
        }
    }

    /// Works back from one of `wanted` to the victim, by the shortest way that uses no node twice. Gives the first node.
    fn trace(&mut self, wanted: &[NodeId]) -> Option<NodeId> {
        self.tries_left = self.tries_left.checked_sub(1)?;
        let mut approaches = self.approaches(wanted).into_iter();
        approaches.find_map(|approach| self.trace_through(approach))
    }

    fn trace_through(&mut self, approach: Approach) -> Option<NodeId> {
        let Approach { group, off, on, .. } = approach;
        let is_start = approach.round == 0;
        // A chain may start from the node where it ends, and so prove that node.
        let proves_end = is_start && off == self.end;
        if self.used.contains(&off) && !proves_end {
            return None;
        }
        self.used.extend([off, on]);
        let start = if is_start {
            Some(off)
        } else {
            self.trace(self.bfs.weak_links.of(off))
        };
        self.used.truncate(self.used.len() - 2);

        if start.is_some() {
            let Graph { nodes, groups, .. } = self.bfs.graph;
            self.links.push(StrongLink {
                off: nodes[off],
                on: nodes[on],
                reason: groups[group].reason,
            });
        }
        start
    }

    /// The links that turn on an unused node of `wanted`, the earliest first.
    fn approaches(&self, wanted: &[NodeId]) -> Vec<Approach> {
        let bfs = self.bfs;
        let graph = bfs.graph;
        let mut approaches = Vec::new();
        for &on in wanted {
            if !bfs.turned_on(on).contains(self.victim) || self.used.contains(&on) {
                continue;
            }
            for &group in graph.groups_of(on) {
                let members = graph.members(&graph.groups[group]);
                for &off in members.iter().filter(|&&off| off != on) {
                    if let Some(round) = bfs.round_turned_off(off, self.victim) {
                        approaches.push(Approach {
                            group,
                            off,
                            on,
                            round,
                        });
                    }
                }
            }
        }
        approaches.sort_by_key(|&Approach { group, round, .. }| {
            (round + graph.groups[group].weight, group)
        });
        approaches
    }
}
