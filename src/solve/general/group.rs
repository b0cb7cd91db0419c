//! A few cells whose digits are tied together, in the form that is quickest to narrow.

use std::array;
use std::sync::LazyLock;

use super::candidate_array::Slot;
use crate::grid::{Cells, Digits, Size};
use crate::rules::sum::{Sum, combinations};
use crate::solve::simd::LANES;

/// Up to nine cells.
pub(super) struct Group {
    pub span: Cells,
    /// In a sum, those that are added, then those that are subtracted.
    pub slots: [Slot; 9],
    pub count: usize,
    pub kind: Kind,
}

pub(super) enum Kind {
    /// Its digits differ, and are one of twelve sets at most. The other lanes are zero.
    Distinct([u16; LANES]),
    /// A sum whose digits may repeat. The first `added` cells are added, and the others subtracted.
    Loose { added: usize, total: i32 },
}

impl Group {
    fn new(added: Cells, subtracted: Cells, kind: Kind) -> Self {
        let mut slots = [Slot::default(); 9];
        let mut count = 0;
        for cell in added.iter().chain(subtracted) {
            slots[count] = Slot::of(cell);
            count += 1;
        }
        Self {
            span: added | subtracted,
            slots,
            count,
            kind,
        }
    }

    /// Cells that see each other, and hold one of `sets`.
    pub fn of_sets(cells: Cells, sets: &[Digits]) -> Self {
        Self::new(cells, Cells::NONE, Kind::Distinct(lanes_of(sets)))
    }

    pub fn of_sum(sum: &Sum, is_distinct: bool) -> Self {
        let (added, total) = (sum.cells.len(), sum.total);
        let kind = if is_distinct {
            Kind::Distinct(*combinations_of(total, added))
        } else {
            Kind::Loose { added, total }
        };
        Self::new(sum.cells, sum.minus, kind)
    }
}

fn lanes_of(sets: &[Digits]) -> [u16; LANES] {
    array::from_fn(|lane| sets.get(lane).map_or(0, |digits| digits.bits()))
}

/// A smaller grid needs no table of its own, since its cells lack the higher digits.
fn combinations_of(total: i32, count: usize) -> &'static [u16; LANES] {
    static TABLE: LazyLock<[[[u16; LANES]; 10]; 46]> = LazyLock::new(|| {
        array::from_fn(|total| {
            array::from_fn(|count| lanes_of(combinations(Size::Nine, total as i32, count)))
        })
    });
    let by_count = usize::try_from(total)
        .ok()
        .and_then(|total| TABLE.get(total));
    by_count.map_or(&[0; LANES], |by_count| &by_count[count])
}
