//! Many puzzles under one name. Each is held as text until it is wanted, so that a million of them fit.

use std::mem;

use serde::{Deserialize, Serialize};

use crate::format::ron::{self, Versioned};
use crate::format::{Format, ReadError};
use crate::game::store::fingerprint;
use crate::puzzle::{Position, Puzzle};
use crate::solve::count;
use crate::step::Rating;
use crate::store::Stored;
use crate::technique::{Cancel, Effort, Search};

/// A list is not worth more work than this for one puzzle.
const EFFORT: Effort = Effort::milliseconds(2000);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Collection {
    version: u32,
    pub name: String,
    /// Each puzzle's fingerprint, by which its games are found, and its text.
    puzzles: Vec<(u64, Box<str>)>,
}

impl Collection {
    pub fn new(name: &str) -> Self {
        Self {
            version: Self::VERSION,
            name: name.to_owned(),
            puzzles: Vec::new(),
        }
    }

    /// In the shortest format that holds all of it.
    pub fn push(&mut self, puzzle: &Puzzle) {
        let format = if puzzle.progress.is_some() || puzzle.sukaku.is_some() {
            Format::Ron
        } else if *puzzle == Puzzle::classic(puzzle.givens) {
            Format::Line
        } else {
            Format::Json
        };
        if let Ok(written) = format.write(puzzle) {
            self.puzzles
                .push((fingerprint(puzzle), written.text.trim().into()));
        }
    }

    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    pub fn fingerprints(&self) -> impl Iterator<Item = u64> {
        self.puzzles.iter().map(|&(fingerprint, _)| fingerprint)
    }

    pub fn fingerprint(&self, index: usize) -> u64 {
        self.puzzles[index].0
    }

    pub fn puzzle(&self, index: usize) -> Option<Puzzle> {
        self.puzzles.get(index)?.1.parse().ok()
    }

    /// With a title that says where it is from, unless it has one.
    pub fn titled_puzzle(&self, index: usize) -> Option<Puzzle> {
        let puzzle = self.puzzle(index)?;
        if puzzle != puzzle.without_title() {
            return Some(puzzle);
        }
        Some(puzzle.titled(Some(&format!("{} {}", self.name, index + 1)), None))
    }

    /// Does the puzzle's title have this, in any case?
    pub fn has_in_title(&self, index: usize, word: &str) -> bool {
        // Reading every puzzle would make a key slow, and most texts can be turned down unread.
        let has_it = |text: &str| text.to_lowercase().contains(word);
        let text = &self.puzzles[index].1;
        text.contains("title")
            && has_it(text)
            && self
                .puzzle(index)
                .is_some_and(|puzzle| puzzle.title().is_some_and(has_it))
    }

    /// `None` unless it has one solution. For a puzzle too hard to finish, this is as far as search got.
    pub fn rating(&self, index: usize, cancel: &Cancel) -> Option<Rating> {
        let puzzle = self.puzzle(index)?.without_progress();
        count(&puzzle, EFFORT.until(cancel)).ok()?.only()?;
        let mut search = Search {
            effort: EFFORT.until(cancel),
            ..Search::default()
        };
        Some(search.rate(&Position::proper(&puzzle)).rating)
    }
}

impl Versioned for Collection {
    const NAME: &str = "Collection";
    const VERSION: u32 = 2;
}

impl Stored for Collection {
    fn from_text(text: &str) -> Result<Self, ReadError> {
        let mut collection: Self = ron::read_versioned(text, 1)?;
        // In version 1, fingerprints left out a sukaku's candidates and a rules text.
        if mem::replace(&mut collection.version, Self::VERSION) == 1 {
            for (known, text) in &mut collection.puzzles {
                if text.contains("sukaku") || text.contains("rules_text") {
                    *known = text.parse().as_ref().map_or(*known, fingerprint);
                }
            }
        }
        Ok(collection)
    }

    fn to_text(&self) -> String {
        ron::write_versioned(self, ron::LIST_DEPTH)
    }
}
