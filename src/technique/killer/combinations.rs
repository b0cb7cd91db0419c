//! A digit that is in no combination of a cage leaves the cage.

use super::cage_step::offer_each;
use super::combination_set::CombinationSet;
use super::deduction::{Argument, Deduction};
use super::group::Group;
use crate::grid::words;
use crate::puzzle::Position;
use crate::step::{Effect, Story};
use crate::technique::{Analysis, Flow, Sink};

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    offer_each(deduce, "Which digits can make its sum?", analysis, sink)
}

pub(super) fn deduce(position: &Position, group: &Group) -> Option<Deduction> {
    let size = group.open.len();
    let ways = group.ways;
    if size < 2 || ways.is_empty() || position.digits_in(group.open) == ways.possible() {
        return None;
    }
    let effect = Effect::remove(position.among(group.open, !ways.possible()));
    Deduction::new(effect, rating(size, ways.len()), ways.len(), Unused(ways))
}

/// In tenths. Short lists of short combinations are known by heart; longer ones have to be worked out.
fn rating(cells: usize, ways: usize) -> u8 {
    match (cells, ways) {
        (2, _) | (_, 1) => 13,
        (3, ..=3) | (_, 2) => 14,
        (3, _) | (_, 3) => 18,
        _ => 22,
    }
}

/// More digits than this are not worth naming before the order to remove them does.
const MOST_NAMED: usize = 2;

/// The digits that none of a group's listed ways uses.
pub(super) struct Unused(pub CombinationSet);

impl Argument for Unused {
    fn ways(&self) -> Option<CombinationSet> {
        Some(self.0)
    }

    fn argue(&self, _: &Position, effect: &Effect, story: &mut Story) {
        let unused = effect.remove.digits();
        let reason = match self.0.len() {
            count if count == 1 || unused.len() > MOST_NAMED => "No other digit fits.".to_owned(),
            2 => format!("Neither combination has {}.", words::or(unused)),
            _ => format!("No combination has {}.", words::or(unused)),
        };
        story.conclude(reason, effect);
    }
}
