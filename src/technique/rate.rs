//! A puzzle's rating: that of its hardest step, always taking the lowest-rated one available.
//!
//! Steps that rate no higher than the hardest so far cannot raise the rating. They are applied in batches, cheapest to
//! find first, and harder finders run only when those run out. Uniqueness steps are the exception: they are taken one
//! at a time, because one can spoil another.
//!
//! In a classic, a pattern that uncovers a single at once is "direct", and rates as medium. Hints take singles first,
//! and after a single the same pattern may still be needed but no longer be direct. So that a puzzle's level is that of
//! its hardest hint, the order of hints decides between medium and hard.

use super::analysis::Analysis;
use super::entry::RatingPhase;
use super::finder_order::FinderOrder;
use super::run_finders::run_finders;
use super::search::Search;
use super::sink::{SearchGoal, Sink};
use crate::puzzle::Position;
use crate::step::{Level, Rating, Step, Technique};

/// No direct pattern rates this low.
const HIDDEN_SINGLES: Rating = Rating(15);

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

impl Grade {
    const NONE: Self = Self {
        rating: Rating(0),
        technique: None,
        solved: false,
    };
}

impl Search {
    pub fn rate(&mut self, position: &Position) -> Grade {
        self.rate_up_to(position, Rating::HIGHEST)
    }

    /// Gives up, unsolved, once the puzzle proves harder than `limit`.
    pub fn rate_up_to(&mut self, position: &Position, limit: Rating) -> Grade {
        let mut lowest_first = position.clone();
        let easy = self.raise(Grade::NONE, limit.min(HIDDEN_SINGLES), &mut lowest_first);
        if easy.solved
            || limit <= HIDDEN_SINGLES
            || !FinderOrder::of(position.rules()).has_direct_steps
        {
            return self.raise(easy, limit, &mut lowest_first);
        }

        let mut singles_first = lowest_first.clone();
        self.follow_medium_hints(&mut singles_first);
        if !singles_first.is_solved() {
            return self.raise(easy, limit, &mut singles_first);
        }
        let medium = self.raise(easy, limit.min(Level::Medium.highest()), &mut lowest_first);
        if medium.solved {
            return medium;
        }
        match self.path(position).max_by_key(|step| step.rating) {
            Some(hardest) if hardest.rating <= limit => Grade {
                rating: hardest.rating,
                technique: Some(hardest.technique),
                solved: true,
            },
            _ => medium,
        }
    }

    /// Goes on from `grade`, lowest-rated step first, until the puzzle is solved or proves harder than `limit`.
    fn raise(&mut self, mut grade: Grade, limit: Rating, position: &mut Position) -> Grade {
        while let Some(step) = self.first_above(grade.rating, limit, position) {
            grade.rating = step.rating;
            grade.technique = Some(step.technique);
            step.effect.apply(position);
        }
        grade.solved = position.is_solved();
        grade
    }

    /// Takes the steps that hints would, up to the first hard one.
    fn follow_medium_hints(&mut self, position: &mut Position) {
        let [singles, patterns, _] = &FinderOrder::of(position.rules()).tiers;
        let medium = Level::Medium.highest();
        while !position.is_solved() {
            let analysis = Analysis::new(position);
            let mut sink = Sink::gathering(position, self, medium, medium);
            run_finders(singles, &analysis, &mut sink);
            if let Some(batch) = sink.take_batch() {
                batch.apply(position);
                continue;
            }
            let mut sink = Sink::new(position, SearchGoal::Best, self);
            sink.restrict(medium, None);
            run_finders(patterns, &analysis, &mut sink);
            match sink.into_steps().pop() {
                Some(step) => step.effect.apply(position),
                None => return,
            }
        }
    }

    /// Applies all steps up to `rating` to `position`. When those run out, returns the easiest step up to `limit`.
    pub fn first_above(
        &mut self,
        rating: Rating,
        limit: Rating,
        position: &mut Position,
    ) -> Option<Step> {
        let FinderOrder { light, heavy, .. } = FinderOrder::of(position.rules());
        let (unlocked, locked) =
            heavy.split_at(heavy.partition_point(|finder| finder.rated.floor <= rating));
        let in_phase = |phase| unlocked.iter().filter(move |finder| finder.phase == phase);
        while !position.is_solved() {
            let analysis = Analysis::new(position);
            let mut sink = Sink::gathering(position, self, rating, limit);
            let phases = [RatingPhase::Early, RatingPhase::Late, RatingPhase::Plain];
            let by_phase = phases.into_iter().flat_map(in_phase);
            run_finders(light, &analysis, &mut sink);
            run_finders(by_phase.chain(locked), &analysis, &mut sink);
            if let Some(batch) = sink.take_batch() {
                batch.apply(position);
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
    use crate::technique::testing::setup;

    /// The definition, one step at a time.
    fn plain_rating(mut position: Position) -> Option<Rating> {
        let mut search = Search::default();
        let mut rating = Rating::default();
        let mut finders = FinderOrder::of(position.rules()).tiers.concat();
        finders.sort_by_key(|finder| finder.rated.floor);
        while !position.is_solved() {
            let step = search
                .run(&finders, &Analysis::new(&position), SearchGoal::Any)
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
            let plain = plain_rating(position.clone()).unwrap();
            assert!(grade.solved);
            assert!(
                grade.rating == plain || grade.rating == hardest_hint(&position),
                "{}",
                position.values()
            );
        }
    }

    fn hardest_hint(position: &Position) -> Rating {
        let mut search = Search::default();
        search.path(position).map(|step| step.rating).max().unwrap()
    }

    #[test]
    fn the_level_is_that_of_the_hardest_hint() {
        for position in generated(Classic, 500) {
            let level = Search::default().rate(&position).rating.level();
            if matches!(level, Level::Medium | Level::Hard) {
                let hinted = hardest_hint(&position).level();
                assert_eq!(level, hinted, "{}", position.values());
            }
        }
    }

    #[test]
    fn a_pattern_that_a_single_makes_indirect_raises_the_level() {
        for text in [
            "...6.....45.7..3......2.15.3..1..8..6..4.8..1..7..6..3.94.6......6..7.98.....4...",
            "92..6......13...6...49..7.1......6...85...17...2......4.9..12...5...93......2..45",
        ] {
            let (position, _) = setup(text);
            let level = Search::default().rate(&position).rating.level();
            let plain = plain_rating(position).unwrap().level();
            assert_eq!((plain, level), (Level::Medium, Level::Hard));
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
