//! When a supposition stalls, makes further ones inside it, until every case has failed.
//!
//! Each inner supposition that fails removes a candidate from the state around it, which may give new consequences.
//! A look ahead chooses them, so that few are needed.
//!
//! ```text
//! suppose a ... stalls
//!     suppose b ... stalls
//!         suppose c ... fails
//!     reject c ... fails
//! reject b ... stalls
//!     suppose d ... fails
//! reject d ... fails          so a is false
//! ```

use std::cmp::Reverse;

use super::engine::Engine;
use super::logic::Logic;
use super::state::State;
use super::trail::{Deduction, Need, Supposition};
use crate::grid::{Candidate, Cell, Cells, PerCell};
use crate::technique::Sink;
use crate::technique::cost;

/// To choose an inner supposition, the ways of this many needs are tried.
const LOOKAHEAD: usize = 18;
/// Urgency is an integer, scaled by this to keep its fraction.
const URGENCY_SCALE: u32 = 1000;

/// The estimate for a way that fails, for each of its deductions. It is tiny, and only tells such ways apart.
const ESTIMATE_PER_DEDUCTION: f32 = 1e-5;
/// Each candidate that falls takes about this share off what is left to refute.
const SHRINKAGE_PER_LOSS: f32 = 0.04;
/// A way that stalls takes a further trial however much has fallen, so it ranks behind the ways that fail.
const LEAST_STALLED_ESTIMATE: f32 = 0.01;

/// The [estimate](NestedSearch::estimate) of each candidate, or NaN until it is worked out.
type Estimates = [f32; Candidate::COUNT];

/// Why a supposition was not refuted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchFailure {
    /// It needs more inner suppositions than were allowed.
    TooLong,
    /// It leads to a solution, so it cannot be refuted.
    Stands,
    OutOfEffort,
}

/// What it would take to refute every way to meet a need.
struct BranchEstimate {
    /// The sum of their estimates.
    total: f32,
    /// The way with the lowest estimate.
    quickest: Option<Candidate>,
}

pub(super) struct NestedSearch<'a, 'b> {
    pub engine: &'a mut Engine,
    pub sink: &'a mut Sink<'b>,
    /// How often each cell has been part of a failure.
    failure_counts: PerCell<u32>,
    /// The inner suppositions still allowed.
    allowed: usize,
}

impl<'a, 'b> NestedSearch<'a, 'b> {
    pub fn new(engine: &'a mut Engine, sink: &'a mut Sink<'b>) -> Self {
        Self {
            engine,
            sink,
            failure_counts: PerCell::from_fn(|_| 1),
            allowed: 0,
        }
    }

    /// Leaves the refutation on the engine's trail. It makes no more inner suppositions than are `allowed`.
    pub fn refute(&mut self, candidate: Candidate, allowed: usize) -> Result<(), SearchFailure> {
        self.allowed = allowed;
        if self.engine.refutes(candidate.into(), Logic::Net) {
            return Ok(());
        }
        self.exhaust()
    }

    /// Rejects one inner supposition after another until the stalled state fails.
    fn exhaust(&mut self) -> Result<(), SearchFailure> {
        while self.allowed > 0 {
            self.allowed -= 1;
            if self.engine.report(self.sink).is_break() {
                return Err(SearchFailure::OutOfEffort);
            }
            let state = self.engine.state;
            let inner = self.choose(&state).ok_or(SearchFailure::Stands)?;
            let inner_fails = self.engine.suppose(inner);
            if !inner_fails {
                self.exhaust()?;
            }
            let outer_fails = self.engine.reject(inner, &state);
            if outer_fails {
                return Ok(());
            }
        }
        Err(SearchFailure::TooLong)
    }

    /// Picks the need whose ways look quickest to refute all together, and returns the quickest of those ways.
    fn choose(&mut self, state: &State) -> Option<Supposition> {
        let mut estimates = [f32::NAN; Candidate::COUNT];
        let mut best = None;
        for need in self.tightest(state) {
            let limit = best.map_or(f32::MAX, |(total, _)| total);
            let BranchEstimate { total, quickest } =
                self.estimate_need(need, limit, state, &mut estimates);
            if total < limit {
                best = quickest.map(|way| (total, way));
            }
        }
        best.map(|(_, way)| way.into())
    }

    /// Adds up the estimates of a need's ways, but stops once they reach `limit`.
    fn estimate_need(
        &mut self,
        need: Need,
        limit: f32,
        state: &State,
        estimates: &mut Estimates,
    ) -> BranchEstimate {
        let mut total = 0.0;
        let mut least = f32::MAX;
        let mut quickest = None;
        for way in state.ways(self.engine.position.rules(), need).iter() {
            let estimate = &mut estimates[way.index()];
            if estimate.is_nan() {
                *estimate = self.estimate(way, state);
            }
            if *estimate < least {
                least = *estimate;
                quickest = Some(way);
            }
            total += *estimate;
            if total >= limit {
                break;
            }
        }
        BranchEstimate { total, quickest }
    }

    /// The cells, and the digits with two places in a house, that have the fewest ways and have failed most often.
    fn tightest(&mut self, state: &State) -> impl Iterator<Item = Need> + use<> {
        self.engine.work += cost::NESTED_RANKING;
        let mut needs = Vec::new();
        for need in state.needs(self.engine.position.rules()) {
            if let Some(urgency) = self.urgency(need, state) {
                needs.push((urgency, need));
            }
        }
        needs.sort_by_key(|&(urgency, _)| Reverse(urgency));
        needs.into_iter().take(LOOKAHEAD).map(|(_, need)| need)
    }

    /// How often a need's cells have been part of a failure, divided by the square of its number of ways.
    fn urgency(&self, need: Need, state: &State) -> Option<u32> {
        let ways = state.count(need) as u32;
        let failure_counts = match need {
            // A cell counts twice, to match the two cells of a house.
            Need::Cell(cell) => 2 * self.failure_counts[cell],
            Need::House(house, digit) if ways == 2 => {
                let spots = state.candidates[digit] & self.engine.position.cells(house);
                spots.iter().map(|cell| self.failure_counts[cell]).sum()
            }
            _ => return None,
        };
        Some(failure_counts * URGENCY_SCALE / (ways * ways).max(1))
    }

    /// How much is left to refute after supposing a candidate, from 0 to 1: it shrinks with every candidate that falls.
    fn estimate(&mut self, candidate: Candidate, state: &State) -> f32 {
        let length = self.engine.trail.len();
        let fails = self.engine.suppose(candidate.into());
        let deductions = self.engine.trail.len() - length;
        let losses = self.engine.state.losses - state.losses;
        if let Some(Deduction::Fail(need)) = self.engine.trail.last().map(|event| event.deduction) {
            self.blame(candidate.cell, need);
        }
        self.engine.trail.truncate(length);
        self.engine.state = *state;
        if fails {
            deductions as f32 * ESTIMATE_PER_DEDUCTION
        } else {
            (-(losses as f32) * SHRINKAGE_PER_LOSS).exp() + LEAST_STALLED_ESTIMATE
        }
    }

    fn blame(&mut self, supposed: Cell, failed: Need) {
        let cells = match failed {
            Need::Cell(cell) => cell.into(),
            Need::House(..) => Cells::NONE,
            Need::Constraint(rule) => self.engine.constraints[rule].span(),
        };
        for cell in cells | supposed {
            self.failure_counts[cell] += 1;
        }
    }
}
