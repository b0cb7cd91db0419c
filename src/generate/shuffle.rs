//! Random choices that come out the same for a seed on every machine.

use fastrand::Rng;

use crate::grid::{Cell, Cells};

/// Unlike `Rng::shuffle`, gives the same order on 32-bit and 64-bit machines.
pub(super) fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, rng.u32(..=last as u32) as usize);
    }
}

pub(super) fn pick(rng: &mut Rng, cells: Cells) -> Option<Cell> {
    cells.iter().nth(below(rng, cells.len()))
}

/// A random number below `count`, or 0 if that is 0. It is drawn as a `u32`, because a `usize` would differ between
/// machines.
pub(crate) fn below(rng: &mut Rng, count: usize) -> usize {
    rng.u32(..count.max(1) as u32) as usize
}
