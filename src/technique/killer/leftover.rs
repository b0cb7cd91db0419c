//! The rule of 45: take cages away from a region, and the cells left over have a known total.

use std::ops::ControlFlow;

use super::arithmetic::{added, less};
use super::group::Groups;
use super::region::Region;
use crate::grid::{Cage, Cells, Houses, Position, Sum, words};
use crate::step::{Fact, Role, Story};
use crate::technique::{Analysis, Derived, Sink};

/// What the rule of 45 needs to know about a position.
pub(super) struct Ledger {
    /// The empty cells of each unfinished cage, and what they make.
    cages: Vec<Sum>,
    /// Empty cells that are in no cage with a sum.
    loose: Cells,
    /// What the empty cells of each house make.
    house_left: [i32; 27],
}

impl Derived for Ledger {
    fn derive(position: &Analysis) -> Self {
        let groups = position.get::<Groups>();
        let printed = groups.0.iter().filter(|group| group.cage.is_some());
        let cages: Vec<_> = printed.map(|group| Sum::new(group.open, group.left)).collect();
        let loose = position.empty() - cages.iter().map(|cage| cage.cells).collect::<Cells>();
        let mut house_left = [45; 27];
        for placed in position.values().placements() {
            for house in placed.cell.houses() {
                house_left[house.index()] -= i32::from(placed.digit.value());
            }
        }
        Self { cages, loose, house_left }
    }
}

/// No leftover of more cells than this is looked at.
pub(super) const MOST_CELLS: usize = 7;

impl Ledger {
    /// The leftovers of `region` that have one to `most` cells.
    pub fn leftovers(&self, region: &'static Region, most: usize, sink: &mut Sink) -> ControlFlow<(), Vec<Leftover>> {
        let found = self.work_out(region, most);
        sink.spend(60 + 100 * found.len() as u64)?;
        ControlFlow::Continue(found)
    }

    fn work_out(&self, region: &'static Region, most: usize) -> Vec<Leftover> {
        if self.loose.intersects(region.twice) {
            return Vec::new();
        }
        let total = region.houses.iter().map(|house| self.house_left[house.index()]).sum();
        let mut start = Leftover { region, counted: Cells::NONE, innies: self.loose & region.cells, total };
        let (mut straddlers, mut count) = ([Sum::new(Cells::NONE, 0); MOST_CELLS], 0);
        for &cage in self.cages.iter().filter(|cage| cage.cells.intersects(region.cells)) {
            if cage.cells.is_subset(region.cells) || cage.cells.intersects(region.twice) {
                start = start.counting(cage);
            } else if count < most.min(MOST_CELLS) {
                straddlers[count] = cage;
                count += 1;
            } else {
                return Vec::new();
            }
        }
        let mut found = Vec::new();
        start.settle(&straddlers[..count], most, &mut found);
        found
    }
}

/// The empty cells by which some cages differ from a region: the innies, less the outies, make `total`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leftover {
    pub region: &'static Region,
    /// The empty cells of the cages taken away.
    counted: Cells,
    pub innies: Cells,
    pub total: i32,
}

impl Leftover {
    fn counting(self, cage: Sum) -> Self {
        let innies = self.innies | (cage.cells & self.region.twice);
        Self { counted: self.counted | cage.cells, innies, total: self.total - cage.total, ..self }
    }

    /// Each cage that crosses the border is either counted, and gives outies, or not, and gives innies.
    fn settle(self, straddlers: &[Sum], most: usize, found: &mut Vec<Self>) {
        match straddlers.split_first() {
            _ if self.cells().len() + straddlers.len() > most => {}
            Some((&cage, rest)) => {
                Self { innies: self.innies | (cage.cells & self.region.cells), ..self }.settle(rest, most, found);
                self.counting(cage).settle(rest, most, found);
            }
            None if self.cells().is_empty() => {}
            None => found.push(self),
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
            Sum { cells: outies, minus: innies, total: -self.total }
        } else {
            Sum { cells: innies, minus: outies, total: self.total }
        }
    }

    /// The cages that a reader adds up: those counted, and the finished ones that lie inside.
    fn cages(&self, position: &Position) -> Vec<Sum> {
        let is_finished = |cage: &Sum| {
            cage.cells.is_subset(self.region.cells - position.empty())
                && position.values().sum_of(cage.cells) == cage.total
        };
        let cages = position.cages().iter().filter_map(Cage::as_sum);
        cages.filter(|cage| cage.cells.intersects(self.counted) || is_finished(cage)).collect()
    }

    pub fn basis(&self, position: &Position) -> Vec<Fact> {
        let houses = self.region.houses.iter().map(|house| Sum::new(house.cells(), 45));
        houses.chain(self.cages(position)).map(Fact::Sum).collect()
    }

