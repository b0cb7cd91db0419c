//! A puzzle's rating: that of its hardest step, always taking the lowest-rated one available.

use super::search::by_floor;
use super::{Analysis, Search, Want};
use crate::grid::Position;
use crate::step::{Rating, Technique};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The rating of the hardest step.
    pub rating: Rating,
    /// The technique of that step; none for a full grid.
    pub technique: Option<&'static Technique>,
    /// False if search gave up before the end, which makes the rating a lower bound.
    pub solved: bool,
}

impl Search {
    pub fn rate(&mut self, position: &Position) -> Grade {
        self.rate_up_to(position, Rating(u8::MAX))
    }

    /// Gives up, unsolved, once the puzzle proves harder than `limit`.
    pub fn rate_up_to(&mut self, position: &Position, limit: Rating) -> Grade {
        let (mut position, mut rating, mut technique) = (position.clone(), Rating::default(), None);
        let entries = by_floor(position.is_killer());
        let entries = &entries[..entries.partition_point(|entry| entry.floor(position.is_killer()) <= limit)];
        while !position.is_solved() {
            let analysis = Analysis::new(&position);
            let Some(mut sink) = self.fill(entries, &analysis, Want::Any, Some(rating)) else { break };
            if let Some(harvest) = sink.take_harvest() {
                harvest.apply(&mut position);
                continue;
            }
            let step = sink.into_steps().next();
            let Some(step) = step.filter(|step| step.rating <= limit) else { break };
            if step.rating > rating {
                (rating, technique) = (step.rating, Some(step.technique));
            }
            step.effect.apply(&mut position);
        }
        Grade { rating, technique, solved: position.is_solved() }
    }
}
