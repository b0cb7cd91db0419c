//! Forcing with one supposition at a time: try each candidate, and offer the best of those that fail.

use std::cell::RefCell;

use super::engine::Engine;
use super::logic::Logic;
use super::ratings::{self, NET};
use super::refutation::Refutation;
use super::trail::Supposition;
use crate::grid::{Candidate, Candidates};
use crate::step::{Effect, Pattern, Rating};
use crate::technique::{Analysis, Flow, GO_ON, SearchGoal, Sink};

/// So many of the best leads are worked out for a hint, since their lengths are only estimates.
const SHORTLIST: usize = 3;

/// How much it counts that a removal sets off others: see [`Engine::worth`].
const CLASSIC_EAGERNESS: f32 = 0.25;
/// One removal changes less in a killer, whose cells have more candidates.
const KILLER_EAGERNESS: f32 = 0.5;
const FULL_EAGERNESS: f32 = 1.0;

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
    let mut leads = Vec::new();
    for target in targets.iter() {
        if !engine.is_harmless(target, logic(target)) {
            leads.extend(Refutation::try_out(engine, target.into(), logic(target)));
            engine.note_the_harmless();
            engine.report(sink)?;
        }
    }
    match sink.want() {
        SearchGoal::Best | SearchGoal::Fruitful => {
            if engine.has_sums() && floor == NET {
                widen(engine, &mut leads);
            }
            offer_best(engine, leads, floor, sink)
        }
        SearchGoal::Against(_) => offer_best(engine, leads, floor, sink),
        _ => offer_each(engine, leads, floor, sink),
    }
}

/// Offers the leads, shortest first, for as long as the sink has a use for them.
fn offer_each(
    engine: &mut Engine,
    mut leads: Vec<Refutation>,
    floor: Rating,
    sink: &mut Sink,
) -> Flow {
    leads.sort_by_key(|lead| lead.length);
    for lead in leads {
        let estimate = ratings::by_length(floor, lead.length);
        if !sink.could_use(estimate) && !sink.has_harvest() {
            break;
        }
        let is_gathered = sink.gather(estimate, &Effect::remove(lead.supposition.candidates()));
        if !is_gathered && let Some((effect, proof)) = lead.prove(engine, floor) {
            // Proofs often beat their estimates. To gather them now spares a search for each.
            if !sink.has_harvest() {
                sink.offer(effect, proof)?;
            } else if !sink.gather(proof.rating().unwrap_or(estimate), &effect) {
                break;
            }
        }
        engine.report(sink)?;
    }
    engine.report(sink)
}

/// Offers the proof that is shortest for what it is worth.
fn offer_best(engine: &mut Engine, leads: Vec<Refutation>, floor: Rating, sink: &mut Sink) -> Flow {
    let eagerness = match sink.want() {
        SearchGoal::Fruitful => FULL_EAGERNESS,
        _ if engine.has_sums() => KILLER_EAGERNESS,
        _ => CLASSIC_EAGERNESS,
    };
    let mut shortlist = Vec::with_capacity(SHORTLIST);
    for (lead, worth) in ranked(engine, leads, eagerness) {
        if let Some((effect, proof)) = lead.prove_briefly(engine, floor)
            && proof
                .rating()
                .is_some_and(|rating| rating <= sink.ceiling())
        {
            let cost = proof.length() as f32 / worth;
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

/// Each lead with its worth. Those that are shortest for their worth come first.
fn ranked(engine: &mut Engine, leads: Vec<Refutation>, eagerness: f32) -> Vec<(Refutation, f32)> {
    let mut ranked = Vec::with_capacity(leads.len());
    for lead in leads {
        let worth = engine.worth(lead.supposition, eagerness);
        ranked.push((lead, worth));
    }
    let cost = |(lead, worth): &(Refutation, f32)| lead.length as f32 / worth;
    ranked.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    ranked
}

/// A sum often rules out a cell's lowest or highest digits for one reason, so those are also supposed together.
fn widen(engine: &mut Engine, leads: &mut Vec<Refutation>) {
    let failed: Candidates = leads
        .iter()
        .map(|lead| lead.supposition.candidates())
        .collect();
    for cell in failed.cells() {
        let all = failed.in_cell(cell);
        let lowest = all.rest().iter().map(|digit| all - all.after(digit));
        let highest = all.iter().map(|digit| all.after(digit));
        for digits in lowest.chain(highest) {
            if digits.len() > 1 && digits != engine.start.marks[cell] {
                let supposition = Supposition { cell, digits };
                leads.extend(Refutation::try_out(engine, supposition, Logic::Net));
            }
        }
    }
}
