//! Lists the regions that the rule of 45 is worth trying on.

use super::region::{Region, RegionGroup, Regions};
use super::terms::Sum;
use crate::grid::{HouseKind, Houses};
use crate::rules::Rules;

/// In tenths: what a region adds to a step's rating, by its number of houses.
const EXTRA_RATING: [u8; 6] = [0, 0, 4, 7, 11, 14];
/// What it adds if its houses are of different kinds.
const MIXED_EXTRA_RATING: u8 = 14;
/// The most houses on either side of a mixed region.
const MOST_MIXED: usize = 2;

/// The most lines, and the most boxes, of a simple region.
const MOST_SIMPLE_LINES: usize = 5;
const MOST_SIMPLE_BOXES: usize = 4;

impl Rules {
    /// Runs of rows or columns, groups of boxes that touch, and pairs of those that meet, easiest first: those whose
    /// border cuts no more than `most` of `cages`.
    pub(super) fn regions_cutting(
        &self,
        cages: &[Sum],
        most: usize,
    ) -> impl Iterator<Item = &Region> {
        let groups = self.regions().all.iter();
        groups.flat_map(move |group| group.cutting(cages, most))
    }

    /// The few that are cheap enough to try in a search: up to five houses of one kind, smallest first.
    pub fn simple_regions(&self) -> &[Region] {
        &self.regions().simple
    }

    fn regions(&self) -> &Regions {
        // Nearly every killer has the classic houses, so they share one list.
        let classic = Self::classic();
        let owner = if self.houses == classic.houses {
            classic
        } else {
            self
        };
        owner.regions.get_or_init(|| owner.list_regions())
    }

    fn list_regions(&self) -> Regions {
        let rows = self.runs(HouseKind::Row);
        let columns = self.runs(HouseKind::Column);
        let lines = [&rows[..], &columns[..]].concat();
        let boxes = self.box_groups();
        let added = (self.houses & Houses::ADDED)
            .iter()
            .map(Houses::of)
            .collect();
        let mixed = [
            self.unions_that_meet(&rows, &columns),
            self.unions_that_meet(&lines, &boxes),
        ]
        .concat();

        let sets = [boxes, lines, added, mixed].into_iter().flatten();
        let mut all: Vec<_> = sets.map(|houses| self.region(houses)).collect();
        all.sort_by_key(|region| region.extra_rating);

        let mut simple = all.clone();
        simple.retain(|region| is_simple(region.houses));
        simple.sort_by_key(|region| (region.houses.len(), region.houses));
        let all = all
            .chunks(RegionGroup::SIZE)
            .map(RegionGroup::new)
            .collect();
        Regions { all, simple }
    }

    pub fn region(&self, houses: Houses) -> Region {
        let mixing = if houses.kind().is_some() {
            0
        } else {
            MIXED_EXTRA_RATING
        };
        Region {
            houses,
            cells: self.cells(houses),
            twice: self.overlap(houses),
            extra_rating: EXTRA_RATING[houses.len().min(EXTRA_RATING.len() - 1)] + mixing,
        }
    }

    /// Every set of neighboring rows, or columns.
    pub fn runs(&self, kind: HouseKind) -> Vec<Houses> {
        let lines = self.houses & kind.houses();
        let mut runs = Vec::new();
        for first in lines {
            let mut run = Houses::NONE;
            for last in lines.after(first) | first {
                run.insert(last);
                runs.push(run);
            }
        }
        runs
    }

    fn box_groups(&self) -> Vec<Houses> {
        let boxes = self.boxes();
        let groups = (1..boxes.len()).flat_map(|count| boxes.subsets(count));
        // A jigsaw's region may itself be in pieces.
        groups
            .filter(|&group| group.len() == 1 || self.cells(group).is_connected())
            .collect()
    }

    /// Unions of a small set from each side, where they cross or lie side by side.
    fn unions_that_meet(&self, these: &[Houses], those: &[Houses]) -> Vec<Houses> {
        let is_small = |houses: &&Houses| houses.len() <= MOST_MIXED;
        let mut unions = Vec::new();
        for &one in these.iter().filter(is_small) {
            let near = self.houses_across(self.cells(one).neighbors());
            let others = those
                .iter()
                .filter(is_small)
                .filter(|other| other.is_subset(near));
            unions.extend(others.map(|&other| one | other));
        }
        unions
    }
}

fn is_simple(houses: Houses) -> bool {
    let most = if houses.is_subset(Houses::LINES) {
        MOST_SIMPLE_LINES
    } else {
        MOST_SIMPLE_BOXES
    };
    houses.kind().is_some() && houses.len() <= most
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Cells;

    #[test]
    fn regions_are_picked_by_the_cages_that_their_borders_cut() {
        let rules = Rules::classic();
        let cages = ["r1c1 r2c1", "r3c3 r3c4 r4c4", "r5c6 r5c7", "r8c8 r9c8 r9c9"];
        let cages = cages.map(|cells| Sum::new(Cells::parse(cells).unwrap(), 10));
        let cuts = |region: &&Region| {
            let is_cut = |cage: &&Sum| {
                cage.cells.intersects(region.cells) && !cage.cells.is_subset(region.cells)
            };
            cages.iter().filter(is_cut).count()
        };
        for most in 0..cages.len() {
            let all = rules.regions_cutting(&[], 0);
            let expected: Vec<_> = all
                .filter(|region| cuts(region) <= most)
                .map(|region| region.houses)
                .collect();
            let picked: Vec<_> = rules
                .regions_cutting(&cages, most)
                .map(|region| region.houses)
                .collect();
            assert!(!picked.is_empty());
            assert_eq!(picked, expected);
        }
    }
}
