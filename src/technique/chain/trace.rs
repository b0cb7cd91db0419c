//! Recovers the chain by which a suspect refuted itself, working back through the rounds of a spread.

use std::ops::ControlFlow;

use super::graph::{Graph, NodeId};
use super::link::StrongLink;
use super::parallel_bfs::{ParallelBfs, Suspects};
use super::shortest::LONGEST;
use crate::technique::cost;
use crate::technique::{Flow, Sink};

/// How many links a trace may try, which bounds its detours.
const TRIES: u64 = 160;

/// Passes on chains against `victims`, and gives the victims that they cover.
pub(super) fn trace_all(
    spread: &ParallelBfs,
    victims: Suspects,
    sink: &mut Sink,
    found: &mut impl FnMut(Vec<StrongLink>, &mut Sink) -> Flow,
) -> ControlFlow<(), Suspects> {
    let mut traced = Suspects::NONE;
    for end in 0..spread.graph.nodes.len() {
        let mut left = spread.turned_on(end) & spread.rivals(end) & victims;
        while let Some(victim) = left.pop() {
            let mut tracer = Tracer::new(spread, victim, end);
            let start = tracer.trace(&[end]);
            sink.spend(tracer.effort())?;
            if let Some(start) = start
                && tracer.links.len() > 1
            {
                traced |= spread.rivals(start) & spread.rivals(end);
                left = left - spread.rivals(start);
                found(tracer.links, sink)?;
            }
        }
    }
    ControlFlow::Continue(traced)
}

/// A chain that is being traced.
struct Tracer<'a> {
    spread: &'a ParallelBfs<'a>,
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
    /// A place in the graph's ties.
    tie: usize,
    off: NodeId,
    on: NodeId,
    /// When `off` went off.
    round: usize,
}

impl<'a> Tracer<'a> {
    fn new(spread: &'a ParallelBfs<'a>, victim: u8, end: NodeId) -> Self {
        Self {
            spread,
            victim,
            end,
            used: Vec::with_capacity(LONGEST),
            links: Vec::new(),
            tries_left: TRIES,
        }
    }

    fn effort(&self) -> u64 {
        (TRIES - self.tries_left) * cost::CHAIN_TRACE_TRY
    }

    /// Works back from one of `wanted` to the victim, by the shortest way that uses no node twice. Gives the first node.
    fn trace(&mut self, wanted: &[NodeId]) -> Option<NodeId> {
        self.tries_left = self.tries_left.checked_sub(1)?;
        for approach in self.approaches(wanted) {
            if let Some(start) = self.trace_through(approach) {
                return Some(start);
            }
        }
        None
    }

    fn trace_through(&mut self, approach: Approach) -> Option<NodeId> {
        let Approach {
            tie,
            off,
            on,
            round,
        } = approach;
        let is_start = round == 0;
        // A chain may start from the node where it ends, and so prove that node.
        let proves_end = is_start && off == self.end;
        if self.used.contains(&off) && !proves_end {
            return None;
        }
        self.used.extend([off, on]);
        let start = if is_start {
            Some(off)
        } else {
            self.trace(self.spread.clashes.of(off))
        };
        self.used.truncate(self.used.len() - 2);

        if start.is_some() {
            let Graph { nodes, ties, .. } = self.spread.graph;
            self.links.push(StrongLink {
                off: nodes[off],
                on: nodes[on],
                bond: ties[tie].bond,
            });
        }
        start
    }

    /// The links that turn on an unused node of `wanted`, the earliest first.
    fn approaches(&self, wanted: &[NodeId]) -> Vec<Approach> {
        let spread = self.spread;
        let graph = spread.graph;
        let mut approaches = Vec::new();
        for &on in wanted {
            if !spread.turned_on(on).contains(self.victim) || self.used.contains(&on) {
                continue;
            }
            for &tie in graph.ties_of(on) {
                for &off in graph
                    .members(&graph.ties[tie])
                    .iter()
                    .filter(|&&off| off != on)
                {
                    if let Some(round) = spread.round_turned_off(off, self.victim) {
                        approaches.push(Approach {
                            tie,
                            off,
                            on,
                            round,
                        });
                    }
                }
            }
        }
        approaches
            .sort_by_key(|&Approach { tie, round, .. }| (round + graph.ties[tie].weight, tie));
        approaches
    }
}
