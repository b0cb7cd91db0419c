//! The rule of 45: take cages away from a region, and the cells left over have a known total.
//!
//! ```text
//! row 1   | a a a | b b b | c c d |     45 - a - b - c = the innie r1c9
//! row 2   |       |       |   d d |     a + b + c + d - 45 = the outies r2c8 and r2c9
//! ```
//!
//! A cage inside the region is always taken away. One that crosses its border either is, and gives outies, or is not,
//! and gives innies.

use super::region::Region;
use super::terms::Sum;
use crate::grid::{Cells, House, Values};
use crate::rules::Rules;

/// What is left of a region once some cages are taken away. The innies are its cells that those cages do not cover, and
/// the outies are the cages' cells outside it. The innies less the outies make `total`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leftover {
    pub region: Region,
    /// The cells of the cages taken away.
    pub counted: Cells,
    pub innies: Cells,
    pub total: i32,
}

impl Leftover {
    pub fn outies(&self) -> Cells {
        self.counted - self.region.cells
    }

    pub fn cells(&self) -> Cells {
        self.innies | self.outies()
    }

    /// The sum of its cells, as a reader is shown it.
    pub fn sum(&self) -> Sum {
        self.innies_less_outies().positive()
    }

    pub fn innies_less_outies(&self) -> Sum {
        Sum {
            cells: self.innies,
            minus: self.outies(),
            total: self.total,
        }
    }

    /// The same leftover without its filled cells.
    pub fn open_part(&self, values: &Values) -> Self {
        let open = self.innies_less_outies().open_part(values);
        Self {
            region: self.region,
            counted: self.counted.filter(|cell| values[cell].is_none()),
            innies: open.cells,
            total: open.total,
        }
    }

    /// Takes a cage away. Its cells that the region counts twice stay as innies.
    fn count(&mut self, cage: &Sum) {
        self.counted |= cage.cells;
        self.innies |= cage.cells & self.region.twice;
        self.total -= cage.total;
    }

    /// Leaves a cage that crosses the border where it is.
    fn leave(&mut self, cage: &Sum) {
        self.innies |= cage.cells & self.region.cells;
    }

    /// Tries each of the `crossing` cages both taken away and left. Adds to `found` each choice that leaves over exactly
    /// `more` of their cells.
    fn try_each_choice(self, crossing: &[CrossingCage], more: usize, found: &mut Vec<Self>) {
        let Some((first, rest)) = crossing.split_first() else {
            found.extend((more == 0).then_some(self));
            return;
        };
        let least: usize = rest.iter().map(|next| next.inside.min(next.outside)).sum();
        if first.inside + least <= more {
            let mut left = self;
            left.leave(first.cage);
            left.try_each_choice(rest, more - first.inside, found);
        }
        if first.outside + least <= more {
            let mut counted = self;
            counted.count(first.cage);
            counted.try_each_choice(rest, more - first.outside, found);
        }
    }
}

/// A cage that crosses a region's border, with the number of its cells on either side.
struct CrossingCage<'a> {
    cage: &'a Sum,
    inside: usize,
    outside: usize,
}

/// What cages and houses still have to make, once some digits are placed.
pub(crate) struct RegionTotals {
    /// The empty cells of each unfinished cage, and what they make.
    cages: Vec<Sum>,
    /// Empty cells that are in no cage with a sum.
    uncaged: Cells,
    /// What the empty cells of each house make.
    house_left: [i32; House::COUNT],
}

impl RegionTotals {
    pub fn new(rules: &Rules, values: &Values) -> Self {
        let open = rules.sums().iter().map(|sum| sum.open_part(values));
        let cages: Vec<_> = open.filter(|cage| !cage.cells.is_empty()).collect();
        let mut uncaged =
            rules.all_cells() - cages.iter().map(|cage| cage.cells).collect::<Cells>();
        let mut house_left = [rules.size().total(); House::COUNT];
        for placed in values.placements() {
            uncaged.remove(placed.cell);
            for house in rules.houses_of(placed.cell) {
                house_left[house.index()] -= i32::from(placed.digit.value());
            }
        }
        Self {
            cages,
            uncaged,
            house_left,
        }
    }

    /// The region before any cage is taken away or left.
    fn start(&self, region: &Region) -> Leftover {
        let totals = region
            .houses
            .iter()
            .map(|house| self.house_left[house.index()]);
        Leftover {
            region: *region,
            counted: Cells::NONE,
            innies: self.uncaged & region.cells,
            total: totals.sum(),
        }
    }

    fn cages_in(&self, region: &Region) -> impl Iterator<Item = &Sum> {
        self.cages
            .iter()
            .filter(|cage| cage.cells.intersects(region.cells))
    }

    /// Every leftover of `size` cells, those of the easiest regions first.
    pub fn leftovers(&self, rules: &Rules, size: usize) -> Vec<Leftover> {
        let mut found = Vec::new();
        let mut crossing = Vec::new();
        // Each cage that crosses the border leaves a cell at least.
        for region in rules.regions_cutting(&self.cages, size) {
            if !self.can_balance(region) {
                continue;
            }
            let mut start = self.start(region);
            crossing.clear();
            for cage in self.cages_in(region) {
                if cage.cells.is_subset(region.cells) || cage.cells.intersects(region.twice) {
                    start.count(cage);
                } else {
                    crossing.push(CrossingCage {
                        cage,
                        inside: (cage.cells & region.cells).len(),
                        outside: (cage.cells - region.cells).len(),
                    });
                }
            }
            if let Some(more) = size.checked_sub(start.cells().len()) {
                start.try_each_choice(&crossing, more, &mut found);
            }
        }
        found
    }

    /// Can the cells that a region counts twice all be taken away once, with their cages?
    pub fn can_balance(&self, region: &Region) -> bool {
        !self.uncaged.intersects(region.twice)
    }

    /// For a region that it [can balance](Self::can_balance): its innies, its outies, and the mix with the fewest `open` cells.
    pub fn common_forms(&self, region: &Region, open: Cells) -> [Leftover; 3] {
        let mut innies = self.start(region);
        let mut outies = innies;
        let mut fewest = innies;
        for cage in self.cages_in(region) {
            outies.count(cage);
            let outside = cage.cells - region.cells;
            if outside.is_empty() || cage.cells.intersects(region.twice) {
                innies.count(cage);
                fewest.count(cage);
                continue;
            }
            innies.leave(cage);
            if (outside & open).len() < (cage.cells & region.cells & open).len() {
                fewest.count(cage);
            } else {
                fewest.leave(cage);
            }
        }
        [innies, outies, fewest]
    }
}
