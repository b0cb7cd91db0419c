//! What the player has in front of them, which decides what is news.

use super::cost::{Cost, cost};
use super::notes::Notes;
use crate::puzzle::Position;
use crate::step::{Family, Step};
use crate::technique::Search;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a planner has just one")]
pub(crate) enum PlayerMarks {
    /// Only the steps, as in a printed walkthrough.
    Text,
    /// Every candidate that the cages' sums allow.
    Marks,
    /// These notes of their own, which may be few or none.
    Notes(Notes),
}

/// A step that the notes already show is recalled in a line.
const RECALLING: Cost = 15;

impl PlayerMarks {
    pub(super) fn cost(&self, step: &Step) -> Cost {
        if self.shows(step) {
            RECALLING
        } else {
            cost(step)
        }
    }

    /// Has the player noted this pattern, and none of what it removes?
    /// Larger patterns do not count: having their marks is not having seen them.
    pub fn shows(&self, step: &Step) -> bool {
        let Self::Notes(notes) = *self else {
            return false;
        };
        matches!(step.technique.family, Family::Intersection | Family::Subset)
            && (step.effect.remove & notes.all()).is_empty()
            && step
                .premises()
                .into_iter()
                .all(|fact| notes.show(fact, &step.position))
    }

    /// Takes from the position what the marks leave out by themselves.
    pub(super) fn refresh(&self, position: &mut Position) {
        if *self == Self::Marks {
            position.remove(&position.beyond_sums(position.cages()));
        }
    }

    /// Places every digit that takes no thought.
    pub fn settle(&self, position: &mut Position, search: &mut Search) {
        loop {
            self.refresh(position);
            let before = position.empty();
            search.settle(position);
            if position.empty() == before || *self != Self::Marks {
                return;
            }
        }
    }
}
