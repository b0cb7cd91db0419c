//! A puzzle's rating: that of its hardest step, always taking the lowest-rated one available.
//!
//! Steps that rate no higher than the hardest so far cannot raise the rating. They are taken in bulk, cheapest to find
//! first, and the whole catalog is consulted only when those run out. Uniqueness steps are the exception: each waits
//! its turn, because one can spoil another.

use super::allowance::Search;
use super::analysis::Analysis;
use super::consult::consult;
use super::entry::Pace;
use super::repertoire::Repertoire;
use super::sink::Sink;
use crate::puzzle::Position;
use crate::step::{Rating, Step, Technique};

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
        self.rate_up_to(position, Rating::HIGHEST)
    }

    /// Gives up, unsolved, once the puzzle proves harder than `limit`.
    pub fn rate_up_to(&mut self, position: &Position, limit: Rating) -> Grade {
        let mut position = position.clone();
        let mut rating = Rating::default();
        let mut technique = None;
        while let Some(step) = self.first_above(rating, limit, &mut position) {
            rating = step.rating;
            technique = Some(step.technique);
            step.effect.apply(&mut position);
        }
        Grade {
            rating,
            technique,
            solved: position.is_solved(),
        }
    }

    /// Takes all steps up to `rating`. Where they run out, gives the easiest step up to `limit`.
    pub fn first_above(
        &mut self,
        rating: Rating,
        limit: Rating,
        position: &mut Position,
    ) -> Option<Step> {
        let Repertoire { light, heavy, .. } = Repertoire::of(position);
        let (unlocked, locked) =
            heavy.split_at(heavy.partition_point(|tool| tool.rated.floor <= rating));
        let paced = |pace| unlocked.iter().filter(move |tool| tool.pace == pace);
        while !position.is_solved() {
            let analysis = Analysis::new(position);
            let mut sink = Sink::gathering(position, self, rating, limit);
            let by_pace = [Pace::Staple, Pace::Reserve, Pace::Plain]
                .into_iter()
                .flat_map(paced);
            consult(light, &analysis, &mut sink);
            consult(by_pace.chain(locked), &analysis, &mut sink);
            if let Some(harvest) = sink.take_harvest() {
                harvest.apply(position);
                continue;
            }
            let step = sink.into_steps().pop()?;
            if step.rating > rating {
                return Some(step);
            }
            step.effect.apply(position);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Order;
    use crate::generate::PuzzleKind::{self, Classic, Killer};
    use crate::technique::Want;
    use crate::technique::testing::setup;

    /// The definition, one step at a time.
    fn plain_rating(mut position: Position) -> Option<Rating> {
        let mut search = Search::default();
        let mut rating = Rating::default();
        let mut tools = Repertoire::of(&position).tiers.concat();
        tools.sort_by_key(|tool| tool.rated.floor);
        while !position.is_solved() {
            let step = search
                .run(&tools, &Analysis::new(&position), Want::Any)
                .pop()?;
            rating = rating.max(step.rating);
            step.effect.apply(&mut position);
        }
        Some(rating)
    }

    fn generated(kind: PuzzleKind, count: usize) -> impl Iterator<Item = Position> {
        let order = Order {
            kind,
            ..Order::default()
        };
        let puzzles = (0..).filter_map(move |number| order.attempt(7, number));
        puzzles
            .take(count)
            .map(|puzzle| Position::new(&puzzle).assuming_unique(true))
    }

    #[test]
    fn taking_steps_in_bulk_keeps_the_rating() {
        for position in generated(Classic, 150).chain(generated(Killer, 3)) {
            let grade = Search::default().rate(&position);
            assert_eq!(
                grade.solved.then_some(grade.rating),
                plain_rating(position.clone()),
                "{}",
                position.values()
            );
        }
    }

    #[test]
    fn uniqueness_steps_that_spoil_each_other_are_not_taken_together() {
        for text in [
            "29.5.......4..9..5..5..1.8...13......4..6..2......48...8.2..7..6..9..5.......3.48",
            "..345..8.2...8...4.8.7...5....12...3627...1453...64....3...9.6.8...7...9.7..354..",
        ] {
            let (position, _) = setup(text);
            let rating = Search::default().rate(&position).rating;
            assert_eq!(Some(rating), plain_rating(position.clone()));
            assert!(rating > Rating(70), "{rating}");
        }
    }

    #[test]
    fn a_limit_stops_the_rating_just_short_of_the_hardest_step() {
        for position in generated(Classic, 20) {
            let grade = Search::default().rate(&position);
            assert_eq!(Search::default().rate_up_to(&position, grade.rating), grade);
            let stopped = Search::default().rate_up_to(&position, Rating(grade.rating.0 - 1));
            assert!(!stopped.solved && stopped.rating < grade.rating);
        }
    }
}
