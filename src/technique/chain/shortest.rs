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
use super::link::StrongLink;
use super::parallel_bfs::{ParallelBfs, Suspects};
use super::trace::trace_all;
use crate::grid::{Candidate, Digits};
use crate::step::{Effect, Rating};
use crate::technique::cost;
use crate::technique::{Flow, GO_ON, Sink};

/// No one follows a chain of greater weight.
pub(super) const LONGEST: usize = 32;

impl Graph<'_> {
    /// Passes on the shortest chains, for as long as the sink could use the `rating` of their weight.
    pub fn search(
        &self,
        sink: &mut Sink,
        rating: impl Fn(usize) -> Rating,
        mut found: impl FnMut(Vec<StrongLink>, &mut Sink) -> Flow,
    ) -> Flow {
        let targets = sink.targets() & self.suspects;
        let mut listed = Vec::with_capacity(Suspects::ROOM);
        for digit in Digits::ALL {
            for cell in targets[digit] {
                listed.push(Candidate::new(cell, digit));
            }
        }
        for suspects in listed.chunks(Suspects::ROOM) {
            sink.spend(cost::CHAIN_SETUP_NODE * self.nodes.len() as u64)?;
            search_rounds(ParallelBfs::new(self, suspects), sink, &rating, &mut found)?;
        }
        GO_ON
    }
}

fn search_rounds(
    mut spread: ParallelBfs,
    sink: &mut Sink,
    rating: impl Fn(usize) -> Rating,
    found: &mut impl FnMut(Vec<StrongLink>, &mut Sink) -> Flow,
) -> Flow {
    let mut untraced = Suspects::NONE;
    for weight in 1..=LONGEST {
        if !sink.could_use(rating(weight)) {
            return GO_ON;
        }
        if spread.is_over() {
            break;
        }
        sink.spend(spread.effort())?;
        let victims = spread.advance();
        // A single link is a pattern with a name of its own.
        if weight == 1 || victims.is_empty() {
            continue;
        }
        if sink.gather(rating(weight), &Effect::remove(spread.named(victims))) {
            continue;
        }
        let traced = trace_all(&spread, victims, sink, found)?;
        if !traced.is_empty() && !sink.want().is_several() {
            return GO_ON;
        }
        untraced |= victims - traced;
    }
    // Where the shortest way crossed itself, the later rounds may have opened a way round.
    trace_all(&spread, untraced, sink, found)?;
    GO_ON
}
