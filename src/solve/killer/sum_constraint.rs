//! The sums of a killer, in the form that the SIMD solver uses.

use std::array;
use std::sync::LazyLock;

use super::candidate_array::Slot;
use crate::grid::{Cells, Houses, Size};
use crate::rules::Rules;
use crate::rules::sum::{Sum, combinations};
use crate::solve::simd::LANES;
use crate::solve::sums;

/// What is left of a house without its cages is a sum too. Above this many cells, it costs more time than it saves.
const LARGEST_REST: usize = 4;

/// The same limit for any other hidden sum.
const LARGEST_HIDDEN_SUM: usize = 6;

/// A sum of up to nine cells.
pub(super) struct SumConstraint {
    pub span: Cells,
    /// Those that are added, then those that are subtracted.
    pub slots: [Slot; 9],
    pub count: usize,
    pub kind: Kind,
}

pub(super) enum Kind {
    /// Its digits differ, so they are one of twelve combinations at most. The other lanes are zero.
    Distinct(&'static [u16; LANES]),
    /// Its digits may repeat. The first `added` cells are added, and the others subtracted.
    Loose { added: usize, total: i32 },
}

impl SumConstraint {
    fn new(sum: &Sum, kind: Kind) -> Self {
        let mut slots = [Slot::default(); 9];
        let mut count = 0;
        for cell in sum.cells.iter().chain(sum.minus) {
            slots[count] = Slot::of(cell);
            count += 1;
        }
        Self {
            span: sum.span(),
            slots,
            count,
            kind,
        }
    }

    fn distinct(sum: &Sum) -> Self {
        Self::new(sum, Kind::Distinct(combinations_of(sum)))
    }

    fn loose(sum: &Sum) -> Self {
        let (added, total) = (sum.cells.len(), sum.total);
        Self::new(sum, Kind::Loose { added, total })
    }
}

/// The cages, and what is left of each house without the cages inside it. These are quick to find.
pub(super) fn quick_sums(rules: &Rules) -> Vec<SumConstraint> {
    let houses = rules.houses().iter();
    let mut rests: Vec<_> = houses.map(|house| rules.sum_of(house)).collect();
    for cage in rules.sums() {
        let mut holders = Houses::ALL;
        for cell in cage.cells {
            holders &= rules.houses_of(cell);
        }
        for house in holders {
            let rest = &mut rests[house.index()];
            *rest = Sum::new(rest.cells - cage.cells, rest.total - cage.total);
        }
    }
    rests.retain(|rest| (1..=LARGEST_REST).contains(&rest.cells.len()));
    rules
        .sums()
        .iter()
        .chain(&rests)
        .map(SumConstraint::distinct)
        .collect()
}

/// The cages, and all the sums from the rule of 45 that are worth their cost in a long search.
pub(super) fn all_sums(rules: &Rules) -> Vec<SumConstraint> {
    let pays = |sum: &&Sum| sum.span().len() <= LARGEST_HIDDEN_SUM || rules.sums().contains(sum);
    let constraint = |sum: &Sum| {
        if sums::is_distinct(rules, sum) {
            SumConstraint::distinct(sum)
        } else {
            SumConstraint::loose(sum)
        }
    };
    sums::of(rules)
        .iter()
        .filter(pays)
        .map(constraint)
        .collect()
}

/// The sum's combinations, one in each lane.
fn combinations_of(sum: &Sum) -> &'static [u16; LANES] {
    /// By the total, then by the number of cells.
    static TABLE: LazyLock<[[[u16; LANES]; 10]; 46]> = LazyLock::new(|| {
        array::from_fn(|total| {
            array::from_fn(|count| {
                let ways = combinations(Size::Nine, total as i32, count);
                array::from_fn(|lane| ways.get(lane).map_or(0, |digits| digits.bits()))
            })
        })
    });
    let by_count = usize::try_from(sum.total)
        .ok()
        .and_then(|total| TABLE.get(total));
    by_count.map_or(&[0; LANES], |by_count| &by_count[sum.cells.len()])
}
