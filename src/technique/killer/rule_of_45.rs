//! How a leftover is explained: the houses' total, the cages', the digits placed, and what remains.

use super::phrases::{added, less, span_of};
use crate::grid::{Cells, words};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::{Leftover, Region};
use crate::step::{Fact, Role, Story};

impl Leftover {
    pub fn basis(&self, position: &Position) -> Vec<Fact> {
        let houses = self
            .region
            .houses
            .iter()
            .map(|house| position.rules().sum_of(house));
        houses.chain(self.cages(position)).map(Fact::Sum).collect()
    }

    pub fn nudge(&self, position: &Position, story: &mut Story) {
        let named = Role::Base.cue(span_of(self.region.houses));
        let rule = position.size().total();
        let text = format!(
            "Use the rule of {rule} on {named}: compare what the \
             digits there must make with the cages."
        );
        story.nudge(text).paint(self.region.cells, Role::Base);
    }

    /// Adds the frames that work out [`Leftover::sum`]. They end with its innies and outies painted.
    pub fn tell(&self, position: &Position, story: &mut Story) {
        let in_houses = self.tell_houses(position, story);
        let cages = self.cages(position);
        let caged: Cells = cages.iter().map(|cage| cage.cells).collect();
        let printed = self.tell_cages(&cages, caged, story);
        let in_cages = printed - self.tell_beyond(position, caged, printed, story);
        let placed = self.tell_placed(position, caged, story);
        let working = if self.sum().cells == self.innies {
            less(in_houses, [in_cages, placed])
        } else {
            less(in_cages, [-placed, in_houses])
        };
        self.tell_rest(&working, story);
    }

    /// The cages that a reader adds up: those counted, and the finished ones that lie inside.
    fn cages(&self, position: &Position) -> Vec<Sum> {
        let is_finished = |cage: &Sum| {
            cage.cells.is_subset(self.region.cells - position.empty())
                && position.values().sum_of(cage.cells) == cage.total
        };
        let cages = position.rules().sums().iter().copied();
        cages
            .filter(|cage| cage.cells.intersects(self.counted) || is_finished(cage))
            .collect()
    }

    /// "row 3", or a shorter way to say several houses once they have been named.
    fn again(&self) -> String {
        let houses = self.region.houses;
        if houses.len() == 1 {
            return houses.to_string();
        }
        let noun = houses
            .kind()
            .map_or("houses", |kind| kind.noun(houses.len()));
        format!("these {noun}")
    }

    /// Returns the houses' total.
    fn tell_houses(&self, position: &Position, story: &mut Story) -> i32 {
        let Region {
            houses,
            cells,
            twice,
            ..
        } = self.region;
        let named = Role::Base.cue(span_of(houses));
        let count = houses.len();
        let highest = position.size().side();
        let each = position.size().total();
        let total = each * count as i32;
        // Whoever needs the rule itself spelled out meets it first with a single cell.
        let is_simplest = self.cells().len() == 1;
        let mut text = match count {
            1 if is_simplest => format!("{named} holds 1 to {highest}, which add up to {each}."),
            1 => format!("{named} totals {each}."),
            _ if is_simplest => {
                format!(
                    "{named} each hold 1 to {highest}, so they total {count} x {each} = {total}."
                )
            }
            _ => format!("{named} total {count} x {each} = {total}."),
        };
        if !twice.is_empty() {
            text += &format!(
                " That counts {} twice, where they cross.",
                Role::Second.cue(twice)
            );
        }
        story
            .frame(text)
            .paint(cells, Role::Base)
            .paint(twice, Role::Second);
        total
    }

    /// Returns the cages' total.
    fn tell_cages(&self, cages: &[Sum], caged: Cells, story: &mut Story) -> i32 {
        let sums = cages.iter().map(|cage| cage.total);
        let named = Role::Base.cue(words::agree(cages.len(), "cage", "cages"));
        let there = self.again();
        let subject = if caged.is_subset(self.region.cells) {
            format!("The {named} inside")
        } else if self.region.cells.is_subset(caged) {
            format!("The {named} covering {there}")
        } else {
            let count = words::number(cages.len());
            format!("{count} {named} covering part of {there}")
        };
        let make = words::agree(cages.len(), "makes", "make");
        let text = format!("{subject} {make} {}.", added(sums.clone()));
        if !cages.is_empty() {
            story.frame(text).clear().paint(caged, Role::Base);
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
            let rest = less(printed, digits(position, beyond));
            let text = format!("Less {} outside: {rest}.", placed(beyond));
            story.frame(text).paint(beyond, Role::Second);
        }
        digits(position, beyond).sum()
    }

    /// Returns the total of the placed digits that the houses count and the cages do not.
    fn tell_placed(&self, position: &Position, caged: Cells, story: &mut Story) -> i32 {
        let missed = self.region.cells - caged - position.empty();
        let twice = self.region.twice - position.empty();
        let elsewhere = if caged.is_empty() {
            "there"
        } else {
            "elsewhere"
        };
        for (cells, place) in [
            (missed, elsewhere),
            (twice, "at the crossing, counted a second time,"),
        ] {
            if !cells.is_empty() {
                let add = words::agree(cells.len(), "adds", "add");
                let total = added(digits(position, cells));
                story
                    .frame(format!("{} {place} {add} {total}.", placed(cells)))
                    .paint(cells, Role::Second);
            }
        }
        digits(position, missed)
            .chain(digits(position, twice))
            .sum()
    }

    fn tell_rest(&self, working: &str, story: &mut Story) {
        let twice = self.innies & self.region.twice;
        if !twice.is_empty() {
            story.frame(format!(
                "The houses count {twice} twice, but the cages only once."
            ));
        }
        let sum = self.sum();
        if !sum.minus.is_empty() {
            self.tell_difference(working, story);
            return;
        }
        let text = if self.innies.is_empty() {
            let named = Role::OUTIES.cue(sum.cells);
            let stick = words::agree(sum.cells.len(), "sticks out, so it is", "stick out, making");
            format!("Only {named} {stick} {working}.")
        } else {
            let named = Role::INNIES.cue(sum.formula());
            format!("That leaves {named} = {working}.")
        };
        story.frame(text).paint(sum.cells, self.role_of(sum.cells));
    }

    /// The role of one side of its sum.
    pub fn role_of(&self, side: Cells) -> Role {
        if side.intersects(self.innies) {
            Role::INNIES
        } else {
            Role::OUTIES
        }
    }

    fn tell_difference(&self, working: &str, story: &mut Story) {
        let sum = self.sum();
        let innies = Role::INNIES.cue(self.innies);
        let outies = Role::OUTIES.cue(self.outies());
        let are = words::agree(self.innies.len(), "is", "are");
        let stick = words::agree(self.outies().len(), "sticks", "stick");
        story
            .frame(format!(
                "{innies} {are} left over inside, and {outies} {stick} out."
            ))
            .paint_leftover(sum.span(), self.region.cells);

        let [more, fewer] =
            [sum.cells, sum.minus].map(|side| self.role_of(side).tint(words::join(side, " + ")));
        let gap = match sum.total {
            0 => "equals".to_owned(),
            total => format!("is {total} more than"),
        };
        story.frame(format!(
            "All other cells are in both totals, which differ by \
             {working}. So {more} {gap} {fewer}."
        ));
    }
}

fn digits(position: &Position, cells: Cells) -> impl Iterator<Item = i32> {
    cells
        .iter()
        .filter_map(|cell| position.value(cell))
        .map(|digit| digit.value().into())
}

fn placed(cells: Cells) -> String {
    Role::Second.cue(words::agree(cells.len(), "a placed digit", "placed digits"))
}
