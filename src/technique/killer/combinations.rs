//! A digit that is in no combination of a cage leaves the cage.

use super::deduction::{Argument, Deduction, offer_each};
use super::group::Group;
use super::ways::Ways;
use crate::grid::{Position, words};
use crate::step::{Effect, Story};
use crate::technique::{Analysis, Flow, Sink};

pub(super) fn find(position: &Analysis, sink: &mut Sink) -> Flow {
    offer_each(deduce, "Which digits can make its sum?", position, sink)
}

pub(super) fn deduce(position: &Position, group: &Group) -> Option<Deduction> {
    let (size, ways) = (group.open.len(), group.ways);
    if size < 2 || ways.is_empty() || position.digits_in(group.open) == ways.possible() {
        return None;
    }
    let tenths = match (size, ways.len()) {
        (2, _) | (_, 1) => 13,
        (3, ..=3) | (_, 2) => 14,
        (3, _) | (_, 3) => 18,
        _ => 22,
    };
    Deduction::new(
        Effect::remove(position.among(group.open, !ways.possible())),
        tenths,
        ways.len(),
        Unused(*group, ways),
    )
}

/// The digits that none of a group's listed ways uses.
pub(super) struct Unused(pub Group, pub Ways);

impl Argument for Unused {
    fn argue(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (Self(group, ways), unused) = (self, words::or(effect.remove.digits()));
        group.list(position, *ways, story);
        let reason = match ways.len() {
            1 => format!("So these cells hold {}, in some order.", ways.possible()),
            2 => format!("Neither combination uses {unused}."),
            _ => format!("None of these combinations uses {unused}."),
        };
        story.conclude(reason, effect);
    }
}
