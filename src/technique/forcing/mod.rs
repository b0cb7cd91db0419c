//! Forcing: suppose a candidate, follow the consequences, and see what breaks.
//!
//! A **need** is anything that must be met: a cell needs a digit, a house needs each digit, and a sum or clue must hold.
//! A supposition **fails** when it leaves some need with no way to be met. The **trail** is the list of deductions that led there.
//!
//! One engine draws the consequences for every technique, each with its own [`Logic`]. Its trail is pruned to a
//! proof only for the few suppositions that promise the best step.
//!
//! ```text
//! plain, stalls, refutation, nested   choose what to suppose
//! engine, state, queue                follow it, and leave a trail
//! prune, proof                        keep the deductions that the failure needs
//! story, narrator, reason             explain those deductions
//! ```

mod cache;
mod clue_reason;
mod constraint;
mod engine;
mod links;
mod logic;
mod narration_context;
mod narrator;
mod nested;
mod nested_search;
mod notation;
mod pattern;
mod plain;
mod proof;
mod prune;
mod queue;
mod ratings;
mod reason;
mod refutation;
mod stalls;
mod state;
mod story;
mod sum_reason;
mod sums;
#[cfg(test)]
mod tests;
mod trail;

use logic::{DeadEnd, Logic};
pub(super) use ratings::CHAINS as FORCING_CHAINS;
use ratings::{CHAINS, NESTED, NET, NISHIO};
pub(super) use stalls::Stalls;

use super::{Analysis, Entry, Flow, RatingPhase, Sink, TemplateEliminations};
use crate::step::{Family, Step};

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Family::Forcing, "nishio", NISHIO.0, nishio),
    Entry::new(Family::Forcing, "cell-forcing", CHAINS.0, cell_chains).in_phase(RatingPhase::Late),
    Entry::new(Family::Forcing, "house-forcing", CHAINS.0, house_chains)
        .in_phase(RatingPhase::Late),
    Entry::new(Family::Forcing, "forcing-net", NET.0, nets).in_phase(RatingPhase::Early),
    Entry::new(Family::Forcing, "nested-forcing", NESTED.0, nested::find),
];

pub(crate) fn is_nested(step: &Step) -> bool {
    step.technique.family == Family::Forcing && step.technique.rating == NESTED
}

fn nishio(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let targets = TemplateEliminations::targets(analysis, sink);
    plain::find(analysis, sink, targets, NISHIO, |suspect| {
        Logic::OneDigit(suspect.digit)
    })
}

fn cell_chains(analysis: &Analysis, sink: &mut Sink) -> Flow {
    plain::find(analysis, sink, sink.targets(), CHAINS, |_| {
        Logic::Chains(DeadEnd::Cell)
    })
}

fn house_chains(analysis: &Analysis, sink: &mut Sink) -> Flow {
    plain::find(analysis, sink, sink.targets(), CHAINS, |_| {
        Logic::Chains(DeadEnd::House)
    })
}

fn nets(analysis: &Analysis, sink: &mut Sink) -> Flow {
    plain::find(analysis, sink, sink.targets(), NET, |_| Logic::Net)
}
