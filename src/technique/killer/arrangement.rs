//! Cage Arrangement: a combination, or one digit of it, does not fit the candidates that a cage has left.
//!
//! A layout is a combination with each of its digits put in a cell.

use super::combinations::Unused;
use super::group::Group;
use crate::grid::{Candidate, Candidates, Cell, Cells, Digits};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Effect, Rating, Role, Story};
use crate::technique::local::arrangement::{Arrangement, explain_unused};
use crate::technique::local::combination_set::{CombinationSet, misfits, spell};
use crate::technique::local::deduction::{Argument, Deduction};
use crate::technique::local::phrases::{add_paragraph, candidates_notation};
use crate::technique::local::sum_search::SumSearch;
use crate::text::{self, Text};

/// In a sum whose digits may repeat, a step explains no more cells than this; the rest wait for the next.
const MOST_CELLS: usize = 2;
/// More layouts than this make a step too long to read; the rest wait for the next.
const MOST_CASES: usize = 6;

/// The rating of a cage with two empty cells, where each digit has just one partner to check.
const TWO_CELLS: Rating = Rating(14);

pub(super) fn deduce(position: &Position, group: &Group) -> Option<Deduction> {
    if !group.distinct {
        return of_sum(position, group.remainder(), repeating_rating(group));
    }
    if group.open.len() < 2 {
        return None;
    }
    let victims = in_no_layout(position, group)?;
    let ways = group.fitting(position);
    let listed = group.ways.len();
    // It lists the combinations anyway, so it also clears the digits that none of them uses.
    let unused = position.among(group.open, !group.ways.possible());
    if group.open.len() == 2 {
        let effect = Effect::remove(victims | unused);
        let argument = Arrangement::of_sum(group.remainder(), Some(ways));
        return Deduction::new(effect, TWO_CELLS, listed, argument);
    }
    let rating = layout_rating(group);
    if ways.possible() != group.ways.possible() {
        let mut effect = group.narrow(position, group.ways, ways);
        effect.remove |= unused;
        return Deduction::new(effect, rating, listed, Unused(ways));
    }
    // A digit that the cage needs in one cell is placed, and not found by trying all the others there.
    if super::required::deduce(position, group).is_some_and(|found| found.effect.place.is_some()) {
        return None;
    }
    let (shown, cases) = first_few(position, group, ways, victims);
    let effect = Effect::remove(shown | unused);
    Deduction::new(effect, rating, listed + cases, Layouts(*group))
}

/// For a sum that has no list of combinations. All its cells must be empty.
pub(super) fn of_sum(position: &Position, sum: Sum, rating: Rating) -> Option<Deduction> {
    let unusable = SumSearch::new(position, sum)?.verdict()?.unusable;
    let cells: Cells = unusable.cells().iter().take(MOST_CELLS).collect();
    let effect = Effect::remove(unusable & Candidates::of(cells, Digits::ALL));
    let size = sum.span().len() + cells.len();
    Deduction::new(effect, rating, size, Arrangement::of_sum(sum, None))
}

/// Where digits may repeat: a whole point for each cell to search.
fn repeating_rating(group: &Group) -> Rating {
    const BASE: u8 = 6;
    const PER_CELL: u8 = 10;
    Rating(BASE + PER_CELL * group.rated_size())
}

/// Half a point for each cell, and a tenth for each digit that has to be put in a cell.
fn layout_rating(group: &Group) -> Rating {
    const BASE: u8 = 2;
    const PER_CELL: u8 = 5;
    // These keep the largest cages within the expert level.
    const MOST_LAID_CELLS: usize = 5;
    const MOST_LAID_WAYS: usize = 6;

    let placed = group.open.len().min(MOST_LAID_CELLS) * group.ways.len().min(MOST_LAID_WAYS);
    Rating(BASE + PER_CELL * group.rated_size() + placed as u8)
}

/// The candidates whose digit is in some combination, but in that cell in no layout. `None` if there are none.
fn in_no_layout(position: &Position, group: &Group) -> Option<Candidates> {
    let usable = group.usable(position)?;
    let possible = group.ways.possible();
    let mut victims = Candidates::NONE;
    for (cell, usable) in group.open.iter().zip(usable) {
        for digit in (position.digits(cell) & possible) - usable {
            victims.insert(Candidate::new(cell, digit));
        }
    }
    (!victims.is_empty()).then_some(victims)
}

/// As many of `victims` as one step can explain, and how many combinations must be tried for them.
fn first_few(
    position: &Position,
    group: &Group,
    ways: CombinationSet,
    victims: Candidates,
) -> (Candidates, usize) {
    let mut shown = Candidates::NONE;
    let mut cases = 0;
    for victim in victims.iter() {
        let more = ways.filter(|way| way.contains(victim.digit)).len();
        if !shown.contains(victim) && (cases == 0 || cases + more <= MOST_CASES) {
            shown[victim.digit] |= twins(position, group, victim.cell);
            cases += more;
        }
    }
    (shown, cases)
}

/// The cells of a group that have the same candidates as `cell`, and so lose the same ones.
fn twins(position: &Position, group: &Group, cell: Cell) -> Cells {
    group
        .open
        .filter(|other| position.digits(other) == position.digits(cell))
}

/// Candidates that leave the other cells of the cage no way to finish any combination.
struct Layouts(Group);

impl Layouts {
    /// The removals whose digit some combination does use.
    fn tried(&self, effect: &Effect) -> Candidates {
        effect.remove & Candidates::of(self.0.open, self.0.ways.possible())
    }

    /// Tries each combination that has the victim's digit, on behalf of all its `twins`.
    fn explain_victim(
        &self,
        position: &Position,
        victim: Candidate,
        twins: Cells,
        story: &mut Story,
    ) {
        let Self(group) = self;
        let Candidate { cell, digit } = victim;
        let ways = group.ways.filter(|way| way.contains(digit));
        let rests = || ways.iter().map(|way| way - digit);
        let named = Role::Target.cue(victim);
        let needs = text::or(rests().map(spell));
        story
            .frame(tr!("cage-arrangement-rest", victim = named, needs))
            .paint(twins, Role::Target)
            .mark(position.among(twins, digit), Role::On);

        let reasons = misfits(position, group.open - cell, rests());
        for (rests, reason) in &reasons {
            add_paragraph(
                story,
                match reasons.len() {
                    1 => tr!("cage-arrangement-but", reason),
                    _ => tr!("cage-arrangement-not", rests = text::or(rests), reason),
                },
            );
        }
        if twins.len() > 1 {
            let others = twins - cell;
            add_paragraph(story, tr!("cage-arrangement-twins", others));
        }
    }
}

impl Argument for Layouts {
    fn question(&self) -> Text {
        tr!("cage-arrangement-question")
    }

    fn combinations(&self) -> Option<CombinationSet> {
        Some(self.0.ways)
    }

    fn notation(&self, _: &Position, effect: &Effect) -> Option<String> {
        let unfit = candidates_notation(self.tried(effect));
        Some(format!("has no layout with {unfit}"))
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self(group) = self;
        explain_unused(group.ways, effect, story);
        for victim in self.tried(effect).iter() {
            let twins = twins(position, group, victim.cell);
            if twins.first() == Some(victim.cell) {
                self.explain_victim(position, victim, twins, story);
            }
        }
        story.conclude("", effect);
    }
}
