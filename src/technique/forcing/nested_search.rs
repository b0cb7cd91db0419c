//! When a supposition stalls, makes further ones inside it, until every way on has failed.
//!
//! Each inner supposition that fails removes a candidate from the world around it, which may set that going again.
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
use super::trail::{Move, Need, Supposition};
use crate::grid::{Candidate, Cell, Cells, PerCell};
use crate::technique::Sink;
use crate::technique::cost;

/// So many needs are looked ahead at, to choose an inner supposition.
const LOOKAHEAD: usize = 18;
/// Keeps the fraction of a need's urgency, which is a whole number.
const URGENCY_SCALE: u32 = 1000;

/// The outlook of a way that fails, for each of its moves. It is tiny, and only tells such ways apart.
const OUTLOOK_PER_MOVE: f32 = 1e-5;
/// Each candidate that falls takes about this share off what is left to refute.
const SHRINKAGE_PER_LOSS: f32 = 0.04;
/// A way that stalls takes a further trial however much has fallen, so it ranks behind the ways that fail.
const LEAST_STALLED_OUTLOOK: f32 = 0.01;

/// The [outlook](NestedSearch::outlook) of each candidate, or NaN until it is worked out.
type Estimates = [f32; Candidate::COUNT];

/// Why a supposition was not refuted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchFailure {
    /// It needs more inner suppositions than were allowed.
    TooLong,
    /// Nothing speaks against it.
    Stands,
    OutOfEffort,
}

/// What it would take to refute every way to meet a need.
struct BranchEstimate {
    /// The sum of their outlooks.
    total: f32,
    /// The way with the least outlook.
    quickest: Option<Candidate>,
}

pub(super) struct NestedSearch<'a, 'b> {
    pub engine: &'a mut Engine,
    pub sink: &'a mut Sink<'b>,
    /// How often each cell has been part of a failure.
    trouble: PerCell<u32>,
    /// The inner suppositions still allowed.
    allowed: usize,
}

impl<'a, 'b> NestedSearch<'a, 'b> {
    pub fn new(engine: &'a mut Engine, sink: &'a mut Sink<'b>) -> Self {
        Self {
            engine,
            sink,
            trouble: PerCell::from_fn(|_| 1),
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

    /// Rejects one inner supposition after another until the stalled world fails.
    fn exhaust(&mut self) -> Result<(), SearchFailure> {
        while self.allowed > 0 {
            self.allowed -= 1;
            if self.engine.report(self.sink).is_break() {
                return Err(SearchFailure::OutOfEffort);
            }
            let world = self.engine.world;
            let inner = self.choose(&world).ok_or(SearchFailure::Stands)?;
            let inner_fails = self.engine.suppose(inner);
            if !inner_fails {
                self.exhaust()?;
            }
            let outer_fails = self.engine.reject(inner, &world);
            if outer_fails {
                return Ok(());
            }
        }
        Err(SearchFailure::TooLong)
    }

    /// Looks ahead at the tightest needs, and takes the quickest way to fail of the one that promises to fail soonest.
    fn choose(&mut self, world: &State) -> Option<Supposition> {
        let mut outlooks = [f32::NAN; Candidate::COUNT];
        let mut best = None;
        for need in self.tightest(world) {
            let limit = best.map_or(f32::MAX, |(total, _)| total);
            let BranchEstimate { total, quickest } =
                self.prospect(need, limit, world, &mut outlooks);
            if total < limit {
                best = quickest.map(|way| (total, way));
            }
        }
        best.map(|(_, way)| way.into())
    }

    /// Adds up the outlooks of a need's ways, but stops once they reach `limit`.
    fn prospect(
        &mut self,
        need: Need,
        limit: f32,
        world: &State,
        outlooks: &mut Estimates,
    ) -> BranchEstimate {
        let mut total = 0.0;
        let mut least = f32::MAX;
        let mut quickest = None;
        for way in world.ways(self.engine.position.rules(), need).iter() {
            let outlook = &mut outlooks[way.index()];
            if outlook.is_nan() {
                *outlook = self.outlook(way, world);
            }
            if *outlook < least {
                least = *outlook;
                quickest = Some(way);
            }
            total += *outlook;
            if total >= limit {
                break;
            }
        }
        BranchEstimate { total, quickest }
    }

    /// The cells, and the digits with two places in a house, that have the fewest ways and have failed most often.
    fn tightest(&mut self, world: &State) -> impl Iterator<Item = Need> + use<> {
        self.engine.work += cost::NESTED_RANKING;
        let mut needs = Vec::new();
        for need in world.needs(self.engine.position.rules()) {
            if let Some(urgency) = self.urgency(need, world) {
                needs.push((urgency, need));
            }
        }
        needs.sort_by_key(|&(urgency, _)| Reverse(urgency));
        needs.into_iter().take(LOOKAHEAD).map(|(_, need)| need)
    }

    /// The trouble of a need's cells, over the square of its number of ways.
    fn urgency(&self, need: Need, world: &State) -> Option<u32> {
        let ways = world.count(need) as u32;
        let trouble = match need {
            // A cell counts twice, to match the two cells of a house.
            Need::Cell(cell) => 2 * self.trouble[cell],
            Need::House(house, digit) if ways == 2 => {
                let spots = world.candidates[digit] & self.engine.position.cells(house);
                spots.iter().map(|cell| self.trouble[cell]).sum()
            }
            _ => return None,
        };
        Some(trouble * URGENCY_SCALE / (ways * ways).max(1))
    }

    /// How much is left to refute after supposing a candidate, from 0 to 1: it shrinks with every candidate that falls.
    fn outlook(&mut self, candidate: Candidate, world: &State) -> f32 {
        let length = self.engine.trail.len();
        let fails = self.engine.suppose(candidate.into());
        let moves = self.engine.trail.len() - length;
        let losses = self.engine.world.losses - world.losses;
        if let Some(Move::Fail(need)) = self.engine.trail.last().map(|event| event.made) {
            self.blame(candidate.cell, need);
        }
        self.engine.trail.truncate(length);
        self.engine.world = *world;
        if fails {
            moves as f32 * OUTLOOK_PER_MOVE
        } else {
            (-(losses as f32) * SHRINKAGE_PER_LOSS).exp() + LEAST_STALLED_OUTLOOK
        }
    }

    fn blame(&mut self, supposed: Cell, failed: Need) {
        let cells = match failed {
            Need::Cell(cell) => cell.into(),
            Need::House(..) => Cells::NONE,
            Need::Constraint(rule) => self.engine.rules[rule].span(),
        };
        for cell in cells | supposed {
            self.trouble[cell] += 1;
        }
    }
}
