//! A supposition that is known to fail, and how its proof is built.

use super::engine::Engine;
use super::logic::{DeadEnd, Logic};
use super::proof::Proof;
use super::ratings::CHAINS;
use super::trail::{Deduction, Inference, Need, Supposition};
use crate::grid::Candidate;
use crate::step::{Effect, Rating};

/// A net is tried again up to this many times, in search of a shorter one.
const RETRIES: usize = 24;

/// A supposition that fails, before its proof is built.
#[derive(Clone, Copy)]
pub(super) struct Refutation {
    pub supposition: Supposition,
    logic: Logic,
    /// About how long the proof is.
    pub length: usize,
}

impl Refutation {
    pub fn try_out(engine: &mut Engine, supposition: Supposition, logic: Logic) -> Option<Self> {
        if !engine.refutes(supposition, logic) {
            return None;
        }
        Some(Self {
            supposition,
            logic,
            length: engine.estimate(),
        })
    }

    pub fn prove(&self, engine: &mut Engine, floor: Rating) -> Option<(Effect, Proof)> {
        engine.refutes(self.supposition, self.logic);
        match (self.logic, engine.trail.last()?.deduction) {
            (Logic::Chains(_), Deduction::Fail(need)) => {
                by_cases(engine, need, self.supposition.only()?)
            }
            _ => Some(Proof::by_contradiction(engine, self.supposition, floor)),
        }
    }

    /// The nearest consequences do not always make the shortest net, so this tries to do without each need in turn.
    pub fn prove_briefly(&self, engine: &mut Engine, floor: Rating) -> Option<(Effect, Proof)> {
        let (effect, mut proof) = self.prove(engine, floor)?;
        if self.logic != Logic::Net {
            return Some((effect, proof));
        }
        let mut length = self.length;
        let mut tried = Vec::new();
        while tried.len() < RETRIES
            && let Some(need) = proof
                .needs()
                .into_iter()
                .rfind(|need| !tried.contains(need))
        {
            tried.push(need);
            engine.excluded.push(need);
            if let Some(other) = Self::try_out(engine, self.supposition, self.logic)
                && other.length < length
            {
                length = other.length;
                (_, proof) = Proof::by_contradiction(engine, self.supposition, floor);
            } else {
                engine.excluded.pop();
            }
        }
        engine.excluded.clear();
        Some((effect, proof))
    }
}

/// Chains run both ways: if `suspect` takes away every way to meet a need, then each of those ways takes away `suspect`.
fn by_cases(engine: &mut Engine, need: Need, suspect: Candidate) -> Option<(Effect, Proof)> {
    let ways = engine.start.ways(engine.position.rules(), need);
    if ways.contains(suspect) {
        return None;
    }
    let mut branches = Vec::new();
    let mut removed = *engine.position.candidates() - ways;
    for way in ways.iter() {
        engine.refutes(way.into(), Logic::Chains(DeadEnd::Never));
        if engine.state.has(suspect) {
            return None;
        }
        let branch = engine.proof(suspect.into());
        let last = branch.last()?;
        removed &= match last.deduction.placed() {
            Some(placed) => engine.position.rivals(placed),
            None => last.removes,
        };
        branches.push(branch);
    }
    let effect = match end_of(branches.first()?) {
        Some(end) if branches.iter().all(|branch| end_of(branch) == Some(end)) => {
            Effect::place(end)
        }
        _ => Effect::remove(removed),
    };
    let proof = Proof::by_cases(engine, need, branches.concat(), CHAINS);
    Some((effect, proof))
}

/// The digit that a branch ends by placing.
fn end_of(branch: &[Inference]) -> Option<Candidate> {
    branch.last()?.deduction.placed()
}
