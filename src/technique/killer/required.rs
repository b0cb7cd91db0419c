//! A digit in every combination of a cage is placed if it has one spot, and leaves the cells that see all its spots.

use super::balance;
use super::deduction::{Argument, Deduction, offer_each};
use super::group::Group;
use super::prose::go_on;
use super::ways::Ways;
use crate::grid::{Candidate, Candidates, Cells, Digits, Position, words};
use crate::step::{Effect, Role, Story};
use crate::technique::{Analysis, Flow, Sink};

pub(super) fn find(position: &Analysis, sink: &mut Sink) -> Flow {
    offer_each(
        deduce,
        "Is there a digit that it cannot do without?",
        position,
        sink,
    )
}

pub(super) fn deduce(position: &Position, group: &Group) -> Option<Deduction> {
    if group.open.len() < 2 {
        return None;
    }
    if !group.distinct {
        return balance::required(
            position,
            group.remainder(),
            10 * group.open.len().min(6) as u8 + 10,
        );
    }
    let from_all = from_ways(position, group, group.ways);
    from_all.or_else(|| {
        Some(group.fitting(position))
            .filter(|fit| fit.len() < group.ways.len())
            .and_then(|fit| from_ways(position, group, fit))
    })
}

fn from_ways(position: &Position, group: &Group, ways: Ways) -> Option<Deduction> {
    let found = |effect: Effect, extra: u8| {
        let listing = match group.ways.len() {
            1 => 14,
            count => 16 + count as u8 + 2 * (count - ways.len()) as u8,
        };
        Deduction::new(
            effect,
            listing + extra,
            group.ways.len(),
            Required {
                group: *group,
                ways,
            },
        )
    };
    let (mut in_house, mut elsewhere) = (Candidates::NONE, Candidates::NONE);
    for digit in ways.required() {
        let spots = position.spots(digit) & group.open;
        if let Some(cell) = spots.only() {
            return found(Effect::place(Candidate::new(cell, digit)), 0);
        }
        elsewhere[digit] = position.spots(digit) & position.common_peers(spots);
        if !elsewhere[digit].is_empty() {
            in_house[digit] = elsewhere[digit] & spots.common_houses();
        }
    }
    found(Effect::remove(in_house), 0).or_else(|| found(Effect::remove(elsewhere), 12))
}

struct Required {
    group: Group,
    ways: Ways,
}

impl Argument for Required {
    fn argue(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self { group, ways } = *self;
        group.list(position, ways, story);
        let needed = effect
            .place
            .map_or(effect.remove.digits(), |placed| placed.digit.into());
        let must = match ways.len() {
            1 => format!("So these cells must hold {needed}."),
            count => format!(
                "{} {needed}, so these cells must too.",
                if count == 2 {
                    "Both have"
                } else {
                    "All of these have"
                }
            ),
        };
        if let Some(Candidate { cell, .. }) = effect.place {
            story.conclude(
                format!("{must} Of them, only {cell} can be {needed}."),
                effect,
            );
            return;
        }
        go_on(story, must).mark(position.among(group.open, needed), Role::Evidence);

        // Digits that clear the same house share a frame.
        let spots = |digits: Digits| position.among(group.open, digits).cells();
        let mut untold = needed;
        while let Some(first) = untold.first() {
            let houses = spots(first.into()).common_houses();
            let digits = untold.filter(|digit| {
                digit == first
                    || (!houses.is_empty() && spots(digit.into()).common_houses() == houses)
            });
            let victims: Cells = digits.iter().map(|digit| effect.remove[digit]).collect();
            let (can, named) = (
                format!(
                    "In this cage, {digits} can go only in {}",
                    words::or(spots(digits))
                ),
                Role::Target.cue(victims),
            );
            let text = if victims.is_subset(houses.cells()) {
                let houses = houses.filter(|house| victims.intersects(house.cells()));
                let rest = Role::Target.cue(format_args!("the rest of {houses}"));
                format!(
                    "{can}, inside {houses}. So {rest} cannot have {}.",
                    words::or(digits)
                )
            } else {
                format!(
                    "{can}. {named} {} all of those, so cannot be {}.",
                    words::agree(victims.len(), "sees", "see"),
                    words::or(digits)
                )
            };
            story.frame(text).paint(victims, Role::Target);
            untold -= digits;
        }
        story.conclude("", effect);
    }
}
