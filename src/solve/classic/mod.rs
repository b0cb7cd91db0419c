//! The fast solver for the classic rules.
//!
//! The [`search`] is written once, on [`lanes`]. It runs on AVX2 where the processor has that, and on plain integers
//! elsewhere. Both take the same steps, so they report the same solutions.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod lanes;
mod portable;
mod search;

pub(super) use portable::solve as solve_portably;

use super::solutions::Solutions;
use crate::puzzle::Puzzle;

pub(super) fn solve(puzzle: &Puzzle) -> Solutions {
    #[cfg(target_arch = "x86_64")]
    if let Some(found) = avx2::solve(puzzle) {
        return found;
    }
    solve_portably(puzzle)
}
