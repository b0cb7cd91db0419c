//! The rule of 45: take cages away from a region, and the cells left over have a known total.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::group::Groups;
use super::region::Region;
use crate::grid::{Cells, Sum};
use crate::step::Rating;
use crate::technique::{Analysis, Derived, Flow, GO_ON, Sink};

/// No leftover of more cells than this is looked at.
const MOST_CELLS: usize = 6;

/// Visits the leftovers that the sink could use, small ones first. `scale` has the ratings for two cells, three cells
/// and so on, before their region's strain.
pub(super) fn each_leftover(
    scale: &[u8],
    position: &Analysis,
    sink: &mut Sink,
    mut visit: impl FnMut(Leftover, Rating, &mut Sink) -> Flow,
) -> Flow {
    let ledger = position.get::<Ledger>();
    for (size, &tenths) in (2..=MOST_CELLS).zip(scale) {
        if !sink.could_use(Rating(tenths)) {
            break;
        }
        if ledger.by_size[size - 1].get().is_none() {
            sink.spend(40_000 * size as u64)?;
        }
        for &leftover in ledger.of_size(size) {
            let rating = leftover.region.rating(tenths);
            if !sink.could_use(rating) {
                break;
            }
            sink.spend(50)?;
            visit(leftover, rating, sink)?;
        }
    }
    GO_ON
}

/// What the rule of 45 needs to know about a position.
pub(super) struct Ledger {
    /// The empty cells of each unfinished cage, and what they make.
    cages: Vec<Sum>,
    /// Empty cells that are in no cage with a sum.
    loose: Cells,
    /// What the empty cells of each house make.
    house_left: [i32; 27],
    by_size: [OnceCell<Vec<Leftover>>; MOST_CELLS],
}

impl Derived for Ledger {
    fn derive(position: &Analysis) -> Self {
        let groups = position.get::<Groups>();
        let printed = groups.0.iter().filter(|group| group.cage.is_some());
        let cages: Vec<_> = printed
            .map(|group| Sum::new(group.open, group.left))
            .collect();
        let loose = position.empty() - cages.iter().map(|cage| cage.cells).collect::<Cells>();
        let mut house_left = [45; 27];
        for placed in position.values().placements() {
            for house in placed.cell.houses() {
                house_left[house.index()] -= i32::from(placed.digit.value());
            }
        }
        Self {
            cages,
            loose,
            house_left,
            by_size: Default::default(),
        }
    }
}

impl Ledger {
    /// Every leftover of `size` cells, each from the easiest region that gives it, and in that order.
    pub fn of_size(&self, size: usize) -> &[Leftover] {
        self.by_size[size - 1].get_or_init(|| {
            let (mut all, mut seen) = (Vec::new(), HashSet::new());
            Region::all()
                .iter()
                .for_each(|region| self.gather(region, size, &mut all));
            all.retain(|leftover| {
                seen.insert((leftover.cells(), leftover.innies.min(leftover.outies())))
            });
            all
        })
    }

    /// Adds the leftovers of `region` that have `size` cells to `found`.
    pub fn gather(&self, region: &'static Region, size: usize, found: &mut Vec<Leftover>) {
        if self.loose.intersects(region.twice) {
            return;
        }
        let mut start = Leftover {
            region,
            counted: Cells::NONE,
            innies: self.loose & region.cells,
            total: 0,
        };
        let (mut straddlers, mut count) = ([&NO_CAGE; MOST_CELLS], 0);
        for cage in self
            .cages
            .iter()
            .filter(|cage| cage.cells.intersects(region.cells))
        {
            if cage.cells.is_subset(region.cells) || cage.cells.intersects(region.twice) {
                start = start.counting(cage);
            } else if count < size {
                straddlers[count] = cage;
                count += 1;
            } else {
                return;
            }
        }
        start.total += region
            .houses
            .iter()
            .map(|house| self.house_left[house.index()])
            .sum::<i32>();
        start.settle(&straddlers[..count], size, found);
    }
}

const NO_CAGE: Sum = Sum::new(Cells::NONE, 0);

/// The empty cells by which some cages differ from a region: the innies, less the outies, make `total`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leftover {
    pub region: &'static Region,
    /// The empty cells of the cages taken away.
    pub counted: Cells,
    pub innies: Cells,
    pub total: i32,
}

impl Leftover {
    fn counting(self, cage: &Sum) -> Self {
        let innies = self.innies | (cage.cells & self.region.twice);
        Self {
            counted: self.counted | cage.cells,
            innies,
            total: self.total - cage.total,
            ..self
        }
    }

    /// Each cage that crosses the border is either counted, and gives outies, or not, and gives innies.
    fn settle(self, straddlers: &[&Sum], size: usize, found: &mut Vec<Self>) {
        let least = self.cells().len() + straddlers.len();
        match straddlers.split_first() {
            Some((cage, rest)) if least <= size => {
                Self {
                    innies: self.innies | (cage.cells & self.region.cells),
                    ..self
                }
                .settle(rest, size, found);
                self.counting(cage).settle(rest, size, found);
            }
            None if least == size => found.push(self),
            _ => {}
        }
    }

    pub fn outies(&self) -> Cells {
        self.counted - self.region.cells
    }

    pub fn cells(&self) -> Cells {
        self.innies | self.outies()
    }

    /// The leftover as a sum, turned so that it has cells to add and, if it can be, a total above zero.
    pub fn sum(&self) -> Sum {
        let (innies, outies) = (self.innies, self.outies());
        if innies.is_empty() || (!outies.is_empty() && self.total < 0) {
            Sum {
                cells: outies,
                minus: innies,
                total: -self.total,
            }
        } else {
            Sum {
                cells: innies,
                minus: outies,
                total: self.total,
            }
        }
    }
}
