//! A collection's ratings, worked out in the background: those on screen first, and the rest only if they are wanted.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::library::Collection;
use crate::step::Rating;
use crate::tui::context::Jobs;
use crate::tui::job::Job;

/// A job rates puzzles for this long, and then hands in its results.
const BATCH_TIME: Duration = Duration::from_millis(150);
const LARGEST_BATCH: usize = 20_000;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ListedRating {
    Known(Rating),
    /// It has no solution, or several.
    Improper,
    #[default]
    NotYet,
}

pub(super) struct Ratings {
    collection: Arc<Collection>,
    all: Vec<ListedRating>,
    pub done: usize,
    /// Every puzzle before this index has been rated.
    frontier: usize,
    job: Job<Vec<(usize, ListedRating)>>,
}

impl Ratings {
    pub fn new(collection: Arc<Collection>) -> Self {
        Self {
            all: vec![ListedRating::NotYet; collection.len()],
            collection,
            done: 0,
            frontier: 0,
            job: Job::default(),
        }
    }

    pub fn of(&self, index: usize) -> ListedRating {
        self.all[index]
    }

    pub fn is_complete(&self) -> bool {
        self.done == self.all.len()
    }

    pub fn is_working(&self) -> bool {
        self.job.is_running()
    }

    pub fn collect(&mut self) {
        for (index, rated) in self.job.take().unwrap_or_default() {
            self.all[index] = rated;
            self.done += 1;
        }
    }

    pub fn rate_all(&mut self, jobs: &Jobs) {
        self.frontier += self.all[self.frontier..]
            .iter()
            .take_while(|&&rated| rated != ListedRating::NotYet)
            .count();
        self.rate(self.frontier..self.all.len(), jobs);
    }

    /// Starts on those of `wanted` that are not rated yet, unless it is busy.
    pub fn rate(&mut self, wanted: impl Iterator<Item = usize>, jobs: &Jobs) {
        if self.is_working() {
            return;
        }
        let batch: Vec<usize> = wanted
            .filter(|&index| self.all[index] == ListedRating::NotYet)
            .take(LARGEST_BATCH)
            .collect();
        if batch.is_empty() {
            return;
        }
        let collection = Arc::clone(&self.collection);
        self.job = jobs.start_slow(move |cancel| {
            let start = Instant::now();
            let rate = |index| {
                let rating = collection.rating(index, cancel).map(ListedRating::Known);
                (index, rating.unwrap_or(ListedRating::Improper))
            };
            batch
                .into_iter()
                .take_while(|_| start.elapsed() < BATCH_TIME)
                .map(rate)
                .collect()
        });
    }
}
