//! The sums that search narrows candidates with: those stated, and what the rule of 45 adds to them.

use crate::grid::{Houses, Values};
use crate::rules::Rules;
use crate::rules::sum::{Region, RegionTotals, Sum};

/// Search keeps its sums in the bits of a `u128`. The stated ones always fit, and the others only save time.
pub(super) const MOST_SUMS: usize = u128::BITS as usize;

/// Hidden sums over more cells than this cost more time than they save, unless their digits differ.
const LARGEST_LOOSE_SUM: usize = 5;

/// The same limit for the rule of 45, as the number of lines or boxes in a region.
const MOST_LINES: usize = 4;
const MOST_BOXES: usize = 2;

/// The sums to search with, smallest first.
pub(super) fn of(rules: &Rules) -> Vec<Sum> {
    let mut sums = rules.sums().to_vec();
    if sums.is_empty() {
        return Vec::new();
    }

    let is_useful = |sum: &Sum| match sum.span().len() {
        // A sum with no cells and a nonzero total is a contradiction, which ends the search at once.
        0 => sum.total != 0,
        1..=LARGEST_LOOSE_SUM => true,
        size => size < rules.size().side() && is_distinct(rules, sum),
    };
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
    sums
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
