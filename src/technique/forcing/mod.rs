//! Forcing: suppose a candidate, follow the consequences, and see what breaks.
//!
//! One [`Engine`] draws the consequences for every technique, each with its own [`Logic`]. Its trail is pruned to a
//! [`Proof`] only for the few suppositions that promise the best step.

mod board;
mod engine;
mod fill;
mod memo;
mod nested;
mod proof;
mod prune;
mod reason;
mod rule;
mod story;
mod sum_reason;
mod sums;
mod trail;

use std::cell::RefCell;
use std::mem::take;

use engine::{Ending, Engine, Logic};
use proof::Proof;
use trail::{Move, Need, Supposition};

use super::{Analysis, Entry, Flow, GO_ON, Sink, Want};
use crate::grid::{Candidate, Candidates, Position};
use crate::step::{Effect, Family, Rating};

const NISHIO: Rating = Rating(75);
const CHAINS: Rating = Rating(80);
const NET: Rating = Rating(85);
const NESTED: Rating = Rating(95);

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Family::Forcing, "nishio", "Nishio", NISHIO.0, |position, sink| {
        find(position, sink, NISHIO, |suspect| Logic::OneDigit(suspect.digit))
    }),
    Entry::new(Family::Forcing, "cell-forcing", "Cell Forcing Chains", CHAINS.0, |position, sink| {
        find(position, sink, CHAINS, |_| Logic::Chains(Ending::Cell))
    }),
    Entry::new(Family::Forcing, "house-forcing", "House Forcing Chains", CHAINS.0, |position, sink| {
        find(position, sink, CHAINS, |_| Logic::Chains(Ending::House))
    }),
    Entry::new(Family::Forcing, "forcing-net", "Forcing Net", NET.0, |position, sink| {
        find(position, sink, NET, |_| Logic::Net)
    }),
    Entry::new(Family::Forcing, "nested-forcing", "Nested Forcing", NESTED.0, nested::find),
];

/// A supposition that fails, before its proof is built.
struct Lead {
    supposition: Supposition,
    logic: Logic,
    /// About how many moves the proof has.
    moves: usize,
}

/// So many of the best leads are worked out, since their lengths are only estimates.
const SHORTLIST: usize = 4;

/// Supposes each suspect in turn, and offers the best of those that fail.
fn find(position: &Analysis, sink: &mut Sink, rating: Rating, logic: fn(Candidate) -> Logic) -> Flow {
    let engine = position.get::<RefCell<Engine>>();
    let engine = &mut *engine.borrow_mut();
    let mut leads = Vec::new();
    for suspect in suspects(position, sink.want()).iter() {
        leads.extend(Lead::try_out(engine, suspect.into(), logic(suspect)));
        sink.spend(take(&mut engine.work))?;
    }
    if position.is_killer() && rating == NET {
        widen(engine, &mut leads);
    }
    let worth = |engine: &mut Engine, lead: &Lead| match sink.want() {
        Want::Best => worth(engine, lead.supposition),
        Want::Any if position.is_killer() => worth(engine, lead.supposition),
        _ => 1.0,
    };
    let mut leads: Vec<_> = leads.into_iter().map(|lead| (worth(engine, &lead), lead)).collect();
    leads.sort_by(|(a, first), (b, second)| (first.moves as f32 / a).total_cmp(&(second.moves as f32 / b)));

    if sink.want() == Want::All {
        for (_, lead) in leads {
            lead.prove(engine, rating).map_or(GO_ON, |(effect, proof)| sink.offer(effect, proof))?;
            sink.spend(take(&mut engine.work))?;
        }
        return GO_ON;
    }
    let best = (leads.into_iter())
        .filter_map(|(worth, lead)| lead.prove(engine, rating).map(|step| (step.1.length() as f32 / worth, step)))
        .take(SHORTLIST)
        .min_by(|(a, _), (b, _)| a.total_cmp(b));
    best.map_or(GO_ON, |(_, (effect, proof))| sink.offer(effect, proof))?;
    sink.spend(take(&mut engine.work))
}

fn suspects(position: &Position, want: Want) -> Candidates {
    match want {
        Want::Against(suspect) => *position.candidates() & suspect,
        _ => *position.candidates(),
    }
}

/// How many times longer a proof may be for what its conclusion sets off.
fn worth(engine: &mut Engine, refuted: Supposition) -> f32 {
    1.0 + (engine.gain(refuted).max(1) as f32).log2() / 3.0
}

/// A sum often rules out a cell's lowest or highest digits for one reason, so those are also supposed together.
fn widen(engine: &mut Engine, leads: &mut Vec<Lead>) {
    let failed: Candidates = leads.iter().map(|lead| lead.supposition.candidates()).collect();
    for cell in failed.cells() {
        let (all, whole) = (failed.in_cell(cell), engine.start.marks[cell]);
        let lowest = all.rest().iter().map(|digit| all - all.after(digit));
        let highest = all.iter().map(|digit| all.after(digit)).filter(|digits| digits.len() > 1);
        for digits in lowest.chain(highest).filter(|&digits| digits != whole) {
            leads.extend(Lead::try_out(engine, Supposition { cell, digits }, Logic::Net));
        }
    }
}

impl Lead {
    fn try_out(engine: &mut Engine, supposition: Supposition, logic: Logic) -> Option<Self> {
        engine.refutes(supposition, logic).then(|| Self { supposition, logic, moves: engine.estimate() })
    }

    fn prove(&self, engine: &mut Engine, rating: Rating) -> Option<(Effect, Proof)> {
        engine.refutes(self.supposition, self.logic);
        match (self.logic, engine.trail.last()?.made) {
            (Logic::Chains(_), Move::Fail(need)) => by_cases(engine, need, self.supposition.only()?),
            _ => Some(Proof::by_contradiction(engine, self.supposition, rating)),
        }
    }
}

/// Chains run both ways: if `suspect` takes away every way to meet a need, then each of those ways takes away `suspect`.
fn by_cases(engine: &mut Engine, need: Need, suspect: Candidate) -> Option<(Effect, Proof)> {
    let ways = engine.start.ways(need);
    if ways.contains(suspect) {
        return None;
    }
    let (mut branches, mut removed) = (Vec::new(), *engine.position.candidates() - ways);
    for way in ways.iter() {
        engine.refutes(way.into(), Logic::Chains(Ending::Never));
        if engine.board.has(suspect) {
            return None;
        }
        let branch = engine.proof(suspect.into());
        let last = branch.last()?;
        removed &= last.made.placed().map_or(last.removes, |placed| engine.position.rivals(placed));
        branches.push(branch);
    }
    let mut ends = branches.iter().map(|branch| branch.last()?.made.placed());
    let shared = ends.next()?.filter(|&first| ends.all(|end| end == Some(first)));
    let effect = shared.map_or(Effect::remove(removed), Effect::place);
    Some((effect, Proof::by_cases(engine, need, branches.concat(), CHAINS)))
}
