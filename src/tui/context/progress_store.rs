//! The player's progress in the course and in games, and its file.

use std::path::{Path, PathBuf};

use super::messages::Messages;
use crate::learn::progress::PlayerProgress;

pub(crate) struct ProgressStore {
    progress: PlayerProgress,
    folder: PathBuf,
}

impl ProgressStore {
    pub fn load(folder: &Path, messages: &mut Messages) -> Self {
        let progress = PlayerProgress::load(folder).unwrap_or_else(|error| {
            messages.notice(error);
            PlayerProgress::default()
        });
        Self {
            progress,
            folder: folder.to_owned(),
        }
    }

    pub fn progress(&self) -> &PlayerProgress {
        &self.progress
    }

    /// Applies a change and saves it. It lasts for this run even if the file cannot be written.
    pub fn record(&mut self, messages: &mut Messages, change: impl Fn(&mut PlayerProgress)) {
        change(&mut self.progress);
        match PlayerProgress::update(&self.folder, change) {
            Ok(progress) => self.progress = progress,
            Err(error) => messages.bad_news(error),
        }
    }
}
