//! Search under the classic rules, in all nine boxes at once.
//!
//! There is a vector for each of the nine places in a box. It has a lane for each box, and that a bit for each digit.
//! So what holds within a box takes plain bit operations between vectors, and no branches.
//!
//! Rows and columns are kept through their crossings with boxes. In a band, a digit takes one crossing in each row and
//! one in each box: a matching. Dropping the crossings that are in no matching clears the row of a placed digit, and
//! makes every pointing and claiming move. The same goes for the columns of a stack.
//!
//! ```text
//! spots of a digit       crossings   in some matching   spots kept
//! x x . | . . . | . . .    1 0 0          1 0 0         x x . | . . . | . . .
//! . x . | x . x | . x .    1 1 1          0 1 1         . . . | x . x | . x .
//! x . . | . x . | x . x    1 1 1          0 1 1         . . . | . x . | x . x
//! ```
//!
//! Only what is inlined is compiled for AVX2. Hence `#[inline(always)]`, loops in place of closures, and no recursion.

use super::lanes::Lanes;
use crate::grid::{Digits, Values};
use crate::puzzle::Puzzle;
use crate::solve::solutions::Solutions;

/// The index of each cell, by its place in its box and then by its box.
const CELLS: [[u8; 9]; 9] = {
    let mut cells = [[0; 9]; 9];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        cells[row % 3 * 3 + column % 3][row / 3 * 3 + column / 3] = cell as u8;
        cell += 1;
    }
    cells
};

/// Enough bits for a place in a box.
const PLACE_BITS: i32 = 4;

/// What it adds to a cell's urgency to have three candidates at most, and again to have two. An open peer adds one.
const FEW_CANDIDATES: u16 = 8;

/// A dead end adds one to the urgency of its box, which is counted in fractions of so many bits.
const BLAME_BITS: i32 = 4;
/// At each dead end, older blame is shifted by this and fades by the result. So it never adds more than 64.
const FADING: i32 = 6;

