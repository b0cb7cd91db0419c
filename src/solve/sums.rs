//! The sums that search narrows candidates with: cages, and what the rule of 45 adds to them.

use std::sync::LazyLock;

use crate::grid::{
    Cage, Cell, Cells, Digits, House, HouseKind, Houses, Marks, PerCell, Sum, combinations,
};

/// Hidden sums over more cells than this cost more time than they save.
const LARGEST_LOOSE_SUM: usize = 5;

pub(super) struct Rule {
    cells: [Cell; 9],
    count: u8,
    /// The cells from this place on are subtracted.
    minus_from: u8,
    total: i32,
    /// Its cells all see each other and none is subtracted.
    distinct: bool,
    pub set: Cells,
}

/// At most 128 rules, the small and cheap ones first.
pub(super) fn rules(cages: &[Cage], peers: &PerCell<Cells>) -> Vec<Rule> {
    let mut sums: Vec<Sum> = cages.iter().filter_map(Cage::as_sum).collect();
    let (own, caged) = (
        sums.len(),
        sums.iter().map(|sum| sum.cells).collect::<Cells>(),
    );
    let distinct = |sum: &Sum| {
        sum.minus.is_empty()
            && sum
                .cells
                .iter()
                .all(|cell| (sum.cells - cell).is_subset(peers[cell]))
    };
    for &region in regions() {
        let mut innies = Sum::new(region, 5 * region.len() as i32);
        let mut outies = Sum::new(Cells::NONE, -innies.total);
        let mut least = innies;
        for cage in sums[..own]
            .iter()
            .filter(|cage| cage.cells.intersects(region))
        {
            let (inside, outside) = (cage.cells & region, cage.cells - region);
            (outies.cells, outies.total) = (outies.cells | outside, outies.total + cage.total);
            if outside.is_empty() {
                (innies.cells, innies.total) = (innies.cells - inside, innies.total - cage.total);
            }
            if outside.len() < inside.len() {
                least = Sum {
                    cells: least.cells - inside,
                    minus: least.minus | outside,
                    total: least.total - cage.total,
                };
            }
        }
        for sum in [
            Some(innies),
            region.is_subset(caged).then_some(outies),
            Some(least),
        ]
        .into_iter()
        .flatten()
        {
            let sum = if sum.cells.is_empty() {
                Sum::new(sum.minus, -sum.total)
            } else {
                sum
            };
            let size = (sum.cells | sum.minus).len();
            let useful = if size == 0 {
                sum.total != 0
            } else {
                size <= LARGEST_LOOSE_SUM || (size < 9 && distinct(&sum))
            };
            if useful && sums.len() < 128 && !sums.contains(&sum) {
                sums.push(sum);
            }
        }
    }
    sums.sort_by_key(|sum| (sum.cells | sum.minus).len());
    sums.iter()
        .map(|sum| Rule::new(sum, distinct(sum)))
        .collect()
}

/// Single houses, runs of rows or of columns, and boxes side by side.
fn regions() -> &'static [Cells] {
    static REGIONS: LazyLock<Vec<Cells>> = LazyLock::new(|| {
        let mut regions: Vec<Cells> = Houses::ALL.iter().map(House::cells).collect();
        for kind in [HouseKind::Row, HouseKind::Column] {
            let run = |from: usize, length: usize| {
                (from..from + length)
                    .map(|n| House::new(kind, n))
                    .collect::<Cells>()
            };
            regions.extend(
                (2..=4).flat_map(|length| (0..=9 - length).map(move |from| run(from, length))),
            );
        }
        let block = |n| House::new(HouseKind::Box, n).cells();
        regions.extend(
            (0..9)
                .filter(|n| n % 3 < 2)
                .map(|n| block(n) | block(n + 1)),
        );
        regions.extend((0..6).map(|n| block(n) | block(n + 3)));
        regions
    });
    &REGIONS
}

/// Turns each digit `d` into `10 - d`, so that a subtracted cell can be added instead.
fn mirror(digits: u16) -> u16 {
    digits.reverse_bits() >> 7
}

/// The digits that make `total` with one of `digits`.
fn partners(digits: u16, total: i32) -> u16 {
    if (2..=18).contains(&total) {
        (u32::from(mirror(digits)) << total >> 10) as u16 & 511
    } else {
        0
    }
}

/// What a rule leaves of its open cells.
pub(super) struct Narrowed {
    pub cells: [Cell; 9],
    pub allowed: [u16; 9],
    pub count: usize,
    /// Digits that one of those cells must hold.
    pub required: Digits,
}

