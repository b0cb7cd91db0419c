//! A combination, or a digit of it, cannot be laid on the candidates that a cage has left.

use super::cage_step::offer_each;
use super::combination_set::{CombinationSet, misfits, spell};
use super::combinations::Unused;
use super::deduction::{Argument, Deduction};
use super::group::Group;
use super::phrases::go_on;
use super::sum_notation;
use super::unreachable;
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, words};
use crate::puzzle::Position;
use crate::step::{Effect, Role, Story};
use crate::technique::{Analysis, Flow, Sink};

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    offer_each(
        deduce,
        "Try fitting its sum onto the candidates that are left.",
        analysis,
        sink,
    )
}

/// More layouts than this make a step too long to read; the rest wait for the next.
const MOST_CASES: usize = 6;

/// The rating of a cage with two empty cells, where each digit has just one partner to check.
const PARTNERS: u8 = 14;

pub(super) fn deduce(position: &Position, group: &Group) -> Option<Deduction> {
    if !group.distinct {
        return unreachable::deduce(position, group.remainder(), loose_rating(group));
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
        return Deduction::new(effect, PARTNERS, listed, Partners(*group, ways));
    }
    let tenths = layout_rating(group);
    if ways.possible() != group.ways.possible() {
        let mut effect = group.narrow(position, group.ways, ways);
        effect.remove |= unused;
        return Deduction::new(effect, tenths, listed, Unused(ways));
    }
    let (shown, cases) = first_few(position, group, ways, victims);
    let effect = Effect::remove(shown | unused);
    Deduction::new(effect, tenths, listed + cases, Layouts(*group))
}

/// In tenths, where digits may repeat: a whole point for each cell to search.
fn loose_rating(group: &Group) -> u8 {
    const BASE: u8 = 6;
    const PER_CELL: u8 = 10;
    BASE + PER_CELL * group.rated_size()
}

/// In tenths: half a point for each cell, and a tenth for each digit that has to be laid.
fn layout_rating(group: &Group) -> u8 {
    const BASE: u8 = 2;
    const PER_CELL: u8 = 5;
    // These keep the largest cages within the expert level.
    const MOST_LAID_CELLS: usize = 5;
    const MOST_LAID_WAYS: usize = 6;

    let laid = group.open.len().min(MOST_LAID_CELLS) * group.ways.len().min(MOST_LAID_WAYS);
    BASE + PER_CELL * group.rated_size() + laid as u8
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

/// As many of `victims` as one step can tell, and how many layouts that takes.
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

/// The cells of a group that have the same candidates as `cell`, and so share its fate.
fn twins(position: &Position, group: &Group, cell: Cell) -> Cells {
    group
        .open
        .filter(|other| position.digits(other) == position.digits(cell))
}

/// The removals of digits that some combination does use.
fn unfit(group: &Group, ways: CombinationSet, effect: &Effect) -> Candidates {
    effect.remove & Candidates::of(group.open, ways.possible())
}

/// Explains the removals of digits that no combination uses.
fn clear_unused(ways: CombinationSet, effect: &Effect, story: &mut Story) {
    let unused = effect.remove.digits() - ways.possible();
    if !unused.is_empty() {
        go_on(story, format!("So no cell here is {}.", words::or(unused)));
    }
}

/// In a cage with two empty cells, each digit needs its partner in the other.
struct Partners(Group, CombinationSet);

impl Argument for Partners {
    fn ways(&self) -> Option<CombinationSet> {
        Some(self.1)
    }

    fn argue(&self, _: &Position, effect: &Effect, story: &mut Story) {
        let Self(group, ways) = self;
        clear_unused(*ways, effect, story);
        let unfit = unfit(group, *ways, effect);
        for cell in unfit.cells() {
            let digits = unfit.in_cell(cell);
            let other = group.open - cell;
            let partner = |digit: Digit| group.left - i32::from(digit.value());
            let partners = words::or(digits.iter().map(partner));
            let named = Role::Target.cue(cell);
            let text = format!(
                "For {named} to be {}, {other} would have to be \
                 {partners}, but has no such candidate.",
                words::or(digits)
            );
            story.frame(text).paint(cell, Role::Target);
        }
        story.conclude("", effect);
    }

    fn notation(&self, _: &Position, effect: &Effect) -> Option<String> {
        let unfit = unfit(&self.0, self.1, effect);
        (!unfit.is_empty())
            .then(|| format!("has no partner for {}", sum_notation::candidates(unfit)))
    }
}

/// Candidates that leave the other cells of the cage no way to finish any combination.
struct Layouts(Group);

impl Layouts {
    /// Tries each combination that has the victim's digit, on behalf of all its `twins`.
    fn tell_victim(&self, position: &Position, victim: Candidate, twins: Cells, story: &mut Story) {
        let Self(group) = self;
        let Candidate { cell, digit } = victim;
        let ways = group.ways.filter(|way| way.contains(digit));
        let rests = || ways.iter().map(|way| way - digit);
        let named = Role::Target.cue(victim);
        let needs = words::or(rests().map(spell));
        story
            .frame(format!("With {named}, the other cells would need {needs}."))
            .paint(twins, Role::Target)
            .mark(position.among(twins, digit), Role::On);

        let reasons = misfits(position, group.open - cell, rests());
        for (rests, reason) in &reasons {
            let lead = if reasons.len() == 1 {
                "But".to_owned()
            } else {
                format!("Not {}:", words::or(rests))
            };
            go_on(story, format!("{lead} {reason}."));
        }
        if twins.len() > 1 {
            let others = twins - cell;
            go_on(
                story,
                format!("The same goes for {others}, with the same candidates."),
            );
        }
    }
}

impl Argument for Layouts {
    fn ways(&self) -> Option<CombinationSet> {
        Some(self.0.ways)
    }

    fn notation(&self, _: &Position, effect: &Effect) -> Option<String> {
        let unfit = sum_notation::candidates(unfit(&self.0, self.0.ways, effect));
        Some(format!("has no layout with {unfit}"))
    }

    fn argue(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self(group) = self;
        clear_unused(group.ways, effect, story);
        for victim in unfit(group, group.ways, effect).iter() {
            let twins = twins(position, group, victim.cell);
            if twins.first() == Some(victim.cell) {
                self.tell_victim(position, victim, twins, story);
            }
        }
        story.conclude("", effect);
    }
}
