//! Required Digit in a cage. Where its digits differ, the [required](crate::technique::local::required) ones are simply
//! those that all its combinations have.

use super::group::Group;
use crate::grid::{Candidate, Candidates};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Effect, Rating};
use crate::technique::local::combination_set::CombinationSet;
use crate::technique::local::deduction::Deduction;
use crate::technique::local::required::{Reason, Required, required_digits};
use crate::technique::local::sum_search::SumSearch;

/// In tenths: the rating where there is one combination, and the start of that for several.
const ONE_WAY: u8 = 14;
const SEVERAL_WAYS: u8 = 16;
/// In tenths: for each combination that has to be shown not to fit.
const PER_MISFIT: u8 = 2;
/// In tenths: for victims that see all the spots without sharing one house with them.
const NO_HOUSE_EXTRA: u8 = 12;
/// In tenths, where digits may repeat: a whole point, and another for each cell to search.
const REPEATING_BASE: u8 = 10;
const REPEATING_PER_CELL: u8 = 10;

pub(super) fn deduce(position: &Position, group: &Group) -> Option<Deduction> {
    if group.open.len() < 2 {
        return None;
    }
    if !group.distinct {
        let tenths = REPEATING_BASE + REPEATING_PER_CELL * group.rated_size();
        return of_sum(position, group.remainder(), Rating(tenths));
    }
    if let Some(found) = from_ways(position, group, group.ways) {
        return Some(found);
    }
    let fitting = group.fitting(position);
    if fitting.len() == group.ways.len() {
        return None;
    }
    from_ways(position, group, fitting)
}

fn from_ways(position: &Position, group: &Group, ways: CombinationSet) -> Option<Deduction> {
    let listed = group.ways.len();
    let tenths = match listed {
        1 => ONE_WAY,
        _ => SEVERAL_WAYS + listed as u8 + PER_MISFIT * (listed - ways.len()) as u8,
    };
    let found = |effect, tenths| {
        let reason = Reason::Combinations(ways, group.short_name(), group.sum.cells);
        let cells = group.open;
        Deduction::new(effect, Rating(tenths), listed, Required { cells, reason })
    };

    let mut in_house = Candidates::NONE;
    let mut elsewhere = Candidates::NONE;
    for digit in ways.required() {
        let spots = position.spots(digit) & group.open;
        if let Some(cell) = spots.only() {
            return found(Effect::place(Candidate::new(cell, digit)), tenths);
        }
        elsewhere[digit] = position.spots(digit) & position.common_peers(spots);
        if !elsewhere[digit].is_empty() {
            in_house[digit] = elsewhere[digit] & position.cells(position.common_houses(spots));
        }
    }
    found(Effect::remove(in_house), tenths)
        .or_else(|| found(Effect::remove(elsewhere), tenths + NO_HOUSE_EXTRA))
}

/// For a sum that has no list of combinations. All its cells must be empty.
pub(super) fn of_sum(position: &Position, sum: Sum, rating: Rating) -> Option<Deduction> {
    let search = SumSearch::new(position, sum)?;
    let (effect, cells) = required_digits(position, &search).next()?;
    let reason = Reason::Sum(sum);
    Deduction::new(effect, rating, sum.span().len(), Required { cells, reason })
}
