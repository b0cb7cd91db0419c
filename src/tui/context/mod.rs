//! The state that all screens share: settings, games, progress, jobs and messages.

mod autosave;
mod games;
mod hint_context;
mod jobs;
mod messages;
mod preferences;
mod progress_store;
mod puzzle_status;
mod saving;
mod session;
mod wall_clock;

use std::sync::mpsc::Sender;
use std::time::Duration;

use super::host::Host;
use super::job::AppEvent;
use super::keymap::Keymap;
use super::settings::Settings;
use crate::learn::progress::PlayerProgress;
use crate::step::Level;

pub(crate) use games::Games;
pub(crate) use hint_context::HintContext;
pub(crate) use jobs::Jobs;
pub(crate) use messages::{Messages, StatusLine, Tone};
pub(crate) use preferences::Preferences;
pub(crate) use progress_store::ProgressStore;
pub(crate) use puzzle_status::Count;
pub(crate) use saving::{SaveError, Saving};
pub(crate) use session::{HeldPlan, Session};
pub(crate) use wall_clock::WallClock;

pub(crate) struct Context {
    pub preferences: Preferences,
    pub games: Games,
    pub progress_store: ProgressStore,
    pub jobs: Jobs,
    pub messages: Messages,
    pub clock: WallClock,
    /// No key has been pressed for a while.
    pub is_idle: bool,
}

/// The parts of the [`Context`] that a screen may read in order to draw itself. The theme comes with the canvas.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub keymap: &'a Keymap,
    pub settings: &'a Settings,
    pub session: Option<&'a Session>,
    pub progress: &'a PlayerProgress,
    pub clock: &'a WallClock,
    /// No key has been pressed for a while, so nothing should tick.
    pub is_idle: bool,
}

impl View<'_> {
    /// Does help with the open game end in forum notation? Only from the expert level on, and not within the course.
    pub fn shows_notation(self) -> bool {
        let is_expert = |session: &Session| {
            session.game.level >= Some(Level::Expert) && session.unit().is_none()
        };
        self.session.is_some_and(is_expert) && !self.progress.is_beginner()
    }
}

impl Context {
    pub fn new(host: Host, events: Sender<AppEvent>) -> Self {
        let mut messages = Messages::default();
        Self {
            preferences: Preferences::load(host.clone(), &mut messages),
            games: Games::new(&host, events.clone()),
            progress_store: ProgressStore::load(&host.data, &mut messages),
            jobs: Jobs::new(events),
            clock: WallClock {
                fixed_date: host.today,
                running: Duration::ZERO,
            },
            messages,
            is_idle: false,
        }
    }

    pub fn view(&self) -> View<'_> {
        View {
            keymap: &self.preferences.keymap,
            settings: &self.preferences.settings,
            session: self.games.session.as_ref(),
            progress: self.progress_store.progress(),
            clock: &self.clock,
            is_idle: self.is_idle,
        }
    }

    /// `None` if no game is open.
    pub fn hint_context(&self) -> Option<HintContext<'_>> {
        Some(HintContext {
            session: self.games.session.as_ref()?,
            settings: &self.preferences.settings,
            jobs: &self.jobs,
        })
    }
}
