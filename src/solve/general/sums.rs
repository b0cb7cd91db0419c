//! The sums that search narrows candidates with: the cages, and what the rule of 45 adds to them.

use super::group::Group;
use crate::grid::{House, Houses, Values};
use crate::rules::Rules;
use crate::rules::sum::{Region, RegionTotals, Sum};

/// Hidden sums beyond these limits cost more time than they save.
const MOST_SUMS: usize = 128;
const LARGEST_REST_OF_HOUSE: usize = 4;
const LARGEST_LOOSE_SUM: usize = 5;
const LARGEST_DISTINCT_SUM: usize = 6;
const MOST_LINES: usize = 4;
const MOST_BOXES: usize = 2;

/// The cages, and what is left of each house without the cages inside it. These are quick to find.
pub(super) fn quick(rules: &Rules) -> Vec<Group> {
    let mut rests = [Sum::new(Default::default(), 0); House::COUNT];
    for house in rules.houses() {
        rests[house.index()] = rules.sum_of(house);
    }
    for cage in rules.sums() {
        for house in rules.common_houses(cage.cells) {
            let rest = &mut rests[house.index()];
            *rest = Sum::new(rest.cells - cage.cells, rest.total - cage.total);
        }
    }
    let is_small = |rest: &&Sum| (1..=LARGEST_REST_OF_HOUSE).contains(&rest.cells.len());
    let sums = rules.sums().iter().chain(rests.iter().filter(is_small));
    sums.map(|sum| Group::of_sum(sum, true)).collect()
}

/// The cages, and all the hidden sums that are worth their cost in a long search. The smallest come first.
pub(super) fn all(rules: &Rules) -> Vec<Group> {
    if rules.sums().is_empty() {
        return Vec::new();
    }
    let is_useful = |sum: &Sum| match sum.span().len() {
        // A sum with no cells and a nonzero total is a contradiction, which ends the search at once.
        0 => sum.total != 0,
        1..=LARGEST_LOOSE_SUM => true,
        size => size <= LARGEST_DISTINCT_SUM && is_distinct(rules, sum),
    };
    let mut sums = rules.sums().to_vec();
    let totals = RegionTotals::new(rules, &Values::default());
    for region in rules
        .simple_regions()
        .iter()
        .filter(|region| is_small(region))
    {
        for leftover in totals.common_forms(region, rules.all_cells()) {
            let sum = leftover.sum();
            if sums.len() < MOST_SUMS && is_useful(&sum) && !sums.contains(&sum) {
                sums.push(sum);
            }
        }
    }
    sums.sort_by_cached_key(|sum| sum.span().len());
    let group = |sum: &Sum| Group::of_sum(sum, is_distinct(rules, sum));
    sums.iter().map(group).collect()
}

/// Are its cells all added, and their digits all different?
pub(super) fn is_distinct(rules: &Rules, sum: &Sum) -> bool {
    sum.minus.is_empty() && rules.all_differ(sum.cells)
}

fn is_small(region: &Region) -> bool {
    let most = if region.houses.is_subset(Houses::LINES) {
        MOST_LINES
    } else {
        MOST_BOXES
    };
    region.houses.len() <= most
}
