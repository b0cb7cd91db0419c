//! Search under the classic rules.

use super::boxes::{Boxes, starting_marks};
use super::simd::{Lanes, Task};
use super::solutions::Solutions;
use crate::puzzle::Puzzle;

/// Enough bits for a place in a box.
const PLACE_BITS: i32 = 4;

/// A cell's urgency is how good it is to guess in. It gains this much for having at most three candidates, and as much
/// again for having two. Each open peer adds one.
const FEW_CANDIDATES: u16 = 8;

/// A dead end adds one to the urgency of its box. This *blame* is a fixed-point number with this many fraction bits.
const BLAME_BITS: i32 = 4;
/// At each dead end, blame decays by itself shifted right by this much. So it never adds more than 64.
const FADING: i32 = 6;

pub(super) struct Classic<'a>(pub &'a Puzzle);

impl Task for Classic<'_> {
    type Output = Solutions;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Solutions {
        let mut grid = Boxes::<L>::new(&starting_marks(self.0));
        let mut untried = Vec::new();
        // Guessing near earlier dead ends keeps the search from wandering in a sparse grid whose contradiction is
        // elsewhere.
        let mut blame = L::all(0);
        let mut found = Solutions::None;
        loop {
            if let Err(faults) = grid.settle() {
                blame = blame - (blame >> FADING) + (count_if_any(faults) << BLAME_BITS);
            } else if let Some(spot) = most_urgent(&grid, blame >> BLAME_BITS) {
                untried.push(guess(&mut grid, spot));
                continue;
            } else {
                found = found.and(grid.values());
            }
            match untried.pop() {
                Some(next) if !matches!(found, Solutions::Many(..)) => grid = next,
                _ => return found,
            }
        }
    }
}

/// A cell, by its vector and lane in [`Boxes`].
struct Spot {
    place: usize,
    block: usize,
}

/// The cell to guess in: one with few candidates and many open peers, in a box with much blame.
#[inline(always)]
fn most_urgent<L: Lanes>(grid: &Boxes<L>, blame: L) -> Option<Spot> {
    let mut open = [L::all(0); 9];
    for (count, digits) in open.iter_mut().zip(&grid.0) {
        *count = count_if_any(digits.rest());
    }
    let [a, b, c, d, e, f, g, h, i] = open;
    let mut rows = [a + b + c, d + e + f, g + h + i];
    let mut columns = [a + d + g, b + e + h, c + f + i];
    let in_box = rows[0] + rows[1] + rows[2];
    if in_box.is_zero() {
        return None;
    }
    // Of a cell's lines, only the parts outside its box are still to be counted.
    for (row, column) in rows.iter_mut().zip(&mut columns) {
        *row = row.beside()[0] + row.beside()[1];
        *column = column.below()[0] + column.below()[1];
    }

    let mut best = L::all(0);
    for (place, digits) in grid.0.iter().enumerate() {
        let past_two = digits.rest().rest();
        let few = L::all(FEW_CANDIDATES);
        let urgency = (blame + in_box + rows[place / 3] + columns[place % 3])
            + (few.unless(past_two) + few.unless(past_two.rest()));
        // With its place in the low bits, the highest urgency in a box names its own cell.
        let bid = (urgency << PLACE_BITS) | L::all(place as u16);
        best = best.max(bid - bid.unless(digits.rest()));
    }
    let bids = best.to_boxes().into_iter().map(usize::from);
    let (bid, block) = bids.zip(0..).max_by_key(|&(bid, _)| bid)?;
    let place = bid % (1 << PLACE_BITS);
    Some(Spot { place, block })
}

/// Fills a cell with its lowest candidate, and returns the grid in which the cell has the others.
#[inline(always)]
fn guess<L: Lanes>(grid: &mut Boxes<L>, Spot { place, block }: Spot) -> Boxes<L> {
    let mut elsewhere = [1; 9];
    elsewhere[block] = 0;
    let digits = grid.0[place];
    let in_cell = digits.unless(L::from_boxes(elsewhere));
    let lowest = in_cell.without(in_cell.rest());
    let mut otherwise = *grid;
    otherwise.0[place] = digits.without(lowest);
    grid.0[place] = digits.without(in_cell.rest());
    otherwise
}

/// One in each lane that is not zero.
#[inline(always)]
fn count_if_any<L: Lanes>(bits: L) -> L {
    L::all(1) - L::all(1).unless(bits)
}
