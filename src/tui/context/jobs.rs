//! Starts work off the main thread.

use std::sync::mpsc::Sender;

use fastrand::Rng;

use crate::technique::{Cancel, Effort, Search};
use crate::tui::job::{AppEvent, Job};
use crate::tui::settings::Settings;

pub(crate) struct Jobs {
    events: Sender<AppEvent>,
    /// Seeds the work that is random.
    pub rng: Rng,
}

impl Jobs {
    pub fn new(events: Sender<AppEvent>) -> Self {
        Self {
            events,
            rng: Rng::new(),
        }
    }

    /// For work that is usually done within a frame.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Job<T> {
        self.start_slow(work).wait_one_frame()
    }

    /// For work that is not worth holding up a frame for.
    pub fn start_slow<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Job<T> {
        Job::start(&self.events, work)
    }

    /// Searches with the techniques that the player allows.
    pub fn search<T: Send + 'static>(
        &self,
        settings: &Settings,
        work: impl FnOnce(Search) -> T + Send + 'static,
    ) -> Job<T> {
        let left_out = settings.left_out();
        self.start(move |cancel| {
            let effort = Effort::default().until(cancel);
            work(Search {
                left_out,
                effort,
                ..Search::default()
            })
        })
    }

    pub fn seed(&mut self) -> u64 {
        self.rng.u64(..)
    }
}
