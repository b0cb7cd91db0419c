//! A rough [`Equation`](super::Equation) for the exhaustive solver, where speed counts for more than ruling out everything.
//!
//! It sets settled cells aside, and solves what is left outright if that is three cells or fewer. Of more cells it uses
//! only their bounds and the combinations that could fit. So it may keep a digit that no way of making the sum uses.

use super::combination::combinations;
use super::terms::Sum;
use crate::grid::{Cell, Cells, Digits, Marks, Size, tally};

pub(crate) struct QuickSum {
    pub span: Cells,
    /// Those that are added, then those that are subtracted.
    cells: [Cell; 9],
    count: u8,
    added: u8,
    /// With the subtracted cells mirrored.
    total: i32,
    /// Its cells all see each other and none is subtracted.
    is_distinct: bool,
}

/// What a sum leaves of its unsettled cells.
pub(crate) struct Remainder {
    cells: [Cell; 9],
    options: [Digits; 9],
    count: usize,
    /// Digits that one of those cells must hold.
    pub required: Digits,
}

impl Remainder {
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Digits)> {
        let cells = self.cells.iter().copied();
        cells.zip(self.options.iter().copied()).take(self.count)
    }
}

impl QuickSum {
    /// For a sum of up to nine cells.
    pub fn new(sum: &Sum, is_distinct: bool) -> Self {
        let mut cells = [Cell::from_index(0); 9];
        for (slot, cell) in cells.iter_mut().zip(sum.cells.iter().chain(sum.minus)) {
            *slot = cell;
        }
        Self {
            span: sum.span(),
            cells,
            count: sum.span().len() as u8,
            added: sum.cells.len() as u8,
            total: sum.mirrored_total(),
            is_distinct,
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells[..usize::from(self.count)]
    }

    /// `None` if the sum cannot be made. Every cell must have a candidate.
    pub fn narrow(&self, marks: &Marks) -> Option<Remainder> {
        let mut rest = Remainder {
            cells: self.cells,
            options: [Digits::NONE; 9],
            count: 0,
            required: Digits::NONE,
        };
        let mut total = self.total;
        let mut added = 0;
        for (place, &cell) in self.cells().iter().enumerate() {
            let is_added = place < usize::from(self.added);
            let digits = if is_added {
                marks[cell]
            } else {
                marks[cell].mirrored()
            };
            if digits.rest().is_empty() {
                total -= digits.range().0;
            } else {
                rest.cells[rest.count] = cell;
                rest.options[rest.count] = digits;
                rest.count += 1;
                added += usize::from(is_added);
            }
        }

        let options = &mut rest.options[..rest.count];
        match options {
            [] => return (total == 0).then_some(rest),
            [only] => *only &= Digits::between(total, total),
            [a, b] => rest.required = self.narrow_two([a, b], total),
            [a, b, c] => rest.required = self.narrow_three([a, b, c], total),
            _ => {
                narrow_bounds(options, total)?;
                if self.is_distinct {
                    rest.required = narrow_combinations(options, total);
                }
            }
        }
        for digits in &mut options[added..] {
            *digits = digits.mirrored();
        }
        (!options.contains(&Digits::NONE)).then_some(rest)
    }

    /// The digit that two cells would both need for `total`, if they must differ.
    fn half(&self, total: i32) -> Digits {
        if self.is_distinct && total % 2 == 0 {
            Digits::between(total / 2, total / 2)
        } else {
            Digits::NONE
        }
    }

    /// Keeps exactly the digits that are part of some way to make `total`; returns those that every way uses.
    fn narrow_two(&self, [a, b]: [&mut Digits; 2], total: i32) -> Digits {
        *a &= partners(*b, total) - self.half(total);
        *b = partners(*a, total);
        if self.is_distinct && is_pair(*a | *b) {
            *a | *b
        } else {
            Digits::NONE
        }
    }

    /// As `narrow_two`, once for each digit of the first cell.
    fn narrow_three(&self, [a, b, c]: [&mut Digits; 3], total: i32) -> Digits {
        let mut kept = [Digits::NONE; 3];
        let mut required = if self.is_distinct {
            Digits::ALL
        } else {
            Digits::NONE
        };
        for digit in *a {
            let first = Digits::of(digit);
            let rest = total - i32::from(digit.value());
            let taken = if self.is_distinct {
                first | self.half(rest)
            } else {
                Digits::NONE
            };
            let second = (*b - taken) & partners(*c - taken, rest);
            if !second.is_empty() {
                let third = partners(second, rest);
                kept = [kept[0] | first, kept[1] | second, kept[2] | third];
                required &= if is_pair(second | third) {
                    first | second | third
                } else {
                    first
                };
            }
        }
        [*a, *b, *c] = kept;
        required
    }
}

/// Quicker than counting, on a processor that has no instruction for that.
fn is_pair(digits: Digits) -> bool {
    digits.rest().only().is_some()
}

/// The digits that make `total` with one of `digits`: mirroring gives those for 10, and a shift does the rest.
fn partners(digits: Digits, total: i32) -> Digits {
    if (2..=18).contains(&total) {
        Digits::from_bits((u32::from(digits.mirrored().bits()) << total >> 10) as u16)
    } else {
        Digits::NONE
    }
}

/// Keeps the digits that the other cells' lowest and highest leave room for.
fn narrow_bounds(cells: &mut [Digits], total: i32) -> Option<()> {
    /// With this much room, a cell can go from 1 to 9.
    const AMPLE: i32 = 8;
    let spare = total - cells.iter().map(|digits| digits.range().0).sum::<i32>();
    let excess = cells.iter().map(|digits| digits.range().1).sum::<i32>() - total;
    if spare < AMPLE || excess < AMPLE {
        for digits in cells {
            let (low, high) = digits.range();
            *digits &= Digits::between(high - excess, low + spare);
        }
    }
    (spare >= 0 && excess >= 0).then_some(())
}

/// Keeps the digits of combinations that could fit; returns those that all of them use.
fn narrow_combinations(cells: &mut [Digits], total: i32) -> Digits {
    let [once, twice] = tally(cells.iter().copied());

    let mut used = Digits::NONE;
    let mut required = Digits::ALL;
    // A smaller grid needs no table of its own here: its cells lack the higher digits.
    for &combination in combinations(Size::Nine, total, cells.len()) {
        if combination.is_subset(once) && cells.iter().all(|digits| digits.intersects(combination))
        {
            used |= combination;
            required &= combination;
        }
    }

    for digits in cells {
        let only_here = (*digits & required) - twice;
        *digits &= if only_here.is_empty() {
            used
        } else if only_here.rest().is_empty() {
            only_here
        } else {
            Digits::NONE
        };
    }
    required
}
