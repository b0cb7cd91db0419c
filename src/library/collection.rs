//! A named list of puzzles. Each is held as text until it is needed, so that a million of them fit in memory.

use std::collections::BTreeMap;
use std::mem;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::drawing::Image;
use crate::format::ron::{self, AsText, Versioned};
use crate::format::{Format, ReadError};
use crate::game::store::fingerprint;
use crate::grid::Cell;
use crate::picture::Reading;
use crate::puzzle::{Position, Puzzle};
use crate::solve::count;
use crate::step::Rating;
use crate::store::Stored;
use crate::technique::{Cancel, Effort, Search};
use crate::text;

/// The most work to spend on rating one puzzle for a list.
const EFFORT: Effort = Effort::milliseconds(2000);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Collection {
    version: u32,
    pub name: String,
    /// Each puzzle's fingerprint, by which its games are found, and its text.
    puzzles: Vec<(u64, Box<str>)>,
    /// The puzzles from a booklet that are to be checked before they are played, by their index.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    to_check: BTreeMap<usize, ToCheck>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ToCheck {
    doubtful: Vec<AsText<Cell>>,
    has_unread_drawings: bool,
    #[serde(skip)]
    picture: Option<Arc<Image>>,
}

impl Collection {
    pub fn new(name: &str) -> Self {
        Self {
            version: Self::VERSION,
            name: name.to_owned(),
            puzzles: Vec::new(),
            to_check: BTreeMap::new(),
        }
    }

    /// Adds a puzzle, in the shortest format that loses nothing of it.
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

    pub fn push_reading(&mut self, reading: Reading) {
        if reading.needs_a_look() {
            let to_check = ToCheck {
                doubtful: reading.doubtful.iter().map(AsText).collect(),
                has_unread_drawings: reading.has_unread_drawings,
                picture: reading.picture,
            };
            self.to_check.insert(self.len(), to_check);
        }
        self.push(&reading.puzzle);
    }

    pub fn needs_check(&self, index: usize) -> bool {
        self.to_check.contains_key(&index)
    }

    /// `None` unless the puzzle is to be checked. Only a collection that has just been read has the picture.
    pub fn reading(&self, index: usize) -> Option<Reading> {
        let to_check = self.to_check.get(&index)?;
        Some(Reading {
            puzzle: self.titled_puzzle(index)?,
            doubtful: to_check.doubtful.iter().map(|cell| cell.0).collect(),
            has_unread_drawings: to_check.has_unread_drawings,
            picture: to_check.picture.clone(),
            page: None,
        })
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

    /// The puzzle, titled with the collection's name and its number unless it has a title or an author.
    pub fn titled_puzzle(&self, index: usize) -> Option<Puzzle> {
        let puzzle = self.puzzle(index)?;
        if puzzle.title.is_some() || puzzle.author.is_some() {
            return Some(puzzle);
        }
        Some(puzzle.titled(Some(&format!("{} {}", self.name, index + 1)), None))
    }

    /// Does the puzzle's title contain `word`, which must be in lower case? The title's case is ignored.
    pub fn has_in_title(&self, index: usize, word: &str) -> bool {
        // Parsing every puzzle at each key press would be slow, so the stored text is searched first.
        let has_it = |text: &str| text::searchable(text).contains(word);
        let text = &self.puzzles[index].1;
        let is_titled = |puzzle: Puzzle| puzzle.title().is_some_and(has_it);
        text.contains("title") && has_it(text) && self.puzzle(index).is_some_and(is_titled)
    }

    /// `None` unless the puzzle has one solution. If search cannot finish it, this is the rating of the steps that it
    /// found.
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

    fn written(&self) -> String {
        ron::write_versioned(self, ron::LIST_DEPTH)
    }
}
