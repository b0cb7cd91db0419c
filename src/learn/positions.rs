//! Positions for drills, in which a given technique is the next move. They are generated or disguised, so they vary.

use fastrand::Rng;

use super::bundled;
use crate::generate::{
    Order, PuzzleKind, Strictness, Symmetry, Track, Variant, ceiling, moment_of, without_variant,
};
use crate::puzzle::{Position, Progress, Puzzle};
use crate::step::{Level, Rating, Step, Technique};
use crate::technique::Search;

/// Generating a puzzle for a harder technique takes too long, so those use bundled positions under a symmetry.
const HARDEST_FRESH_CLASSIC: Rating = Rating(45);
const HARDEST_FRESH_KILLER: Rating = Rating(18);
const CLASSIC_TRIES: u64 = 25;
const KILLER_TRIES: u64 = 3;
const VARIANT_TRIES: u64 = 8;

/// The effort, in milliseconds, to spend on solving further in a puzzle to find more positions with the same technique.
const SOLVING_ON_EFFORT: u64 = 60;

/// A position with fewer empty cells than this is too easy to make a drill.
const FEWEST_EMPTY: usize = 20;

const HIDDEN_SINGLE: &str = "hidden-single";
/// Only the first few singles are used. Later in a puzzle, the variant's rule is hardly needed.
const FIRST_MOMENTS: usize = 4;

/// Positions to try, best first. The later ones are fallbacks, for when a symmetry happens to lose the step.
pub(super) fn for_drill(technique: &'static Technique, rng: &mut Rng) -> Vec<Puzzle> {
    let stock = bundled::positions(technique);
    let start = fresh(technique, rng).or_else(|| rng.choice(&stock).cloned());
    let mut positions = Vec::new();
    if let Some(start) = start {
        let moment = rng.choice(moments_from(technique, &start)).unwrap_or(start);
        positions.push(Symmetry::scrambling(rng, PuzzleKind::of(&moment)).puzzle(&moment));
        positions.push(moment);
    }
    positions.extend(stock);
    positions
}

fn fresh(technique: &'static Technique, rng: &mut Rng) -> Option<Puzzle> {
    let order = Order {
        fit: Strictness::Loose,
        ..Order::of_technique(technique)
    };
    let tries = match order.track() {
        Track::Classic if technique.rating <= HARDEST_FRESH_CLASSIC => CLASSIC_TRIES,
        Track::Killer if technique.rating <= HARDEST_FRESH_KILLER => KILLER_TRIES,
        Track::Variants => VARIANT_TRIES,
        _ => 0,
    };
    let seed = rng.u64(..);
    let puzzle = (0..tries).find_map(|n| order.attempt(seed, n))?;
    let moment = moment_of(technique, &Position::proper(&puzzle))?;
    Some(puzzle.with_progress(moment.progress()))
}

/// Each position from `start` on whose hint is the technique, until something harder comes.
fn moments_from(technique: &Technique, start: &Puzzle) -> Vec<Puzzle> {
    let mut search = Search::default().within(SOLVING_ON_EFFORT);
    search
        .path(&Position::proper(start))
        .take_while(|step| step.position.empty().len() >= FEWEST_EMPTY)
        // After a removal, a single could no longer be found from the placed digits alone.
        .take_while(|step| {
            step.technique.is_routine
                || (!technique.is_routine && step.rating <= ceiling(technique))
        })
        .filter(|step| step.technique == technique)
        .map(|step| start.clone().with_progress(step.position.progress()))
        .collect()
}

/// A position of a variant, and a hidden single there that plain Sudoku would not find.
pub(super) fn for_rule(variant: Variant, rng: &mut Rng) -> Option<(Puzzle, Step)> {
    let order = Order::of_variant(variant, Level::Easy);
    let seed = rng.u64(..);
    (0..order.most_attempts()).find_map(|n| {
        let puzzle = order.attempt(seed, n)?;
        let plain = without_variant(&puzzle)?;
        let takes_the_rule = |step: &Step| {
            let position = Position::new(&plain.clone().with_progress(Progress {
                placed: step.position.progress().placed,
                ..Progress::default()
            }));
            let singles = Search::default().every_routine(&position);
            variant.size().is_some() || singles.iter().all(|single| single.effect != step.effect)
        };
        let start = Position::proper(&puzzle);
        let mut search = Search::default();
        let moments: Vec<_> = search
            .path(&start)
            .take_while(|step| step.technique.is_routine)
            .filter(|step| step.technique.id == HIDDEN_SINGLE && takes_the_rule(step))
            .take(FIRST_MOMENTS)
            .collect();
        let step = rng.choice(moments)?;
        Some((puzzle.with_progress(step.position.progress()), step))
    })
}
