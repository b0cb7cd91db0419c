//! A puzzle's rating: that of its hardest step, always taking the lowest-rated one available.
//!
//! Steps that rate no higher than the hardest so far cannot raise the rating. They are taken in bulk, cheapest to find
//! first, and the whole catalog is consulted only when those run out.

use std::sync::LazyLock;

use super::search::{by_floor, consult};
use super::{Analysis, Entry, Search, Sink};
use crate::grid::Position;
use crate::step::{Family, Rating, Technique};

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
        let catalog = by_floor(position.is_killer());
        while !position.is_solved() {
            let analysis = Analysis::new(&position);
            let mut sink = Sink::gathering(&position, &mut self.effort, catalog[0], rating);
            consult(staples(position.is_killer()), &self.left_out, &analysis, &mut sink);
            if !sink.has_harvest() {
                sink.raise_ceiling(limit);
                consult(catalog, &self.left_out, &analysis, &mut sink);
            }
            if let Some(harvest) = sink.take_harvest() {
                harvest.apply(&mut position);
            } else if let Some(step) = sink.into_steps().next() {
                (rating, technique) = (step.rating, Some(step.technique));
                step.effect.apply(&mut position);
            } else {
                break;
            }
        }
        Grade { rating, technique, solved: position.is_solved() }
    }
}

/// The techniques that yield the most for their cost, in the order in which to try them.
fn staples(killer: bool) -> &'static [&'static Entry] {
    static STAPLES: LazyLock<[Vec<&Entry>; 2]> = LazyLock::new(|| {
        [false, true].map(|killer| {
            let place = |entry: &Entry| match (entry.technique.id, entry.technique.family) {
                ("hidden-single", _) => Some(0),
                ("naked-single", _) => Some(1),
                (_, Family::Intersection) | ("naked-pair" | "hidden-pair", _) => Some(2),
                (_, Family::Killer) => Some(2),
                // Other steps can spoil these patterns, so they keep their turn ahead of the chains.
                (_, Family::Uniqueness) => Some(3),
                ("xy-chain" | "aic" | "grouped-aic" | "als-xz" | "als-aic", _) => Some(4),
                ("cell-forcing" | "house-forcing" | "forcing-net", _) => Some(5),
                _ => None,
            };
            let mut staples = by_floor(killer).to_vec();
            staples.retain(|entry| place(entry).is_some());
            staples.sort_by_key(|entry| place(entry));
            staples
        })
    });
    &STAPLES[usize::from(killer)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Order;
    use crate::technique::Want;

    /// The definition, one step at a time.
    fn plain_rating(mut position: Position) -> Option<Rating> {
        let (mut search, mut rating) = (Search::default(), Rating::default());
        while !position.is_solved() {
            let step = search.run(by_floor(position.is_killer()), &Analysis::new(&position), Want::Any).next()?;
            rating = rating.max(step.rating);
            step.effect.apply(&mut position);
        }
        Some(rating)
    }

    fn generated(killer: bool, count: usize) -> impl Iterator<Item = Position> {
        let puzzles = (0..).filter_map(move |n| Order { killer, ..Order::default() }.attempt(7, n));
        puzzles.take(count).map(|puzzle| Position::new(&puzzle).assuming_unique(true))
    }

    #[test]
    fn taking_steps_in_bulk_keeps_the_rating() {
        for position in generated(false, 150).chain(generated(true, 3)) {
            let grade = Search::default().rate(&position);
            assert_eq!(grade.solved.then_some(grade.rating), plain_rating(position.clone()), "{}", position.values());
        }
    }

    #[test]
    fn a_limit_stops_the_rating_just_short_of_the_hardest_step() {
        for position in generated(false, 20) {
            let grade = Search::default().rate(&position);
            assert_eq!(Search::default().rate_up_to(&position, grade.rating), grade);
            let stopped = Search::default().rate_up_to(&position, Rating(grade.rating.0 - 1));
            assert!(!stopped.solved && stopped.rating < grade.rating);
        }
    }
}
