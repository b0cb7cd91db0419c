//! Required digit: a constraint cannot be filled without some digit.
//!
//! The digit is then placed if it has one cell there, and otherwise leaves the cells that see all its cells.

use super::arrangement::SumCheck;
use super::combination_set::CombinationSet;
use super::deduction::{Argument, LocalConstraint};
use super::phrases::{add_paragraph, digits_notation};
use crate::grid::{Candidate, Cells, Digit, Digits, Houses};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Effect, Role, Story, notation};
use crate::text::{self, Text};

/// Each effect of a digit that `constraint` needs, with the cells of which one must hold that digit.
pub(crate) fn required_digits(
    position: &Position,
    constraint: &impl LocalConstraint,
) -> impl Iterator<Item = (Effect, Cells)> {
    let digits = position.digits_in(constraint.empty_cells()).iter();
    digits.flat_map(|digit| effects_of(digit, position, constraint))
}

fn effects_of(
    digit: Digit,
    position: &Position,
    constraint: &impl LocalConstraint,
) -> Vec<(Effect, Cells)> {
    let cells = constraint.empty_cells();
    let spots = position.spots_in(cells, digit);
    // A constraint that cannot be filled at all would seem to need every digit.
    if constraint.can_fill_without(digit, spots) || !constraint.can_fill() {
        return Vec::new();
    }
    if let Some(cell) = spots.only() {
        return vec![(Effect::place(Candidate::new(cell, digit)), spots)];
    }

    // A cell outside may see only some of the spots, and the digit may be needed among just those.
    let mut tried = Vec::new();
    let mut effects = Vec::new();
    for outside in position.spots(digit) - cells {
        let seen = spots & position.peers(outside);
        if seen.len() < 2 || tried.contains(&seen) {
            continue;
        }
        tried.push(seen);
        if seen == spots || !constraint.can_fill_without(digit, seen) {
            let victims = position.among(position.common_peers(seen) - cells, digit);
            effects.push((Effect::remove(victims), seen));
        }
    }
    effects
}

/// How the reader can see that a digit is needed.
pub(crate) enum Reason {
    /// Every combination of a cage has it. The cage is called by this name, and has these cells.
    Combinations(CombinationSet, Text, Cells),
    /// Every way to fill a clue has it. They are few, and this clause lists them.
    Listed(Text),
    /// Without it, this sum cannot be made.
    Sum(Sum),
    /// Only trying shows it.
    Search,
}

/// The argument from digits that some cells need.
pub(crate) struct Required {
    /// The empty cells that must hold the digits.
    pub cells: Cells,
    pub reason: Reason,
}

/// Required digits that are removed from the same house or cells, and so share a sentence.
struct Lock {
    digits: Digits,
    spots: Cells,
    victims: Cells,
}

impl Lock {
    /// The houses that hold all its spots and, between them, all its victims.
    fn houses(&self, position: &Position) -> Option<Houses> {
        let shared = position.common_houses(self.spots);
        let cleared = shared.filter(|house| self.victims.intersects(position.cells(house)));
        self.victims
            .is_subset(position.cells(cleared))
            .then_some(cleared)
    }

    /// Says that its digits lie in these houses, unless the reader can see that at a glance.
    fn confinement(
        &self,
        houses: Houses,
        position: &Position,
        reason: &Reason,
        story: &mut Story,
    ) -> Text {
        match *reason {
            Reason::Combinations(_, _, cells)
                if !houses.is_subset(position.common_houses(position.empty_in(cells))) =>
            {
                tr!(
                    "required-goes-in",
                    digits = self.digits,
                    spots = text::or(self.spots)
                )
            }
            _ if story.is_new("required-digit-clears-house") => {
                tr!("required-lie-in", houses)
            }
            _ => Text::EMPTY,
        }
    }

    fn explain(&self, position: &Position, reason: &Reason) -> Text {
        let Self {
            digits,
            spots,
            victims,
        } = *self;
        let (any, houses) = (text::or(digits), self.houses(position));
        let named = Role::Target.cue(victims);

        let Reason::Combinations(_, ref cage, cells) = *reason else {
            let how = position.rules().peer_note(victims, spots);
            let confined = tr!("required-its-digits", digits, spots = text::or(spots));
            return match houses {
                Some(houses) => tr!("required-clears", confined, houses, any),
                None => tr!("required-seen", confined, victims = named, how),
            };
        };
        let confined = tr!("required-confined", cage, digits, spots = text::or(spots));
        match houses {
            Some(houses) if houses.is_subset(position.common_houses(cells)) => {
                tr!("required-cage-in-house", cage, houses, any)
            }
            Some(houses) => tr!("required-clears", confined, houses, any),
            None if spots == position.empty_in(cells) => {
                tr!("required-cage-seen", victims = named)
            }
            None => tr!(
                "required-seen",
                confined,
                victims = named,
                how = Text::EMPTY
            ),
        }
    }

    fn notation(&self, position: &Position) -> String {
        let place = self
            .houses(position)
            .map_or_else(|| notation::cells(self.spots), notation::houses);
        format!("{} in {place}", digits_notation(self.digits))
    }
}

