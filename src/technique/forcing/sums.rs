//! What a supposition can draw on: cages, clues, hidden cages found, and more from the rule of 45.

use super::constraint::{Constraint, Origin};
use crate::grid::Values;
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::{Leftover, RegionTotals};
use crate::rules::{Propagator, Source};

/// A sum over more empty cells than this seldom tells anything, unless their digits differ.
const LARGEST_REPEATING_SUM: usize = 5;

/// Those easiest to follow come first. No two sums have the same empty cells.
pub(super) fn constraints(position: &Position) -> Vec<Constraint> {
    let cages = position
        .cages()
        .iter()
        .filter_map(|&cage| Some((cage.total(position.size())?, Origin::Cage(cage))));
    let found = position
        .findings()
        .sums
        .iter()
        .map(|&sum| (sum, Origin::Found));
    let unseen = leftovers(position)
        .into_iter()
        .map(|leftover| (leftover.sum(), Origin::Leftover(leftover)));

    let sides = |sum: &Sum| (sum.cells & position.empty(), sum.minus & position.empty());
    let mut constraints: Vec<Constraint> = position
        .rules()
        .propagators()
        .iter()
        .flat_map(|propagator| of_propagator(position, propagator))
        .collect();
    for (sum, origin) in cages.chain(found).chain(unseen) {
        let either_way = [sides(&sum), sides(&sum.turned())];
        if !constraints
            .iter()
            .filter_map(Constraint::sum)
            .any(|known| either_way.contains(&sides(&known)))
        {
            constraints.extend(Constraint::of_sum(position, sum, origin));
        }
    }
    constraints
}

fn of_propagator(position: &Position, propagator: &Propagator) -> Vec<Constraint> {
    if let Source::Clue(place) = propagator.source
        && let Some(sum) = position.clues()[place].as_sum()
    {
        return Vec::from_iter(Constraint::of_sum(position, sum, Origin::Clue(place)));
    }
    propagator
        .split()
        .into_iter()
        .filter_map(|part| Constraint::of_propagator(position, part))
        .collect()
}

/// The small leftovers of simple regions, smallest first.
fn leftovers(position: &Position) -> Vec<Leftover> {
    if position.rules().sums().is_empty() {
        return Vec::new();
    }

    // Cages are taken whole, as they are printed.
    let totals = RegionTotals::new(position.rules(), &Values::default());
    let mut leftovers = Vec::new();
    for region in position.rules().simple_regions() {
        for leftover in totals.common_forms(region, position.empty()) {
            if is_useful(position, &leftover) {
                leftovers.push(leftover.open_part(position.values()));
            }
        }
    }
    leftovers.sort_by_key(|leftover| (leftover.cells() & position.empty()).len());
    leftovers
}

fn is_useful(position: &Position, leftover: &Leftover) -> bool {
    let open = leftover.cells() & position.empty();
    let is_one_sided = leftover.innies.is_empty() || leftover.outies().is_empty();
    match open.len() {
        0 => false,
        1..=LARGEST_REPEATING_SUM => true,
        size => size < position.size().side() && is_one_sided && position.all_differ(open),
    }
}
