//! Takes givens out of a full grid, in pairs that keep it symmetric.

use fastrand::Rng;

use super::shuffle::shuffle;
use crate::grid::{Cell, Cells, Size};
use crate::puzzle::Puzzle;

/// The cell that a half turn of the grid takes `cell` to. The center stays where it is.
pub(super) fn opposite(cell: Cell, size: Size) -> Cell {
    let last = size.side() - 1;
    Cell::at(last - cell.row().number(), last - cell.column().number())
}

pub(super) fn with_opposite(cell: Cell, size: Size) -> Cells {
    Cells::of(cell) | opposite(cell, size)
}

/// Tries each pair of opposite givens once, in random order. A pair is removed if that leaves at least `fewest` givens
/// and a puzzle that `is_unique`. Returns the removed pairs in order.
pub(super) fn remove_pairs(
    puzzle: &mut Puzzle,
    fewest: usize,
    is_unique: impl Fn(&Puzzle) -> bool,
    rng: &mut Rng,
) -> Vec<Cells> {
    let size = puzzle.rules().size();
    let mut count = size.cell_count();
    let first_half = size.cells().iter().take(count.div_ceil(2));
    let mut pairs: Vec<_> = first_half.map(|cell| with_opposite(cell, size)).collect();
    shuffle(rng, &mut pairs);
    pairs.retain(|&pair| {
        let before = puzzle.givens;
        for cell in pair {
            puzzle.givens[cell] = None;
        }
        let is_removed = count - pair.len() >= fewest && is_unique(puzzle);
        if is_removed {
            count -= pair.len();
        } else {
            puzzle.givens = before;
        }
        is_removed
    });
    pairs
}