    pub fn nudge(&self, story: &mut Story) {
        let houses = self.region.houses;
        let text = format!("Use the rule of 45 on {}: compare the total with the cages.", Role::Focus.cue(houses));
        story.nudge(text).paint(houses, Role::Focus);
    }

    /// Adds the frames that work out [`Leftover::sum`]. They end with its cells in [`Role::Base`],
    /// and those that it subtracts in [`Role::Fin`].
    pub fn tell(&self, position: &Position, story: &mut Story) {
        let Region { houses, cells, twice, .. } = *self.region;
        story.frame(opening(houses, twice)).paint(cells, Role::Focus).paint(twice, Role::Fin);

        let cages = self.cages(position);
        let caged: Cells = cages.iter().map(|cage| cage.cells).collect();
        let in_cages: i32 = cages.iter().map(|cage| cage.total).sum();
        let them = words::agree(houses.len(), "it", "them");
        if !cages.is_empty() {
            let place = match () {
                () if caged.is_subset(cells) => format!("inside {them}"),
                () if cells.is_subset(caged) => format!("covering {them}"),
                () => format!("in or partly in {them}"),
            };
            let named =
                format!("{} {} {place}", words::number(cages.len()), words::agree(cages.len(), "cage", "cages"));
            let (make, sums) = (words::agree(cages.len(), "makes", "make"), cages.iter().map(|cage| cage.total));
            let text = match caged.is_subset(cells) || cells.is_subset(caged) {
                true => format!("The {} {make} {}.", Role::Focus.cue(named), added(sums)),
                false => format!("Take {}: {}.", Role::Focus.cue(named), added(sums)),
            };
            story.frame(text).clear().paint(caged, Role::Focus);
        }

        let digits = |cells: Cells| cells.iter().filter_map(|cell| position.value(cell)).map(|d| i32::from(d.value()));
        let (missed, missed_again) = ((cells - caged) - position.empty(), twice - position.empty());
        let (inside, beyond) = (digits(missed).chain(digits(missed_again)), (caged - cells) - position.empty());
        if !(missed | missed_again).is_empty() {
            let named = Role::Evidence.cue(format_args!("Placed digits still to count in {houses}"));
            story.frame(format!("{named}: {}.", added(inside.clone()))).paint(missed | missed_again, Role::Evidence);
        }
        if !beyond.is_empty() {
            let named = Role::Evidence.cue(format_args!("Placed digits of these cages outside {houses}"));
            story.frame(format!("{named} do not count: {}.", added(digits(beyond)))).paint(beyond, Role::Evidence);
        }

        let (inside, beyond): (i32, i32) = (inside.sum(), digits(beyond).sum());
        let sum = self.sum();
        let working = match sum.cells == self.innies {
            true => less(self.region.total(), [in_cages, inside, -beyond]),
            false => less(in_cages, [-inside, beyond, self.region.total()]),
        };
        self.close(&working, story);
    }

    fn close(&self, working: &str, story: &mut Story) {
        let (sum, houses) = (self.sum(), self.region.houses);
        let role = |cells: Cells| if cells == sum.cells { Role::Base } else { Role::Fin };
        let (innies, outies) = (self.innies, self.outies());
        let are = |cells: Cells| words::agree(cells.len(), "is", "are");
        let stick = words::agree(outies.len(), "sticks", "stick");
        let left_in = format!("{} {} left over inside", role(innies).cue(innies), are(innies));
        let stick_out = format!("{} {stick} out", role(outies).cue(outies));
        let so = format!("so {} {working}", words::agree(sum.cells.len(), "it is", "they make"));
        let text = match () {
            () if outies.is_empty() => format!("Only {left_in} {houses}, {so}."),
            () if innies.is_empty() => format!("Only {stick_out} of {houses}, {so}."),
            () => format!("{left_in} {houses}, and {stick_out}."),
        };
        story.frame(text).paint(sum.cells, Role::Base).paint(sum.minus, Role::Fin);
        if !sum.minus.is_empty() {
            let (more, fewer) = (words::join(sum.cells, " + "), words::join(sum.minus, " + "));
            let (more, fewer) = (Role::Base.tint(more), Role::Fin.tint(fewer));
            story.frame(match sum.total {
                0 => format!("The totals differ by {working}, so {more} equals {fewer}."),
                gap => format!("The totals differ by {working}, so {more} is {gap} more than {fewer}."),
            });
        }
    }
}

fn opening(houses: Houses, twice: Cells) -> String {
    let (named, count) = (Role::Focus.cue(houses), houses.len());
    if count == 1 {
        return format!("{named} holds 1 to 9, which add up to 45.");
    }
    let total = format!("{named} each hold 1 to 9, so they add up to {count} x 45 = {}.", 45 * count);
    if twice.is_empty() { total } else { format!("{total} That counts {} twice.", Role::Fin.cue(twice)) }
}
