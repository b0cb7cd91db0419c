//! A digit that is in no combination of a cage leaves the cage.

use super::group::Group;
use crate::puzzle::Position;
use crate::step::{Effect, Rating, Story};
use crate::technique::local::combination_set::CombinationSet;
use crate::technique::local::deduction::{Argument, Deduction};
use crate::text::{self, Text};

pub(super) fn deduce(position: &Position, group: &Group) -> Option<Deduction> {
    let size = group.open.len();
    let ways = group.ways;
    if size < 2 || ways.is_empty() || position.digits_in(group.open) == ways.possible() {
        return None;
    }
    let effect = Effect::remove(position.among(group.open, !ways.possible()));
    Deduction::new(
        effect,
        Rating(rating(size, ways.len())),
        ways.len(),
        Unused(ways),
    )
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

/// The reason lists the unused digits only if they are this few. The next sentence, which removes them, lists them anyway.
const MOST_NAMED: usize = 2;

/// The digits that none of a group's listed ways uses.
pub(super) struct Unused(pub CombinationSet);

impl Argument for Unused {
    fn question(&self) -> Text {
        tr!("sum-question")
    }

    fn combinations(&self) -> Option<CombinationSet> {
        Some(self.0)
    }

    fn explain(&self, _: &Position, effect: &Effect, story: &mut Story) {
        let unused = effect.remove.digits();
        let reason = match self.0.len() {
            count if count == 1 || unused.len() > MOST_NAMED => {
                let is_new = story.is_new("cage-combinations");
                if is_new {
                    tr!("combinations-no-other")
                } else {
                    Text::EMPTY
                }
            }
            2 => tr!("combinations-neither", unused = text::or(unused)),
            _ => tr!("combinations-none", unused = text::or(unused)),
        };
        story.conclude(reason, effect);
    }
}
