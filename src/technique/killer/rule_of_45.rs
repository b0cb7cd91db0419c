//! How a leftover is explained: the houses' total, the cages', the digits placed, and what remains.

use super::group::total_of;
use super::leftover::Leftover;
use super::prose::{added, less, span_of};
use super::region::{Region, kind_of};
use crate::grid::{Cells, Position, Sum, words};
use crate::step::{Fact, Role, Story};

impl Leftover {
    pub fn basis(&self, position: &Position) -> Vec<Fact> {
        let houses = self
            .region
            .houses
            .iter()
            .map(|house| Sum::new(house.cells(), 45));
        houses.chain(self.cages(position)).map(Fact::Sum).collect()
    }

    pub fn nudge(&self, story: &mut Story) {
        let named = Role::Focus.cue(span_of(self.region.houses));
        let text = format!(
            "Use the rule of 45 on {named}: compare what the digits there must make with the cages."
        );
        story.nudge(text).paint(self.region.cells, Role::Focus);
    }

    /// Adds the frames that work out [`Leftover::sum`]. They end with its cells in [`Role::Base`],
    /// and those that it subtracts in [`Role::Fin`].
    pub fn tell(&self, position: &Position, story: &mut Story) {
        self.tell_houses(story);
        let cages = self.cages(position);
        let caged: Cells = cages.iter().map(|cage| cage.cells).collect();
        let printed = self.tell_cages(&cages, caged, story);
        let in_cages = printed - self.tell_beyond(position, caged, printed, story);
        let placed = self.tell_placed(position, caged, story);
        let working = match self.sum().cells == self.innies {
            true => less(self.region.total(), [in_cages, placed]),
            false => less(in_cages, [-placed, self.region.total()]),
        };
        self.tell_rest(&working, story);
    }

    /// The cages that a reader adds up: those counted, and the finished ones that lie inside.
    fn cages(&self, position: &Position) -> Vec<Sum> {
        let is_finished = |cage: &Sum| {
            cage.cells.is_subset(self.region.cells - position.empty())
                && position.values().sum_of(cage.cells) == cage.total
        };
        let cages = position.cages().iter().copied().filter_map(total_of);
        cages
            .filter(|cage| cage.cells.intersects(self.counted) || is_finished(cage))
            .collect()
    }

    /// "row 3", or a shorter way to say several houses once they have been named.
    fn again(&self) -> String {
        match self.region.houses.len() {
            1 => self.region.houses.to_string(),
            _ => format!(
                "these {}",
                kind_of(self.region.houses).map_or("houses", |kind| kind.noun(2))
            ),
        }
    }

    fn tell_houses(&self, story: &mut Story) {
        let Region {
            houses,
            cells,
            twice,
            ..
        } = *self.region;
        let (named, count) = (Role::Focus.cue(span_of(houses)), houses.len());
        let mut text = match count {
            1 => format!("{named} holds 1 to 9, which add up to 45."),
            _ => format!(
                "{named} each hold 1 to 9, so they add up to {count} x 45 = {}.",
                self.region.total()
            ),
        };
        if !twice.is_empty() {
            text += &format!(
                " That counts {} twice, where they cross.",
                Role::Fin.cue(twice)
            );
        }
        story
            .frame(text)
            .paint(cells, Role::Focus)
            .paint(twice, Role::Fin);
    }

    /// Returns the cages' total.
    fn tell_cages(&self, cages: &[Sum], caged: Cells, story: &mut Story) -> i32 {
        let (cells, there, sums) = (
            self.region.cells,
            self.again(),
            cages.iter().map(|cage| cage.total),
        );
        let count = format!(
            "{} {}",
            words::number(cages.len()),
            words::agree(cages.len(), "cage", "cages")
        );
        let (named, make) = (
            Role::Focus.cue(count),
            words::agree(cages.len(), "makes", "make"),
        );
        let text = if caged.is_subset(cells) {
            format!("The {named} inside {there} {make} {}.", added(sums.clone()))
        } else if cells.is_subset(caged) {
            format!(
                "The {named} covering {there} {make} {}.",
                added(sums.clone())
            )
        } else {
            format!(
                "{named} covering part of {there} {make} {}.",
                added(sums.clone())
            )
        };
        if !cages.is_empty() {
            story.frame(text).clear().paint(caged, Role::Focus);
        }
        sums.sum()
    }

