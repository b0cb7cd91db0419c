//! How the rule of 45 is explained: the houses' total, the sums taken from it, the digits placed, and what remains.

use super::phrases::{added, less, span_of};
use crate::grid::{Cells, words};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::{Leftover, Region};
use crate::step::{Fact, Role, Story, notation};

/// Some houses, less some sums.
#[derive(Clone)]
pub(crate) struct RuleOf45 {
    pub region: Region,
    pub cages: Vec<Sum>,
    /// The sums that clues state.
    pub clues: Vec<Sum>,
    /// What that leaves of the empty cells: it adds the innies and subtracts the outies.
    pub rest: Sum,
}

impl RuleOf45 {
    /// A reader adds up the cages that `leftover` counts, and also the finished ones that lie inside its region.
    pub fn new(leftover: Leftover, position: &Position) -> Self {
        let is_finished = |cage: &Sum| {
            cage.cells
                .is_subset(leftover.region.cells - position.empty())
                && position.values().sum_of(cage.cells) == cage.total
        };
        let mut cages = position.rules().sums().to_vec();
        cages.retain(|cage| cage.cells.intersects(leftover.counted) || is_finished(cage));
        Self {
            region: leftover.region,
            cages,
            clues: Vec::new(),
            rest: leftover.innies_less_outies(),
        }
    }

    pub fn basis(&self, position: &Position) -> Vec<Fact> {
        let houses = self
            .region
            .houses
            .iter()
            .map(|house| position.rules().sum_of(house));
        let taken = self.cages.iter().chain(&self.clues).copied();
        houses.chain(taken).map(Fact::Sum).collect()
    }

    /// `45 on b6: innies r46c7 = 7`, or `45 on r1: r2c5 = r1c9 + 6` for a difference.
    pub fn notation(&self, position: &Position) -> String {
        let Sum {
            cells,
            minus,
            total,
        } = self.rest.positive();
        let plural = words::agree(cells.len(), "", "s");
        let cells = notation::cells(cells);
        let equation = match total {
            _ if self.rest.cells.is_empty() => format!("outie{plural} {cells} = {total}"),
            _ if minus.is_empty() => format!("innie{plural} {cells} = {total}"),
            0 => format!("{cells} = {}", notation::cells(minus)),
            _ => format!("{cells} = {} + {total}", notation::cells(minus)),
        };
        let houses = notation::houses(self.region.houses);
        format!("{} on {houses}: {equation}", position.size().total())
    }

    pub fn nudge(&self, position: &Position, story: &mut Story) {
        let named = Role::Base.cue(span_of(self.region.houses));
        let rule = position.size().total();
        let sums = if self.clues.is_empty() {
            "the cages"
        } else {
            "the sums that clues give"
        };
        let text = format!(
            "Use the rule of {rule} on {named}: compare what the digits there must make with {sums}."
        );
        story.nudge(text).paint(self.region.cells, Role::Base);
    }

    /// Adds the frames that work out the rest. They end with its innies and outies painted.
    pub fn explain(&self, position: &Position, story: &mut Story) {
        let in_houses = position.size().total() * self.region.houses.len() as i32;
        let is_new = story.is_new("rule of 45");
        // A reader who knows the rule needs no frame to say that one house makes 45.
        let has_opening = is_new || self.region.houses.len() > 1 || self.cages.is_empty();
        if has_opening {
            self.explain_houses(position, is_new, story);
        }
        let caged: Cells = self.cages.iter().map(|cage| cage.cells).collect();
        let printed = self.explain_cages(caged, has_opening, story);
        let mut taken =
            vec![printed - self.explain_placed_outside(position, caged, printed, story)];
        taken.extend(
            self.clues
                .iter()
                .map(|&sum| explain_clue(sum, position, story)),
        );
        taken.push(self.explain_placed_inside(position, caged, story));
        taken.retain(|&total| total != 0);
        let working = match taken.split_first() {
            Some((&first, others)) if self.rest.positive() != self.rest => {
                less(first, others.iter().map(|total| -total).chain([in_houses]))
            }
            _ => less(in_houses, taken),
        };
        self.explain_rest(&working, story);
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

    fn explain_houses(&self, position: &Position, is_new: bool, story: &mut Story) {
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
        let is_simplest = self.rest.span().len() == 1 && is_new;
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
    }

    /// Returns the cages' total. `is_named` tells whether the frame before has named the houses.
    fn explain_cages(&self, caged: Cells, is_named: bool, story: &mut Story) -> i32 {
        let cages = &self.cages;
        let sums = cages.iter().map(|cage| cage.total);
        let named = Role::Base.cue(words::agree(cages.len(), "cage", "cages"));
        let there = self.again();
        let subject = if caged.is_subset(self.region.cells) {
            let house = if is_named {
                String::new()
            } else {
                format!(" {there}")
            };
            format!("The {named} inside{house}")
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
    fn explain_placed_outside(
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
    fn explain_placed_inside(&self, position: &Position, caged: Cells, story: &mut Story) -> i32 {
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

    fn explain_rest(&self, working: &str, story: &mut Story) {
        let twice = self.rest.cells & self.region.twice;
        if !twice.is_empty() {
            story.frame(format!(
                "The houses count {twice} twice, but the cages only once."
            ));
        }
        let sum = self.rest.positive();
        // An arrow's circle may be added from outside the region, so these cells are not simply innies and outies.
        if !self.clues.is_empty() {
            let text = format!("That leaves {} = {working}.", sum.formula());
            story
                .frame(text)
                .paint_leftover(sum.span(), self.region.cells);
            return;
        }
        if !sum.minus.is_empty() {
            self.explain_difference(working, story);
            return;
        }
        let text = if self.rest.cells.is_empty() {
            let named = Role::OUTIES.cue(sum.cells);
            let stick = words::agree(sum.cells.len(), "sticks out, so it is", "stick out, making");
            format!("Only {named} {stick} {working}.")
        } else {
            let named = Role::INNIES.cue(sum.formula());
            format!("That leaves {named} = {working}.")
        };
        story.frame(text).paint(sum.cells, self.role_of(sum.cells));
    }

    /// The role of one side of the rest.
    fn role_of(&self, side: Cells) -> Role {
        if side.intersects(self.rest.cells) {
            Role::INNIES
        } else {
            Role::OUTIES
        }
    }

    fn explain_difference(&self, working: &str, story: &mut Story) {
        let sum = self.rest.positive();
        let innies = Role::INNIES.cue(self.rest.cells);
        let outies = Role::OUTIES.cue(self.rest.minus);
        let are = words::agree(self.rest.cells.len(), "is", "are");
        let stick = words::agree(self.rest.minus.len(), "sticks", "stick");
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

/// Returns what the clue takes from the houses' total. An arrow takes its line away, and puts its circle in its place.
fn explain_clue(sum: Sum, position: &Position, story: &mut Story) -> i32 {
    let name = words::and(
        position
            .clues()
            .iter()
            .find(|clue| clue.as_sum() == Some(sum)),
    );
    let open = sum.open_part(position.values());
    let line = Role::Second.cue(words::join(open.cells, " + "));
    let text = match (open.minus.first(), open.total) {
        (None, total) => format!("By {name}, {line} = {total}."),
        (Some(circle), 0) => format!("By {name}, {line} = {circle}. Count that in its place."),
        (Some(circle), total) => format!(
            "By {name}, {line} = {circle} - {}. Count that in its place.",
            -total
        ),
    };
    story.frame(text).paint(open.cells, Role::Second);
    open.total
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
