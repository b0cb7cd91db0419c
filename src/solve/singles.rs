//! Naked and hidden singles among cells that hold each digit once. Each cell is a vector, and each lane is a separate
//! group of cells.

use super::simd::Lanes;

/// Removes the digit of each cell with one candidate from the other cells.
#[inline(always)]
pub(super) fn naked_singles<L: Lanes>(cells: &mut [L]) {
    let mut placed = L::all(0);
    for &digits in &*cells {
        placed = placed | digits.unless(digits.rest());
    }
    for digits in cells {
        *digits = digits.unless(digits.rest()) | digits.without(placed);
    }
}

/// Places each digit that has one spot. The result is nonzero in the lanes where the cells cannot hold all of `needed`.
#[inline(always)]
pub(super) fn hidden_singles<L: Lanes>(cells: &mut [L], needed: L) -> L {
    let mut once = L::all(0);
    let mut twice = L::all(0);
    for &digits in &*cells {
        twice = twice | (once & digits);
        once = once | digits;
    }
    // A digit with no spot, a cell with no digit, or a cell that two digits need.
    let mut faults = needed.without(once);
    for digits in cells {
        let only_here = digits.without(twice);
        faults = faults | L::all(1).unless(*digits) | only_here.rest();
        *digits = only_here | digits.unless(only_here);
    }
    faults
}
