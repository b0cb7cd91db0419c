//! The search for the shortest chain against each candidate.
//!
//! It is a breadth-first search from many suspects at once. A [`ParallelBfs`] finds which of them refute themselves in
//! each round, without keeping any path; the chain is traced backward only for those.
//!
//! ```text
//! round      0           1                2
//! suspect -> A off  ==>  B on -> C off  ==>  D on      ==> strong link    -> weak link
//!    '----------------------------------->  D off     so the suspect is false, by A=B-C=D
//! ```

use super::graph::Graph;
use super::kind::LONGEST;
use super::link::StrongLink;
use super::parallel_bfs::{ParallelBfs, Suspects};
use super::trace::trace_all;
use crate::step::{Effect, Rating};
use crate::technique::{Flow, GO_ON, Sink, cost};

impl Graph<'_> {
    /// Calls `found` with the shortest chains, for as long as the sink could use the `rating` of their weight.
    pub fn search(
        &self,
        sink: &mut Sink,
        rating: impl Fn(usize) -> Rating,
        mut found: impl FnMut(Vec<StrongLink>, &mut Sink) -> Flow,
    ) -> Flow {
        let targets = sink.targets() & self.suspects;
        let mut listed = Vec::with_capacity(Suspects::ROOM);
        listed.extend(targets.iter());
        for suspects in listed.chunks(Suspects::ROOM) {
            sink.spend(cost::CHAIN_SETUP_NODE * self.nodes.len() as u64)?;
            search_rounds(ParallelBfs::new(self, suspects), sink, &rating, &mut found)?;
        }
        GO_ON
    }
}

fn search_rounds(
    mut bfs: ParallelBfs,
    sink: &mut Sink,
    rating: impl Fn(usize) -> Rating,
    found: &mut impl FnMut(Vec<StrongLink>, &mut Sink) -> Flow,
) -> Flow {
    let mut untraced = Suspects::NONE;
    for weight in 1..=LONGEST {
        if !sink.could_use(rating(weight)) {
            return GO_ON;
        }
        if bfs.is_over() {
            break;
        }
        sink.spend(bfs.effort())?;
        let victims = bfs.advance();
        // A single link is a pattern with a name of its own.
        if weight == 1 || victims.is_empty() {
            continue;
        }
        if sink.gather(rating(weight), &Effect::remove(bfs.named(victims))) {
            continue;
        }
        let traced = trace_all(&bfs, victims, sink, found)?;
        if !traced.is_empty() && !sink.goal().is_several() {
            return GO_ON;
        }
        untraced |= victims - traced;
    }
    // A trace fails if the shortest path uses a node twice. Later rounds may have found another path.
    trace_all(&bfs, untraced, sink, found)?;
    GO_ON
}
