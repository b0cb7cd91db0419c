//! A combination, or a digit of it, cannot be laid on the candidates that a cage has left.

use super::balance;
use super::combinations::Unused;
use super::deduction::{Argument, Deduction, offer_each};
use super::group::Group;
use super::ways::{Slots, Ways, misfit, spell};
use crate::grid::{Candidate, Candidates, Position, words};
use crate::step::{Effect, Role, Story};
use crate::technique::{Analysis, Flow, Sink};

pub(super) fn find(position: &Analysis, sink: &mut Sink) -> Flow {
    offer_each(deduce, "Try fitting its sum onto the candidates that are left.", position, sink)
}

/// More layouts than this make a step too long to read; the rest wait for the next.
const MOST_CASES: usize = 4;

pub(super) fn deduce(position: &Position, group: &Group) -> Option<Deduction> {
    let size = group.open.len();
    if !group.distinct {
        return balance::deduce(position, group.remainder(), 10 * size.min(6) as u8 + 6);
    }
    let usable = Slots::new(position, group.open).usable(group.ways);
    let spare = |(cell, usable)| (cell, (position.digits(cell) & group.ways.possible()) - usable);
    let spares = || group.open.iter().zip(usable).map(spare);
    if size < 2 || usable[0].is_empty() || spares().all(|(_, digits)| digits.is_empty()) {
        return None;
    }
    let victims: Candidates = spares().map(|(cell, digits)| Candidates::of(cell, digits)).collect();
    if size == 2 {
        return Deduction::new(Effect::remove(victims), 14, group.ways.len(), Partners(*group));
    }
    let (ways, listed) = (group.fitting(position), group.ways.len());
    let tenths = (5 * size.min(6) + size.min(5) * listed.min(6) + 2) as u8;
    if ways.possible() != group.ways.possible() {
        return Deduction::new(group.narrow(position, group.ways, ways), tenths, listed, Unused(*group, ways));
    }
    let (mut shown, mut cases) = (Candidates::NONE, 0);
    for victim in victims.iter() {
        let more = ways.filter(|way| way.contains(victim.digit)).len();
        if cases == 0 || cases + more <= MOST_CASES {
            shown.insert(victim);
            cases += more;
        }
    }
    Deduction::new(Effect::remove(shown), tenths, listed + cases, Layouts { group: *group, ways })
}

/// In a cage with two empty cells, each digit needs its partner in the other.
struct Partners(Group);

impl Argument for Partners {
    fn argue(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self(group) = self;
        group.list(position, group.ways, story);
        for cell in effect.remove.cells() {
            let (digits, other) = (effect.remove.in_cell(cell), group.open - cell);
            let partners = words::or(digits.iter().map(|digit| group.left - i32::from(digit.value())));
            let those = words::agree(digits.len(), "That is not a candidate", "Those are not candidates");
            let named = Role::Target.cue(cell);
            story
                .frame(format!(
                    "For {named} to be {}, {other} would have to be {partners}. {those} there.",
                    words::or(digits)
                ))
                .paint(cell, Role::Target);
        }
        story.conclude("", effect);
    }
}

/// Candidates that leave the other cells of the cage no way to finish any combination.
struct Layouts {
    group: Group,
    ways: Ways,
}

impl Argument for Layouts {
    fn argue(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self { group, ways } = *self;
        group.list(position, ways, story);
        for victim @ Candidate { cell, digit } in effect.remove.iter() {
            let rests: Vec<_> = ways.iter().filter(|way| way.contains(digit)).map(|way| way - digit).collect();
            let needs = words::or(rests.iter().copied().map(spell));
            let opening = format!("With {}, the other cells would need {needs}.", Role::Target.cue(victim));
            let why = |rest| misfit(position, group.open - cell, rest);
            let lines: Vec<_> = match rests[..] {
                [only] => vec![format!("{opening} But {}.", why(only))],
                _ => std::iter::once(opening)
                    .chain(rests.iter().map(|&rest| format!("Not {}: {}.", spell(rest), why(rest))))
                    .collect(),
            };
            for few in lines.chunks(3) {
                story.frame(few.join("\n")).mark(victim, Role::Target);
            }
        }
        story.conclude("", effect);
    }
}
