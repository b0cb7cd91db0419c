//! Which puzzles have been started or solved. The names of the saved games show that, so nothing else is stored.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::collection::Collection;
use crate::game::store::{Store, fingerprint_of_file};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SolveStatus {
    New,
    Started,
    Solved,
}

#[derive(Default)]
pub(crate) struct Attempts {
    /// By the puzzle's fingerprint: its latest finished game, or else its latest unfinished one.
    games: HashMap<u64, (SolveStatus, PathBuf)>,
}

impl Attempts {
    pub fn read(store: &Store) -> Self {
        let mut games = HashMap::new();
        for (solve_status, paths) in [
            (SolveStatus::Solved, store.finished()),
            (SolveStatus::Started, store.recent()),
        ] {
            for path in paths {
                if let Some(fingerprint) = fingerprint_of_file(&path) {
                    games.entry(fingerprint).or_insert((solve_status, path));
                }
            }
        }
        Self { games }
    }

    pub fn solve_status(&self, fingerprint: u64) -> SolveStatus {
        self.games
            .get(&fingerprint)
            .map_or(SolveStatus::New, |&(solve_status, _)| solve_status)
    }

    pub fn file(&self, fingerprint: u64) -> Option<&Path> {
        self.games.get(&fingerprint).map(|(_, path)| path.as_path())
    }

    pub fn count_solved(&self, collection: &Collection) -> usize {
        collection
            .fingerprints()
            .filter(|&fingerprint| self.solve_status(fingerprint) == SolveStatus::Solved)
            .count()
    }

    /// The first unsolved puzzle, starting from the one with the fingerprint `played` and wrapping around at the end.
    pub fn next_unsolved(&self, collection: &Collection, played: Option<u64>) -> Option<usize> {
        let start = collection
            .fingerprints()
            .position(|fingerprint| Some(fingerprint) == played)
            .unwrap_or(0);
        let mut indexes = (start..collection.len()).chain(0..start);
        indexes
            .find(|&index| self.solve_status(collection.fingerprint(index)) != SolveStatus::Solved)
    }
}
