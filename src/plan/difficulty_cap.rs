//! How hard a step may be: no harder than the puzzle needs anyway.

use super::cost::PLAIN;
use crate::puzzle::Position;
use crate::step::Rating;
use crate::technique::Search;

/// In milliseconds of effort. That is enough to rate nearly all classics, and killers up to hard. More would not
/// shorten the plans of harder puzzles, since the ceiling also rises whenever the lookahead is stuck.
const FIRST_RATING_EFFORT: u64 = 10;

/// The highest rating that the puzzle is known to need. It rates the puzzle lazily, only as far as it is asked to.
#[derive(Clone, Debug)]
pub(super) struct DifficultyCap {
    position: Position,
    hardest: Rating,
    has_looked: bool,
}

impl DifficultyCap {
    pub fn new(origin: Position) -> Self {
        Self {
            position: origin,
            hardest: PLAIN,
            has_looked: false,
        }
    }

    /// A rating that the puzzle is known to need.
    pub fn ceiling(&mut self, search: &Search) -> Rating {
        if !self.has_looked {
            self.has_looked = true;
            self.needs(Rating::HIGHEST, &mut search.within(FIRST_RATING_EFFORT));
        }
        self.hardest
    }

    /// Does the puzzle need a step as hard as this?
    pub fn needs(&mut self, rating: Rating, search: &mut Search) -> bool {
        while self.hardest < rating {
            // A search that is cut short may have missed the easiest step.
            let step = search.first_above(self.hardest, Rating::HIGHEST, &mut self.position);
            let Some(step) = step.filter(|_| !search.effort.is_spent()) else {
                return false;
            };
            self.hardest = step.rating;
            step.effect.apply(&mut self.position);
        }
        true
    }

    /// For a player whose position needs more than the puzzle's start did.
    pub fn raise_to(&mut self, rating: Rating) {
        self.hardest = self.hardest.max(rating);
    }
}