impl Rule {
    fn new(sum: &Sum, distinct: bool) -> Self {
        let mut cells = [Cell::from_index(0); 9];
        for (slot, cell) in cells.iter_mut().zip(sum.cells.iter().chain(sum.minus)) {
            *slot = cell;
        }
        let (set, total) = (
            sum.cells | sum.minus,
            sum.total + 10 * sum.minus.len() as i32,
        );
        Self {
            cells,
            count: set.len() as u8,
            minus_from: sum.cells.len() as u8,
            total,
            distinct,
            set,
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells[..usize::from(self.count)]
    }

    /// `None` if the sum cannot be made.
    pub fn narrow(&self, marks: &Marks) -> Option<Narrowed> {
        let mut open = Narrowed {
            cells: self.cells,
            allowed: [0; 9],
            count: 0,
            required: Digits::NONE,
        };
        let (mut total, mut mirrored_from) = (self.total, 0);
        for (place, &cell) in self.cells().iter().enumerate() {
            let added = place < usize::from(self.minus_from);
            let digits = if added {
                marks[cell].bits()
            } else {
                mirror(marks[cell].bits())
            };
            if digits & digits.wrapping_sub(1) == 0 {
                total -= digits.trailing_zeros() as i32 + 1;
            } else {
                (open.cells[open.count], open.allowed[open.count]) = (cell, digits);
                open.count += 1;
                mirrored_from += usize::from(added);
            }
        }
        let allowed = &mut open.allowed[..open.count];
        match allowed {
            [] => return (total == 0).then_some(open),
            [only] => *only &= Digits::between(total, total).bits(),
            [a, b] => {
                let half = if self.distinct && total % 2 == 0 {
                    Digits::between(total / 2, total / 2).bits()
                } else {
                    0
                };
                *a &= partners(*b, total) & !half;
                *b = partners(*a, total);
                if self.distinct && (*a | *b).count_ones() == 2 {
                    open.required = Digits::from_bits(*a | *b);
                }
            }
            [a, b, c] => open.required = narrow_three([a, b, c], total, self.distinct),
            _ => {
                narrow_bounds(allowed, total)?;
                if self.distinct {
                    open.required = narrow_combinations(allowed, total);
                }
            }
        }
        for digits in &mut allowed[mirrored_from..] {
            *digits = mirror(*digits);
        }
        (!allowed.contains(&0)).then_some(open)
    }
}

/// Keeps exactly the digits that are part of some way to make `total`; returns those that every way uses.
fn narrow_three([a, b, c]: [&mut u16; 3], total: i32, distinct: bool) -> Digits {
    let (mut kept, mut required) = ([0; 3], if distinct { 511 } else { 0 });
    for digit in Digits::from_bits(*a) {
        let (bit, rest) = (Digits::of(digit).bits(), total - i32::from(digit.value()));
        let half = if rest % 2 == 0 {
            Digits::between(rest / 2, rest / 2).bits()
        } else {
            0
        };
        let free = if distinct { !(bit | half) } else { !0 };
        let second = *b & free & partners(*c & free, rest);
        if second != 0 {
            let third = partners(second, rest);
            kept = [kept[0] | bit, kept[1] | second, kept[2] | third];
            required &= if (second | third).count_ones() == 2 {
                bit | second | third
            } else {
                bit
            };
        }
    }
    [*a, *b, *c] = kept;
    Digits::from_bits(required)
}

fn narrow_bounds(cells: &mut [u16], total: i32) -> Option<()> {
    let (low, high) = (
        |digits: u16| digits.trailing_zeros() as i32 + 1,
        |digits: u16| 16 - digits.leading_zeros() as i32,
    );
    let spare = total - cells.iter().map(|&digits| low(digits)).sum::<i32>();
    let excess = cells.iter().map(|&digits| high(digits)).sum::<i32>() - total;
    if spare < 8 || excess < 8 {
        for digits in cells {
            *digits &= Digits::between(high(*digits) - excess, low(*digits) + spare).bits();
        }
    }
    (spare >= 0 && excess >= 0).then_some(())
}

/// Keeps the digits of combinations that could fit; returns those that all of them use.
fn narrow_combinations(cells: &mut [u16], total: i32) -> Digits {
    let (once, twice) = cells.iter().fold((0, 0), |(once, twice), digits| {
        (once | digits, twice | once & digits)
    });
    let (mut used, mut required) = (0, 511);
    for combination in combinations(total, cells.len())
        .iter()
        .map(|digits| digits.bits())
    {
        if combination & !once == 0 && cells.iter().all(|digits| digits & combination != 0) {
            (used, required) = (used | combination, required & combination);
        }
    }
    for digits in cells {
        let only_here = *digits & required & !twice;
        *digits &= if only_here == 0 {
            used
        } else if only_here.is_power_of_two() {
            only_here
        } else {
            0
        };
    }
    Digits::from_bits(required)
}
