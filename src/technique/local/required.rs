//! Required digit: a constraint cannot be filled without some digit.
//!
//! The digit is then placed if it has one cell there, and otherwise leaves the cells that see all its cells.

use super::arrangement::SumCheck;
use super::combination_set::CombinationSet;
use super::deduction::{Argument, LocalConstraint};
use super::phrases::{add_paragraph, digits_notation};
use crate::grid::{Candidate, Cells, Digit, Digits, Houses, words};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Effect, Role, Story, notation};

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
    Combinations(CombinationSet, &'static str, Cells),
    /// Every way to fill a clue has it. They are few, and this clause lists them.
    Listed(String),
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
    ) -> String {
        match *reason {
            Reason::Combinations(_, _, cells)
                if !houses.is_subset(position.common_houses(position.empty_in(cells))) =>
            {
                let go = words::agree(self.digits.len(), "goes", "go");
                format!("Its {} {go} in {}.", self.digits, words::or(self.spots))
            }
            _ if story.is_new("a required digit clears its house") => {
                format!("Those cells lie in {houses}.")
            }
            _ => String::new(),
        }
    }

    fn explain(&self, position: &Position, reason: &Reason) -> String {
        let Self {
            digits,
            spots,
            victims,
        } = *self;
        let (any, houses) = (words::or(digits), self.houses(position));
        let named = Role::Target.cue(victims);
        let see = words::agree(victims.len(), "sees", "see");
        let rest = |houses| Role::Target.cue(format_args!("the rest of {houses}"));
        let &Reason::Combinations(_, cage, cells) = reason else {
            let how = position.rules().peer_note(victims, spots);
            let confined = format!(
                "Its {digits} {} in {}",
                words::agree(digits.len(), "is", "are"),
                words::or(spots)
            );
            return match houses {
                Some(houses) => format!("{confined}, so {} cannot be {any}.", rest(houses)),
                None => format!("{confined}. {named} {see} all those cells{how}."),
            };
        };
        let fit = words::agree(digits.len(), "fits", "fit");
        let confined = format!("In {cage}, {digits} {fit} only in {}", words::or(spots));
        match houses {
            Some(houses) if houses.is_subset(position.common_houses(cells)) => {
                format!(
                    "{cage} lies in {houses}, whose {} cannot be {any}.",
                    Role::Target.cue("other cells")
                )
            }
            Some(houses) => format!("{confined}, so {} cannot be {any}.", rest(houses)),
            None if spots == position.empty_in(cells) => {
                format!("{named} {see} all its empty cells.")
            }
            None => format!("{confined}. {named} {see} all those cells."),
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
fn in_common(combinations: CombinationSet) -> String {
    let required = combinations.required();
    match combinations.len() {
        2 => format!("Both have {required}"),
        _ => format!("They all have {required}"),
    }
}

impl Required {
    /// Why `digits` are needed. Unless the reason is a list, there is only one.
    fn why(&self, digits: Digits, position: &Position) -> String {
        let needed = words::and(digits.iter().map(Digit::with_article));
        let spots = position.among(self.cells, digits).cells();
        let places = Role::Focus.cue(words::or(spots));
        match &self.reason {
            &Reason::Combinations(all, ..) if digits == all.required() => {
                format!("{}.", in_common(all))
            }
            &Reason::Combinations(all, ..) => {
                let matter = words::agree(digits.len(), "matters", "matter");
                format!("{}; {digits} {matter} here.", in_common(all))
            }
            Reason::Listed(ways) if spots.len() == 1 => {
                format!("{ways}. Only {places} can take the {digits}.")
            }
            Reason::Listed(ways) if spots.len() == digits.len() => format!("{ways}."),
            Reason::Listed(ways) => format!("{ways}. So it always has {needed}, in {places}."),
            &Reason::Sum(sum) => {
                let mut check = SumCheck::new(position);
                for cell in self.cells {
                    check.marks[cell] -= digits;
                }
                format!(
                    "The sum needs {needed} in {places}, as otherwise {}.",
                    check.failure(sum)
                )
            }
            Reason::Search => format!(
                "Try to fill it without {needed} in {places}: its other marks allow no way."
            ),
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
    fn question(&self) -> &'static str {
        "Is there a digit that it cannot do without?"
    }

    fn combinations(&self) -> Option<CombinationSet> {
        match self.reason {
            Reason::Combinations(all, ..) => Some(all),
            _ => None,
        }
    }

    fn idea(&self, effect: &Effect) -> Option<String> {
        let all = self.combinations()?;
        Some(match all.len() {
            1 => format!("= {all}"),
            _ => format!("Needs {}", effect.settled().digits()),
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
                1 => format!("Only {cell} can take the {digit}."),
                _ => format!("{}, and only {cell} can take the {digit}.", in_common(all)),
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
            let order = story
                .wording
                .clear(digits, format_args!("the rest of {houses}"));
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
        let locks = words::join(locks.iter().map(|lock| lock.notation(position)), " and ");
        Some(format!("locks {locks}"))
    }
}