#[inline(always)]
pub(super) fn solve<L: Lanes>(puzzle: &Puzzle) -> Solutions {
    let mut grid = Grid::<L>::new(puzzle);
    let mut untried = Vec::new();
    // Guessing where dead ends have been keeps search from wandering in a sparse grid whose fault lies elsewhere.
    let mut blame = L::all(0);
    let mut found = Solutions::None;
    loop {
        if let Err(faults) = grid.settle() {
            blame = blame - (blame >> FADING) + (count_if_any(faults) << BLAME_BITS);
        } else if let Some(spot) = grid.most_urgent(blame >> BLAME_BITS) {
            untried.push(grid.guess(spot));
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

/// A cell, as [`Grid`] finds it.
struct Spot {
    place: usize,
    block: usize,
}

/// The candidates, by place in the box. A filled cell has its digit.
#[derive(Clone, Copy)]
struct Grid<L>([L; 9]);

impl<L: Lanes> Grid<L> {
    #[inline(always)]
    fn new(puzzle: &Puzzle) -> Self {
        let mut marks = [Digits::ALL; 81];
        for (digits, given) in marks.iter_mut().zip(&puzzle.givens.0) {
            *digits = given.map_or(Digits::ALL, Digits::of);
        }
        if let Some(sukaku) = &puzzle.sukaku {
            for (digits, &allowed) in marks.iter_mut().zip(&sukaku.0) {
                *digits &= allowed;
            }
        }
        let mut grid = Self([L::all(0); 9]);
        for (digits, cells) in grid.0.iter_mut().zip(&CELLS) {
            *digits = L::from_boxes(cells.map(|cell| marks[usize::from(cell)].bits()));
        }
        grid
    }

    /// Draws all easy conclusions. At a dead end, the error is zero but for the boxes at fault.
    #[inline(always)]
    fn settle(&mut self) -> Result<(), L> {
        let mut before = L::all(9 * Digits::ALL.bits());
        loop {
            self.naked_singles();
            self.match_crossings();
            let faults = self.hidden_singles();
            if !faults.is_zero() {
                return Err(faults);
            }
            // Bits are only ever lost, so the same total means the same candidates.
            let mut total = L::all(0);
            for &digits in &self.0 {
                total = total + digits;
            }
            if (before - total).is_zero() {
                return Ok(());
            }
            before = total;
        }
    }

    /// A cell with one candidate takes it from the open cells of its box.
    #[inline(always)]
    fn naked_singles(&mut self) {
        let mut singles = [L::all(0); 9];
        let mut placed = L::all(0);
        for (single, &digits) in singles.iter_mut().zip(&self.0) {
            *single = digits.unless(digits.rest());
            placed = placed | *single;
        }
        for (digits, &single) in self.0.iter_mut().zip(&singles) {
            *digits = single | digits.without(placed);
        }
    }

    #[inline(always)]
    fn match_crossings(&mut self) {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        let rows = matched(
            (a | b | c).beside(),
            (d | e | f).beside(),
            (g | h | i).beside(),
        );
        let columns = matched(
            (a | d | g).below(),
            (b | e | h).below(),
            (c | f | i).below(),
        );
        for (place, digits) in self.0.iter_mut().enumerate() {
            *digits = *digits & rows[place / 3] & columns[place % 3];
        }
    }

    /// A digit with one spot in a box fills it. Gives bits for the boxes that cannot be filled.
    #[inline(always)]
    fn hidden_singles(&mut self) -> L {
        let mut once = L::all(0);
        let mut twice = L::all(0);
        for &digits in &self.0 {
            twice = twice | (once & digits);
            once = once | digits;
        }
        // A digit with no spot, a cell with no digit, or a cell that two digits need.
        let mut faults = L::all(Digits::ALL.bits()).without(once);
        for digits in &mut self.0 {
            let only_here = digits.without(twice);
            faults = faults | L::all(1).unless(*digits) | only_here.rest();
            *digits = only_here | digits.unless(only_here);
        }
        faults
    }

    /// The cell to guess in: one with few candidates and many open peers, in a box with much blame.
    #[inline(always)]
    fn most_urgent(&self, blame: L) -> Option<Spot> {
        let mut open = [L::all(0); 9];
        for (count, digits) in open.iter_mut().zip(&self.0) {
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
        for (place, digits) in self.0.iter().enumerate() {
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
    fn guess(&mut self, Spot { place, block }: Spot) -> Self {
        let mut elsewhere = [1; 9];
        elsewhere[block] = 0;
        let digits = self.0[place];
        let in_cell = digits.unless(L::from_boxes(elsewhere));
        let lowest = in_cell.without(in_cell.rest());
        let mut otherwise = *self;
        otherwise.0[place] = digits.without(lowest);
        self.0[place] = digits.without(in_cell.rest());
        otherwise
    }

    #[inline(always)]
    fn values(&self) -> Values {
        let mut values = Values::default();
        for (digits, cells) in self.0.iter().zip(&CELLS) {
            for (bits, &cell) in digits.to_boxes().into_iter().zip(cells) {
                values.0[usize::from(cell)] = Digits::from_bits(bits).first();
            }
        }
        values
    }
}

/// One for the boxes that have any bit.
#[inline(always)]
fn count_if_any<L: Lanes>(bits: L) -> L {
    L::all(1) - L::all(1).unless(bits)
}

/// From the digits that three lines have in the other two boxes, those that each may have in this one.
///
/// A crossing is in a matching if the other two lines can share out the other two boxes, one way or the other.
#[inline(always)]
fn matched<L: Lanes>(a: [L; 2], b: [L; 2], c: [L; 2]) -> [L; 3] {
    [
        (b[0] & c[1]) | (b[1] & c[0]),
        (a[0] & c[1]) | (a[1] & c[0]),
        (a[0] & b[1]) | (a[1] & b[0]),
    ]
}
