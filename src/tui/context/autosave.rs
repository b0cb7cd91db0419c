//! Keeps the open game in its file. Routine saves are written by another thread, so that a long game never holds up a key.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::saving::{SaveError, Saving};
use crate::game::Game;
use crate::game::store::{SaveSlot, Store};
use crate::tui::job::{AppEvent, Job};

pub(crate) struct Autosave {
    pub state: Saving,
    slot: Option<Arc<SaveSlot>>,
    writing: Job<io::Result<()>>,
}

impl Autosave {
    pub fn new(slot: Option<SaveSlot>) -> Self {
        Self {
            state: Saving::Due,
            slot: slot.map(Arc::new),
            writing: Job::default(),
        }
    }

    /// Where the game is kept between runs.
    pub fn path(&self) -> Option<&Path> {
        self.slot.as_deref().map(SaveSlot::path)
    }

    /// Saves on this thread, after any background save has ended.
    pub fn save(&mut self, game: &Game, store: &Store) -> Result<(), SaveError> {
        self.finish();
        if matches!(self.state, Saving::NotYet | Saving::GivenUp) {
            return Ok(());
        }
        let written = self.write(game, store);
        self.state = Saving::Done;
        self.note(written);
        self.state.failure().cloned().map_or(Ok(()), Err)
    }

    /// Starts a background save, unless one is under way. The first save, and any after a failure, run on this thread.
    pub fn save_in_background(&mut self, game: &Game, store: &Store, events: &Sender<AppEvent>) {
        match (&self.slot, &self.state) {
            _ if self.writing.is_running() => {}
            (Some(slot), Saving::Due) => {
                let slot = Arc::clone(slot);
                let game = game.clone();
                self.writing = Job::start(events, move |_| slot.save(&game));
                self.state = Saving::Done;
            }
            // A failure is kept in the state.
            _ => _ = self.save(game, store),
        }
    }

    pub fn poll(&mut self) {
        if let Some(written) = self.writing.take() {
            self.note(written);
        }
    }

    /// Waits for the save that is under way, if there is one.
    pub fn finish(&mut self) {
        if let Some(written) = self.writing.wait() {
            self.note(written);
        }
    }

    fn note(&mut self, written: io::Result<()>) {
        if let Err(error) = written {
            self.state = Saving::Failed {
                reason: SaveError(Arc::new(error)),
                has_changed: self.state.is_due(),
            };
        }
    }

    fn write(&mut self, game: &Game, store: &Store) -> io::Result<()> {
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => Arc::new(store.new_slot(game.puzzle())?),
        };
        self.slot.insert(slot).save(game)
    }
}

/// Waits for a background save, so that the file is complete and unlocked before it can be opened again.
impl Drop for Autosave {
    fn drop(&mut self) {
        self.finish();
    }
}
