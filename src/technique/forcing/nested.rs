//! Nested Forcing: chooses which candidates to try to refute when no plain net fails, and how long to try each.
//!
//! A nested proof costs far more than a net, so the search first gets one proof from the most promising suspects,
//! and then gives each of the others only as many inner suppositions as could make a better one.
//!
//! ```text
//! suspects, by priority  a  b  c  d  e  f ...
//! a first proof          a..d with 16 inner suppositions each, then 64, then 256, until one fails
//! better proofs          each of the rest in turn, until the effort for that is spent
//! ```

use std::cell::RefCell;
use std::mem::take;
use std::ops::ControlFlow;

use super::engine::Engine;
use super::nested_search::{NestedSearch, SearchFailure};
use super::proof::Proof;
use super::ratings::NESTED;
use super::trail::Event;
use crate::grid::Candidate;
use crate::technique::{Analysis, Flow, GO_ON, SearchGoal, Sink};

/// The inner suppositions that a first attempt may make.
const FIRST_ALLOWANCE: usize = 16;
/// Each round of attempts may make so many times more, so that the rounds before cost little beside it.
const ALLOWANCE_GROWTH: usize = 4;
/// The search for a first proof takes turns among this many suspects.
const FIRST_SUSPECTS: usize = 4;
/// About the least that an inner supposition adds to the length of a proof.
const LENGTH_OF_A_TRIAL: f32 = 15.0;
/// Asked to refute one given candidate, the search gives up after this effort. Ordinary steps will then get there sooner.
const EFFORT_FOR_ONE: u64 = 500_000_000;

/// How the search trades a short proof against progress and time.
struct SearchProfile {
    /// How much it counts that a removal sets off others: see [`Engine::payoff`].
    payoff_weight: f32,
    /// The effort after which it stops looking for a better proof.
    effort_to_improve: u64,
    /// No proof makes more inner suppositions.
    most_trials: usize,
}

const CLASSIC: SearchProfile = SearchProfile {
    payoff_weight: 0.25,
    effort_to_improve: 40_000_000,
    most_trials: usize::MAX,
};
/// A killer that gets here needs dozens of such steps, so each must do more and be found sooner.
const KILLER: SearchProfile = SearchProfile {
    payoff_weight: 0.75,
    effort_to_improve: 10_000_000,
    most_trials: usize::MAX,
};

/// A variant that needs a longer proof rests on an idea that no technique finds, and would take thousands of trials.
const VARIANT: SearchProfile = SearchProfile {
    most_trials: 256,
    ..KILLER
};

/// A candidate that no plain net refutes.
#[derive(Clone, Copy)]
struct Suspect {
    candidate: Candidate,
    /// See [`Engine::payoff`].
    payoff: f32,
    /// A candidate with many consequences tends to fail soon.
    priority: f32,
}

/// A proof that is not yet pruned.
struct UnprunedProof {
    candidate: Candidate,
    trail: Vec<Event>,
    /// Its length divided by its payoff.
    cost: f32,
}

impl UnprunedProof {
    /// Takes the engine's trail, on which `suspect` has just failed.
    fn take_from(engine: &mut Engine, suspect: Suspect) -> Self {
        let cost = engine.estimate() as f32 / suspect.payoff;
        Self {
            candidate: suspect.candidate,
            trail: take(&mut engine.trail),
            cost,
        }
    }
}

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    // A nested proof depends on nearly every earlier step, and is too slow to find again for a plan.
    if sink.goal() == SearchGoal::Fruitful {
        return GO_ON;
    }
    let position = analysis.position;
    let engine = analysis.get::<RefCell<Engine>>();
    let engine = &mut *engine.borrow_mut();
    let profile = if !position.rules().propagators().is_empty() {
        VARIANT
    } else if engine.has_constraints() {
        KILLER
    } else {
        CLASSIC
    };
    let suspects = ranked_suspects(engine, sink, profile.payoff_weight)?;
    let mut found = refutations(NestedSearch::new(engine, sink), suspects, &profile);
    found.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    if sink.goal() != SearchGoal::All {
        found.truncate(1);
    }
    for UnprunedProof {
        candidate, trail, ..
    } in found
    {
        engine.trail = trail;
        let (effect, proof) = Proof::by_contradiction(engine, candidate.into(), NESTED);
        // The pruning is charged even if the offer ends the search.
        let flow = sink.offer(effect, proof);
        engine.report(sink)?;
        flow?;
    }
    GO_ON
}

/// The targets that no plain net refutes, the most promising first.
fn ranked_suspects(
    engine: &mut Engine,
    sink: &mut Sink,
    payoff_weight: f32,
) -> ControlFlow<(), Vec<Suspect>> {
    let mut suspects = Vec::new();
    for candidate in sink.targets().iter() {
        if let Some(reach) = engine.reach(candidate) {
            let payoff = engine.payoff(candidate.into(), payoff_weight);
            let priority = reach as f32 * payoff;
            suspects.push(Suspect {
                candidate,
                payoff,
                priority,
            });
        }
        engine.report(sink)?;
    }
    suspects.sort_by(|a, b| b.priority.total_cmp(&a.priority));
    ControlFlow::Continue(suspects)
}

/// Finds a first proof, then looks for better ones for a limited effort.
fn refutations(
    mut nested_search: NestedSearch,
    mut suspects: Vec<Suspect>,
    profile: &SearchProfile,
) -> Vec<UnprunedProof> {
    let deadline = nested_search.engine.spent + profile.effort_to_improve;
    let Some(first) = refute_any(&mut nested_search, &mut suspects, profile.most_trials) else {
        return Vec::new();
    };
    let mut found = vec![UnprunedProof::take_from(nested_search.engine, first)];
    for suspect in suspects {
        if nested_search.engine.spent > deadline {
            break;
        }
        let allowed = match nested_search.sink.goal() {
            SearchGoal::All => FIRST_ALLOWANCE,
            _ => allowance_to_beat(&found, suspect).min(profile.most_trials),
        };
        if nested_search.refute(suspect.candidate, allowed).is_ok() {
            found.push(UnprunedProof::take_from(nested_search.engine, suspect));
        }
    }
    found
}

/// The most inner suppositions that a proof against `suspect` can have, if it is to cost less than those `found`.
fn allowance_to_beat(found: &[UnprunedProof], suspect: Suspect) -> usize {
    let costs = found.iter().map(|refutation| refutation.cost);
    let least = costs.fold(f32::MAX, f32::min);
    (least * suspect.payoff / LENGTH_OF_A_TRIAL) as usize
}

/// Tries the first few suspects, allowing ever longer proofs. Takes out the one that fails, and any that stand.
fn refute_any(
    nested_search: &mut NestedSearch,
    suspects: &mut Vec<Suspect>,
    most_trials: usize,
) -> Option<Suspect> {
    let is_about_one = matches!(nested_search.sink.goal(), SearchGoal::Against(_));
    let mut allowed = FIRST_ALLOWANCE;
    while !suspects.is_empty() && allowed <= most_trials {
        let mut next = 0;
        while next < suspects.len().min(FIRST_SUSPECTS) {
            match nested_search.refute(suspects[next].candidate, allowed) {
                Ok(()) => return Some(suspects.remove(next)),
                Err(SearchFailure::TooLong) => next += 1,
                Err(SearchFailure::Stands) => {
                    suspects.remove(next);
                }
                Err(SearchFailure::OutOfEffort) => return None,
            }
        }
        if is_about_one && nested_search.engine.spent > EFFORT_FOR_ONE {
            return None;
        }
        allowed = allowed.saturating_mul(ALLOWANCE_GROWTH);
    }
    None
}
