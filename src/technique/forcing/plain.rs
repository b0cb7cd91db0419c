//! Forcing with one supposition at a time: try each candidate, and offer the best of those that fail.

use std::cell::RefCell;
use std::ops::ControlFlow;

use super::engine::Engine;
use super::logic::Logic;
use super::ratings::{self, NET};
use super::refutation::Refutation;
use super::stalls::failing_nets;
use super::trail::Supposition;
use crate::grid::{Candidate, Candidates};
use crate::step::{Effect, Pattern, Rating};
use crate::technique::{Analysis, Flow, GO_ON, SearchGoal, Sink};

/// For a hint, this many of the best refutations are made into proofs, since their lengths are only estimates.
const SHORTLIST: usize = 3;

/// How much it counts that a removal sets off others: see [`Engine::payoff`].
const CLASSIC_PAYOFF_WEIGHT: f32 = 0.25;
/// One removal changes less in a killer, whose cells have more candidates.
const KILLER_PAYOFF_WEIGHT: f32 = 0.5;
/// A plan has fewer steps and fewer words in all if each of its nets does more.
const PLAN_PAYOFF_WEIGHT: f32 = 1.5;

/// Supposes each target in turn, and offers those that fail.
pub(super) fn find(
    analysis: &Analysis,
    sink: &mut Sink,
    targets: Candidates,
    floor: Rating,
    logic: fn(Candidate) -> Logic,
) -> Flow {
    if targets.is_empty() {
        return GO_ON;
    }
    let engine = analysis.get::<RefCell<Engine>>();
    let engine = &mut *engine.borrow_mut();
    let mut refutations = if floor == NET {
        failing_nets(engine, targets, sink)?
    } else {
        failing(engine, targets, logic, sink)?
    };
    match sink.goal() {
        SearchGoal::Best | SearchGoal::Fruitful => {
            if engine.has_constraints() && floor == NET {
                add_digit_ranges(engine, &mut refutations);
            }
            offer_best(engine, refutations, floor, sink)
        }
        SearchGoal::Against(_) => offer_best(engine, refutations, floor, sink),
        _ => offer_each(engine, refutations, floor, sink),
    }
}

fn failing(
    engine: &mut Engine,
    targets: Candidates,
    logic: fn(Candidate) -> Logic,
    sink: &mut Sink,
) -> ControlFlow<(), Vec<Refutation>> {
    let mut refutations = Vec::new();
    for target in targets.iter() {
        if !engine.is_harmless(target, logic(target)) {
            refutations.extend(Refutation::try_out(engine, target.into(), logic(target)));
            engine.note_harmless();
            engine.report(sink)?;
        }
    }
    ControlFlow::Continue(refutations)
}

/// Offers the refutations, shortest first, for as long as the sink has a use for them.
fn offer_each(
    engine: &mut Engine,
    mut refutations: Vec<Refutation>,
    floor: Rating,
    sink: &mut Sink,
) -> Flow {
    refutations.sort_by_key(|refutation| refutation.length);
    for refutation in refutations {
        let estimate = ratings::by_length(floor, refutation.length);
        if !sink.could_use(estimate) && !sink.has_batch() {
            break;
        }
        let is_gathered = sink.gather(
            estimate,
            &Effect::remove(refutation.supposition.candidates()),
        );
        if !is_gathered && let Some((effect, proof)) = refutation.prove(engine, floor) {
            // Proofs often beat their estimates. To gather them now spares a search for each.
            if !sink.has_batch() {
                sink.offer(effect, proof)?;
            } else if !sink.gather(proof.rating().unwrap_or(estimate), &effect) {
                break;
            }
        }
        engine.report(sink)?;
    }
    engine.report(sink)
}

/// Offers the proof that is shortest for its payoff.
fn offer_best(
    engine: &mut Engine,
    mut refutations: Vec<Refutation>,
    floor: Rating,
    sink: &mut Sink,
) -> Flow {
    if sink.goal() == SearchGoal::Fruitful {
        // Most proofs are over half as long as their estimates, so these would be built in vain.
        refutations.retain(|it| ratings::by_length(floor, it.length / 2) <= sink.ceiling());
    }
    let payoff_weight = match sink.goal() {
        SearchGoal::Fruitful => PLAN_PAYOFF_WEIGHT,
        _ if engine.has_constraints() => KILLER_PAYOFF_WEIGHT,
        _ => CLASSIC_PAYOFF_WEIGHT,
    };
    let mut shortlist = Vec::with_capacity(SHORTLIST);
    for (refutation, payoff) in ranked(engine, refutations, payoff_weight) {
        if let Some((effect, proof)) = refutation.prove_briefly(engine, floor)
            && proof
                .rating()
                .is_some_and(|rating| rating <= sink.ceiling())
        {
            let cost = proof.length() as f32 / payoff;
            shortlist.push((cost, effect, proof));
        }
        if shortlist.len() == SHORTLIST {
            break;
        }
    }
    let best = shortlist
        .into_iter()
        .min_by(|(a, ..), (b, ..)| a.total_cmp(b));
    if let Some((_, effect, proof)) = best {
        sink.offer(effect, proof)?;
    }
    engine.report(sink)
}

/// Each refutation with its payoff. Those that are shortest for their payoff come first.
fn ranked(
    engine: &mut Engine,
    refutations: Vec<Refutation>,
    payoff_weight: f32,
) -> Vec<(Refutation, f32)> {
    let mut ranked = Vec::with_capacity(refutations.len());
    for refutation in refutations {
        let payoff = engine.payoff(refutation.supposition, payoff_weight);
        ranked.push((refutation, payoff));
    }
    let cost = |(refutation, payoff): &(Refutation, f32)| refutation.length as f32 / payoff;
    ranked.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    ranked
}

/// A sum often rules out a cell's lowest or highest digits for one reason, so those are also supposed together.
fn add_digit_ranges(engine: &mut Engine, refutations: &mut Vec<Refutation>) {
    let failed: Candidates = refutations
        .iter()
        .map(|refutation| refutation.supposition.candidates())
        .collect();
    for cell in failed.cells() {
        let all = failed.in_cell(cell);
        let lowest = all.rest().iter().map(|digit| all - all.after(digit));
        let highest = all.iter().map(|digit| all.after(digit));
        for digits in lowest.chain(highest) {
            if digits.len() > 1 && digits != engine.start.marks[cell] {
                let supposition = Supposition { cell, digits };
                refutations.extend(Refutation::try_out(engine, supposition, Logic::Net));
            }
        }
    }
}
