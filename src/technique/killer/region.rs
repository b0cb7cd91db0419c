//! The sets of houses that the rule of 45 is tried on.

use std::sync::LazyLock;

use crate::grid::{Cell, Cells, House, HouseKind, Houses};
use crate::step::Rating;

/// The top of the expert level: no arithmetic makes a killer extreme.
pub(super) const HARDEST: Rating = Rating(74);

/// Houses whose digits add up to 45 each. No cell lies in more than two of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Region {
    pub houses: Houses,
    pub cells: Cells,
    /// The cells that lie in two of the houses, and so count twice.
    pub twice: Cells,
    /// What its size and shape add to a rating, in tenths.
    strain: u8,
}

impl Region {
    fn new(houses: Houses) -> Self {
        let (mut cells, mut twice) = (Cells::NONE, Cells::NONE);
        for house in houses {
            twice |= cells & house;
            cells |= house;
        }
        let is_mixed = kind_of(houses).is_none();
        let strain = [0, 0, 4, 7, 11, 14][houses.len().min(5)] + if is_mixed { 14 } else { 0 };
        Self {
            houses,
            cells,
            twice,
            strain,
        }
    }

    /// The rating here of a step that rates `tenths` in one house.
    pub fn rating(&self, tenths: u8) -> Rating {
        Rating(tenths + self.strain).min(HARDEST)
    }

    pub fn total(&self) -> i32 {
        45 * self.houses.len() as i32
    }

    /// Runs of rows or columns, groups of boxes that touch, and pairs of those that meet; easiest first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Region>> = LazyLock::new(|| {
            let (rows, columns, boxes) =
                (runs(HouseKind::Row), runs(HouseKind::Column), box_groups());
            let lines = [&rows[..], &columns[..]].concat();
            let mixed = [meeting(&rows, &columns), meeting(&lines, &boxes)].concat();
            let mut all: Vec<_> = [boxes, lines, mixed]
                .into_iter()
                .flatten()
                .map(Region::new)
                .collect();
            all.sort_by_key(|region| region.strain);
            all
        });
        &ALL
    }
}

pub(super) fn kind_of(houses: Houses) -> Option<HouseKind> {
    HouseKind::ALL
        .into_iter()
        .find(|kind| houses.is_subset(kind.houses()))
}

fn runs(kind: HouseKind) -> Vec<Houses> {
    let run = |first, last| {
        (first..=last)
            .map(|number| House::new(kind, number))
            .collect()
    };
    (0..9)
        .flat_map(|first| (first..9).map(move |last| run(first, last)))
        .collect()
}

fn box_groups() -> Vec<Houses> {
    let is_connected = |cells: Cells| {
        cells
            .first()
            .is_some_and(|start| cells.connected_to(start) == cells)
    };
    (1..9)
        .flat_map(|size| Houses::BOXES.subsets(size))
        .filter(|boxes| is_connected(boxes.cells()))
        .collect()
}

/// Unions of one or two houses from each side that cross or lie side by side.
fn meeting(these: &[Houses], those: &[Houses]) -> Vec<Houses> {
    let small = |sets: &[Houses]| {
        sets.iter()
            .copied()
            .filter(|houses| houses.len() <= 2)
            .collect::<Vec<_>>()
    };
    let (mut unions, those) = (Vec::new(), small(those));
    for one in small(these) {
        let reach: Cells = one.cells().iter().map(Cell::neighbors).collect();
        let meets = |other: &&Houses| other.iter().all(|house| reach.intersects(house.cells()));
        unions.extend(those.iter().filter(meets).map(|&other| one | other));
    }
    unions
}