/// All that some combinations have in common, whether or not it removes anything.
fn in_common(combinations: CombinationSet) -> Text {
    let required = combinations.required();
    match combinations.len() {
        2 => tr!("required-both-have", required),
        _ => tr!("required-all-have", required),
    }
}

impl Required {
    /// Why `digits` are needed. Unless the reason is a list, there is only one.
    fn why(&self, digits: Digits, position: &Position) -> Text {
        let needed = text::and(digits.iter().map(Digit::with_article));
        let spots = position.among(self.cells, digits).cells();
        let places = Role::Focus.cue(text::or(spots));
        match &self.reason {
            &Reason::Combinations(all, ..) if digits == all.required() => {
                in_common(all).into_sentence()
            }
            &Reason::Combinations(all, ..) => {
                tr!("required-matters", in_common = in_common(all), digits)
            }
            Reason::Listed(ways) if spots.len() == 1 => {
                tr!("required-only-place", ways, places, digits)
            }
            Reason::Listed(ways) if spots.len() == digits.len() => ways.clone().into_sentence(),
            Reason::Listed(ways) => tr!("required-always", ways, needed, places),
            &Reason::Sum(sum) => {
                let mut check = SumCheck::new(position);
                for cell in self.cells {
                    check.marks[cell] -= digits;
                }
                tr!("required-sum", needed, places, failure = check.failure(sum))
            }
            Reason::Search => tr!("required-search", needed, places),
        }
    }

    /// The removals, with the digits that clear the same houses together.
    fn locks(&self, position: &Position, effect: &Effect) -> Vec<Lock> {
        let mut locks: Vec<Lock> = Vec::new();
        for digit in effect.remove.digits() {
            let spots = position.spots(digit) & self.cells;
            let victims = effect.remove[digit];
            let houses = position.common_houses(spots);
            let is_alike = |lock: &&mut Lock| {
                lock.spots == spots
                    || (!houses.is_empty() && position.common_houses(lock.spots) == houses)
            };
            match locks.iter_mut().find(is_alike) {
                Some(lock) => {
                    lock.digits.insert(digit);
                    lock.spots |= spots;
                    lock.victims |= victims;
                }
                None => locks.push(Lock {
                    digits: digit.into(),
                    spots,
                    victims,
                }),
            }
        }
        locks
    }
}

impl Argument for Required {
    fn question(&self) -> Text {
        match self.combinations() {
            Some(all) if all.len() == 1 => tr!("required-question-one"),
            _ => tr!("required-question"),
        }
    }

    fn combinations(&self) -> Option<CombinationSet> {
        match self.reason {
            Reason::Combinations(all, ..) => Some(all),
            _ => None,
        }
    }

    fn idea(&self, effect: &Effect) -> Option<Text> {
        let all = self.combinations()?;
        Some(match all.len() {
            1 => Text::literal("=").then(all),
            _ => tr!("required-title", digits = effect.settled().digits()),
        })
    }

    fn uses_sum(&self) -> bool {
        matches!(self.reason, Reason::Sum(_))
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        if let (Some(Candidate { cell, digit }), &Reason::Combinations(all, ..)) =
            (effect.place, &self.reason)
        {
            let reason = match all.len() {
                1 => tr!("only-cell-can-take", cell, digit),
                _ => tr!(
                    "required-common-only-cell",
                    in_common = in_common(all),
                    cell,
                    digit
                ),
            };
            story.conclude_placing(reason, effect);
            return;
        }
        let digits = effect.settled().digits();
        let locks = self.locks(position, effect);
        let why = self.why(digits, position);
        let frame = match self.reason {
            // That a lone combination needs its digits goes without saying.
            Reason::Combinations(all, ..) if all.len() == 1 => story.frames.last_mut(),
            Reason::Combinations(..) => Some(add_paragraph(story, why)),
            _ => Some(story.frame(why)),
        };
        if let Some(frame) = frame {
            frame.mark(position.among(self.cells, digits), Role::Focus);
        }

        // Where the digits clear whole houses, naming those says what to remove.
        if let [lock] = &locks[..]
            && let Some(houses) = lock.houses(position)
        {
            let reason = lock.confinement(houses, position, &self.reason, story);
            let order = story.wording.clear(digits, tr!("rest-of", place = houses));
            story
                .conclude_as(reason, Some(order), effect)
                .paint(lock.victims, Role::Target);
            return;
        }
        for lock in locks {
            story
                .frame(lock.explain(position, &self.reason))
                .paint(lock.victims, Role::Target);
        }
        story.conclude("", effect);
    }

    fn notation(&self, position: &Position, effect: &Effect) -> Option<String> {
        if let Some(Candidate { cell, digit }) = effect.place {
            return Some(format!("has {digit} only in {cell}"));
        }
        let locks = self.locks(position, effect);
        let locks = text::join(locks.iter().map(|lock| lock.notation(position)), " and ");
        Some(format!("locks {locks}"))
    }
}
