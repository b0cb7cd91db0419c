//! How the rule of 45 is explained: the houses' total, the sums taken from it, the digits placed, and what remains.

use super::phrases::{added, less, span_of};
use crate::grid::Cells;
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::{Leftover, Region};
use crate::step::{Fact, Role, Story, notation};
use crate::text::{self, Noun, Text, ToText};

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
        let plural = if cells.len() == 1 { "" } else { "s" };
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
        let has_clues = !self.clues.is_empty();
        let text = tr!("rule45-nudge", rule, houses = named, has_clues);
        story.nudge(text).paint(self.region.cells, Role::Base);
    }

    /// Adds the frames that work out the rest. They end with its innies and outies painted.
    pub fn explain(&self, position: &Position, story: &mut Story) {
        let in_houses = position.size().total() * self.region.houses.len() as i32;
        let is_new = story.is_new("rule-of-45");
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
    fn again(&self) -> Text {
        let houses = self.region.houses;
        if houses.len() == 1 {
            return houses.to_text();
        }
        let noun = houses
            .kind()
            .map_or(Noun("house"), |kind| kind.noun())
            .counted(houses.len());
        tr!("rule45-these", noun)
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
            1 if is_simplest => tr!("rule45-one-house-first", houses = named, highest, each),
            1 => tr!("rule45-one-house", houses = named, each),
            _ if is_simplest => {
                tr!(
                    "rule45-houses-first",
                    houses = named,
                    highest,
                    count,
                    each,
                    total
                )
            }
            _ => tr!("rule45-houses", houses = named, count, each, total),
        };
        if !twice.is_empty() {
            text = text.then(tr!("rule45-crossing", twice = Role::Second.cue(twice)));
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
        let (count, there, total) = (cages.len(), self.again(), added(sums.clone()));
        let text = match (
            caged.is_subset(self.region.cells),
            self.region.cells.is_subset(caged),
        ) {
            (true, _) if is_named => tr!("rule45-cages-inside", count, total),
            (true, _) => tr!("rule45-cages-inside-houses", count, there, total),
            (_, true) => tr!("rule45-cages-covering", count, there, total),
            _ => tr!("rule45-cages-covering-part", count, there, total),
        };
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
            let text = tr!(
                "rule45-less-placed",
                placed = placed(position, beyond),
                count = beyond.len(),
                rest
            );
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
        for (cells, place) in [(missed, elsewhere), (twice, "crossing")] {
            if !cells.is_empty() {
                let total = added(digits(position, cells));
                story
                    .frame(tr!(
                        "rule45-placed-inside",
                        place = Text::key(place),
                        placed = placed(position, cells),
                        total,
                        count = cells.len()
                    ))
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
            story.frame(tr!("rule45-counted-twice", twice));
        }
        let sum = self.rest.positive();
        // An arrow's circle may be added from outside the region, so these cells are not simply innies and outies.
        if !self.clues.is_empty() {
            let text = tr!("rule45-leaves", cells = sum.formula(), working);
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
            tr!("rule45-outies", cells = named, working)
        } else {
            let named = Role::INNIES.cue(sum.formula());
            tr!("rule45-leaves", cells = named, working)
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
        story
            .frame(tr!("rule45-both-sides", innies, outies))
            .paint_leftover(sum.span(), self.region.cells);

        let [more, fewer] =
            [sum.cells, sum.minus].map(|side| self.role_of(side).tint(text::join(side, " + ")));

        story.frame(tr!(
            "rule45-difference",
            working,
            total = sum.total,
            more,
            fewer
        ));
    }
}

/// Returns what the clue takes from the houses' total. An arrow takes its line away, and puts its circle in its place.
fn explain_clue(sum: Sum, position: &Position, story: &mut Story) -> i32 {
    let name = text::and(
        position
            .clues()
            .iter()
            .find(|clue| clue.as_sum() == Some(sum)),
    );
    let open = sum.open_part(position.values());
    let line = Role::Second.cue(text::join(open.cells, " + "));
    let text = match (open.minus.first(), open.total) {
        (None, total) => tr!("rule45-clue", name, line, total),
        (Some(circle), 0) => tr!("rule45-arrow", name, line, circle),
        (Some(circle), total) => tr!("rule45-arrow-less", name, line, circle, placed = -total),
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

/// Names one or two placed digits. More are found by their color.
fn placed(position: &Position, cells: Cells) -> Text {
    const MOST_NAMED: usize = 2;
    let named = |cell| Some(tr!("the-digit-in", digit = position.value(cell)?, cell));
    Role::Second.cue(if cells.len() <= MOST_NAMED {
        text::and(cells.iter().filter_map(named))
    } else {
        tr!("rule45-placed")
    })
}
