//! The search for nets that fail, which remembers where the others stalled.
//!
//! A hard puzzle needs one net after another, and each takes away only a few candidates. A supposition that stalled
//! before need not be followed from its start again, but only from there, through what has changed.

use std::mem::take;
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::engine::Engine;
use super::logic::Logic;
use super::refutation::Refutation;
use super::state::State;
use crate::grid::{Candidate, Candidates, Cells};
use crate::puzzle::Position;
use crate::technique::Sink;

#[derive(Clone, Debug, Default)]
pub(crate) struct Stalls {
    position: Option<Position>,
    states: FxHashMap<Candidate, State>,
}

impl Stalls {
    /// The cells whose sums have new findings in `position`. `None` unless it has only lost candidates since.
    fn changes_in(&self, position: &Position) -> Option<Cells> {
        let earlier = self.position.as_ref()?;
        let gained = *position.candidates() - *earlier.candidates();
        if !earlier.has_same_digits(position) || !gained.is_empty() {
            return None;
        }
        let (old, new) = (earlier.findings(), position.findings());
        let sums = new.sums.iter().filter(|sum| !old.sums.contains(sum));
        let struck = new.struck.iter().filter(|way| !old.struck.contains(way));
        let struck = struck.map(|way| way.cells);
        Some(sums.map(|sum| sum.span()).chain(struck).collect())
    }
}

/// Supposes each target in turn, and returns those whose nets fail.
pub(super) fn failing_nets(
    engine: &mut Engine,
    targets: Candidates,
    sink: &mut Sink,
) -> ControlFlow<(), Vec<Refutation>> {
    let earlier = take(sink.stalls());
    let changed = earlier.changes_in(&engine.position);
    let mut states = FxHashMap::default();
    let mut refutations = Vec::new();
    for target in targets.iter() {
        if engine.is_harmless(target, Logic::Net) {
            continue;
        }
        let stalled = changed.zip(earlier.states.get(&target));
        if !stalled.is_some_and(|(changed, state)| engine.stalls_again(state, changed))
            && let Some(refutation) = Refutation::try_out(engine, target.into(), Logic::Net)
        {
            refutations.push(refutation);
        } else {
            engine.note_harmless();
            states.insert(target, engine.state);
        }
        engine.report(sink)?;
    }
    let position = Some(engine.position.clone());
    *sink.stalls() = Stalls { position, states };
    ControlFlow::Continue(refutations)
}
