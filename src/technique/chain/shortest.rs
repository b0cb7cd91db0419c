//! The search for the shortest chain against each candidate.

use super::graph::Graph;
use super::link::Link;
use super::spread::Spread;
use super::suspects::Suspects;
use crate::step::{Effect, Rating};
use crate::technique::{Flow, GO_ON, Sink};

/// No one follows a chain of greater weight.
pub(super) const LONGEST: usize = 32;

impl Graph<'_> {
    /// Passes on the shortest chains, for as long as the sink could use the `rating` of their weight.
    pub fn search(
        &self,
        sink: &mut Sink,
        rating: impl Fn(usize) -> Rating,
        mut found: impl FnMut(Vec<Link>, &mut Sink) -> Flow,
    ) -> Flow {
        let mut targets = Vec::with_capacity(Suspects::ROOM);
        sink.targets()
            .iter()
            .for_each(|target| targets.push(target));
        for suspects in targets.chunks(Suspects::ROOM) {
            sink.spend(150 * self.nodes.len() as u64)?;
            Spread::new(self, suspects).search(sink, &rating, &mut found)?;
        }
        GO_ON
    }
}

impl Spread<'_> {
    fn search(
        mut self,
        sink: &mut Sink,
        rating: impl Fn(usize) -> Rating,
        found: &mut impl FnMut(Vec<Link>, &mut Sink) -> Flow,
    ) -> Flow {
        let mut untraced = Suspects::NONE;
        for weight in 1..=LONGEST {
            if !sink.could_use(rating(weight)) {
                return GO_ON;
            } else if self.is_over() {
                break;
            }
            sink.spend(self.effort())?;
            let victims = self.advance();
            // A single link is a pattern with a name of its own.
            if weight == 1
                || victims.is_empty()
                || sink.gather(rating(weight), &Effect::remove(self.named(victims)))
            {
                continue;
            }
            let traced = self.trace_all(victims, sink, found)?;
            if !traced.is_empty() && !sink.want().is_several() {
                return GO_ON;
            }
            untraced |= victims - traced;
        }
        // Where the shortest way crossed itself, the later rounds may have opened a way round.
        self.trace_all(untraced, sink, found).map_continue(drop)
    }
}
