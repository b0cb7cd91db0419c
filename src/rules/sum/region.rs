//! A set of houses that the rule of 45 is tried on.

use super::terms::Sum;
use crate::grid::{Cells, Houses, PerCell};

/// The rule of 45 is not tried where it would leave more cells than this.
pub(crate) const LARGEST_LEFTOVER: usize = 6;

/// Houses whose digits add up to 45 each. No cell lies in more than two of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    pub houses: Houses,
    pub cells: Cells,
    /// The cells that lie in two of the houses, and so count twice.
    pub twice: Cells,
    /// How much harder than a single house its size and shape make it, in tenths of a rating.
    pub extra_rating: u8,
}

/// The regions of one layout of houses.
pub(in crate::rules) struct Regions {
    pub all: Vec<RegionGroup>,
    pub simple: Vec<Region>,
}

/// Up to 64 regions, each a bit of a word, so that they can be tested together. There are over a thousand regions, and
/// few of them leave a small sum.
pub(in crate::rules) struct RegionGroup {
    regions: Vec<Region>,
    /// For each cell, the regions that hold it.
    holders: PerCell<u64>,
}

impl RegionGroup {
    pub const SIZE: usize = u64::BITS as usize;

    pub fn new(regions: &[Region]) -> Self {
        let mut holders = PerCell::default();
        for (place, region) in regions.iter().enumerate() {
            for cell in region.cells {
                holders[cell] |= 1 << place;
            }
        }
        Self {
            regions: regions.to_vec(),
            holders,
        }
    }

    /// Its regions whose border cuts no more than `most` of `cages`.
    pub fn cutting(&self, cages: &[Sum], most: usize) -> impl Iterator<Item = &Region> {
        // At `n`, the regions that cut `n` cages or more.
        let mut cuts = [0; LARGEST_LEFTOVER + 2];
        cuts[0] = u64::MAX;
        for cage in cages {
            let holders = cage.cells.iter().map(|cell| self.holders[cell]);
            let (any, all) = holders.fold((0, u64::MAX), |(any, all), of| (any | of, all & of));
            for count in (0..=most).rev() {
                cuts[count + 1] |= cuts[count] & any & !all;
            }
        }
        let mut few = !cuts[most + 1];
        std::iter::from_fn(move || {
            let place = (few != 0).then(|| few.trailing_zeros())?;
            few &= few - 1;
            self.regions.get(place as usize)
        })
    }
}
