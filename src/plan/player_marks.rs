//! Which marks the player can see. That decides which steps need explaining, and in what words.

use super::cost::{Cost, cost};
use super::notes::Notes;
use crate::puzzle::Position;
use crate::step::{Family, Step};
use crate::technique::Search;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a planner has just one")]
pub(crate) enum PlayerMarks {
    /// None, since the steps are read as text, as in a printed walkthrough.
    Text,
    /// Every candidate that the cages' sums allow.
    Marks,
    /// These notes of their own, which may be few or none.
    Notes(Notes),
}

/// The cost of a step that the player's notes already show, which takes just one line to recall.
const RECALL_COST: Cost = 15;

impl PlayerMarks {
    pub(super) fn cost(&self, step: &Step) -> Cost {
        if self.shows(step) {
            RECALL_COST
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

    /// Removes the candidates that automatic marks leave out: those that no combination of their cage has.
    pub(super) fn refresh(&self, position: &mut Position) {
        if *self == Self::Marks {
            position.remove(&position.excluded_by_cage_sums(position.cages()));
        }
    }

    /// Takes routine steps for as long as there are any.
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
