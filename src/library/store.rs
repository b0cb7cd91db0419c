//! Where collections are kept: a copy of each that the player has opened, and the bundled ones.

use std::path::{Path, PathBuf};
use std::{fs, io, slice};

use super::collection::Collection;
use crate::generate::PuzzleKind;
use crate::learn::bundled;
use crate::step::Level;
use crate::store::{self, LoadError};
use crate::text::Text;

const STARTERS: &str = "starters";
const LONGEST_FILE_NAME: usize = 40;

/// What a list shows of a collection. It is all in the file's name, which is the `id`, so listing reads no files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CollectionSummary {
    pub id: String,
    pub name: String,
    pub count: usize,
}

impl CollectionSummary {
    /// Collections with the same name and the same puzzles get the same id.
    pub fn of(collection: &Collection) -> Self {
        let hash = collection
            .fingerprints()
            .fold(0, |hash: u64, next| hash.rotate_left(5) ^ next);
        let is_unsafe = |symbol: char| !symbol.is_alphanumeric() && symbol != '-';
        let name: String = collection.name.chars().take(LONGEST_FILE_NAME).collect();
        let name = name.replace(is_unsafe, "_");
        let count = collection.len();
        Self {
            id: format!("{hash:016x}-{count}-{name}"),
            name: name.replace('_', " "),
            count,
        }
    }

    fn read(id: &str) -> Option<Self> {
        let (_, rest) = id.split_once('-')?;
        let (count, name) = rest.split_once('-')?;
        Some(Self {
            id: id.to_owned(),
            name: name.replace('_', " "),
            count: count.parse().ok()?,
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct CollectionStore {
    folder: PathBuf,
}

impl CollectionStore {
    pub fn new(data: &Path) -> Self {
        Self {
            folder: data.join("library"),
        }
    }

    /// The player's own collections, the latest first.
    pub fn summaries(&self) -> Vec<CollectionSummary> {
        let files = store::latest_first(slice::from_ref(&self.folder));
        let summary = |path: &PathBuf| CollectionSummary::read(path.file_stem()?.to_str()?);
        files.iter().filter_map(summary).collect()
    }

    pub fn starters_id() -> String {
        STARTERS.to_owned()
    }

    pub fn bundled_id(kind: PuzzleKind, level: Level) -> String {
        Self::bundled_name(kind, level).in_english()
    }

    pub fn bundled_name(kind: PuzzleKind, level: Level) -> Text {
        kind.title().then(level)
    }

    /// The file of a collection. An id may come from a saved game, so it is checked against the list and not trusted as
    /// a path.
    fn file(&self, id: &str) -> Option<PathBuf> {
        let is_there = self.summaries().iter().any(|summary| summary.id == id);
        is_there.then(|| self.folder.join(format!("{id}.ron")))
    }

    pub fn load(&self, id: &str) -> Result<Collection, LoadError> {
        if let Some(collection) = bundled(id) {
            return Ok(collection);
        }
        store::read_or_set_aside(&self.file(id).ok_or(LoadError::CollectionGone)?)
    }

    pub fn keep(&self, collection: &Collection) -> io::Result<()> {
        let id = CollectionSummary::of(collection).id;
        let path = self.folder.join(format!("{id}.ron"));
        store::write_as_latest(&path, collection, slice::from_ref(&self.folder))
    }

    /// Deletes a collection, but not the games that were played from it.
    pub fn remove(&self, id: &str) -> io::Result<()> {
        self.file(id).map_or(Ok(()), fs::remove_file)
    }
}

/// The collection with this id, if it is one of those that are built into the program.
fn bundled(id: &str) -> Option<Collection> {
    let (name, puzzles) = if id == STARTERS {
        (tr!("starter-set").in_english(), bundled::starters())
    } else {
        let levels = |kind| Level::ALL.map(|level| (kind, level));
        let mut all = PuzzleKind::ALL.into_iter().flat_map(levels);
        let (kind, level) =
            all.find(|&(kind, level)| CollectionStore::bundled_id(kind, level) == id)?;
        (id.to_owned(), bundled::graded(kind, level))
    };
    let mut collection = Collection::new(&name);
    puzzles.iter().for_each(|puzzle| collection.push(puzzle));
    Some(collection)
}