    /// Returns the total of the placed digits that the cages hold outside the region.
    fn tell_beyond(
        &self,
        position: &Position,
        caged: Cells,
        printed: i32,
        story: &mut Story,
    ) -> i32 {
        let beyond = caged - self.region.cells - position.empty();
        if !beyond.is_empty() {
            let (them, rest) = (
                words::agree(beyond.len(), "it", "them"),
                less(printed, digits(position, beyond)),
            );
            let text = format!(
                "That includes {} outside {}. Without {them}: {rest}.",
                placed(beyond),
                self.again()
            );
            story.frame(text).paint(beyond, Role::Evidence);
        }
        digits(position, beyond).sum()
    }

    /// Returns the total of the placed digits that the houses count and the cages do not.
    fn tell_placed(&self, position: &Position, caged: Cells, story: &mut Story) -> i32 {
        let [missed, twice] =
            [self.region.cells - caged, self.region.twice].map(|cells| cells - position.empty());
        let elsewhere = format!(
            "{} {}",
            if caged.is_empty() {
                "in"
            } else {
                "elsewhere in"
            },
            self.again()
        );
        for (cells, place) in [
            (missed, &*elsewhere),
            (twice, "at the crossing, counted a second time,"),
        ] {
            if !cells.is_empty() {
                let (add, total) = (
                    words::agree(cells.len(), "adds", "add"),
                    added(digits(position, cells)),
                );
                story
                    .frame(format!("{} {place} {add} {total}.", placed(cells)))
                    .paint(cells, Role::Evidence);
            }
        }
        digits(position, missed)
            .chain(digits(position, twice))
            .sum()
    }

    fn tell_rest(&self, working: &str, story: &mut Story) {
        let (sum, there, innies, outies) = (self.sum(), self.again(), self.innies, self.outies());
        let named = |cells: Cells| {
            if cells == sum.cells {
                Role::Base
            } else {
                Role::Fin
            }
            .cue(cells)
        };
        let twice = innies & self.region.twice;
        if !twice.is_empty() {
            story.frame(format!(
                "The houses count {twice} twice, but the cages only once."
            ));
        }
        let left_in = format!(
            "{} {} left over in {there}",
            named(innies),
            words::agree(innies.len(), "is", "are")
        );
        let stick_out = format!(
            "{} {} out",
            named(outies),
            words::agree(outies.len(), "sticks", "stick")
        );
        let so = format!(
            "so {} {working}",
            words::agree(sum.cells.len(), "it is", "they make")
        );
        let text = match (innies.is_empty(), outies.is_empty()) {
            (_, true) => format!("Only {left_in}, {so}."),
            (true, _) => format!("Only {stick_out} of {there}, {so}."),
            _ => format!("{left_in}, and {stick_out}."),
        };
        story
            .frame(text)
            .paint(sum.cells, Role::Base)
            .paint(sum.minus, Role::Fin);
        if !sum.minus.is_empty() {
            let more = Role::Base.tint(words::join(sum.cells, " + "));
            let fewer = Role::Fin.tint(words::join(sum.minus, " + "));
            let gap = if sum.total == 0 {
                "equals".to_owned()
            } else {
                format!("is {} more than", sum.total)
            };
            story.frame(format!(
                "All other cells are in both totals, which differ by {working}. So {more} {gap} {fewer}."
            ));
        }
    }
}

fn digits(position: &Position, cells: Cells) -> impl Iterator<Item = i32> {
    cells
        .iter()
        .filter_map(|cell| position.value(cell))
        .map(|digit| digit.value().into())
}

fn placed(cells: Cells) -> String {
    Role::Evidence.cue(words::agree(cells.len(), "a placed digit", "placed digits"))
}
