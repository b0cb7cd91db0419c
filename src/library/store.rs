//! Where collections are kept: a copy of each that the player has opened, and the bundled ones.

use std::path::{Path, PathBuf};
use std::{fs, io, slice};

use super::collection::Collection;
use crate::generate::PuzzleKind;
use crate::learn::bundled;
use crate::puzzle::Puzzle;
use crate::step::Level;
use crate::store;

const STARTERS: &str = "starters";
const LONGEST_FILE_NAME: usize = 40;

/// What a list shows of a collection, which its file's name holds so that the file need not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CollectionSummary {
    pub id: String,
    pub name: String,
    pub count: usize,
}

impl CollectionSummary {
    /// The same puzzles under the same name are the same collection.
    pub fn of(collection: &Collection) -> Self {
        let hash = collection
            .fingerprints()
            .fold(0, |hash: u64, next| hash.rotate_left(5) ^ next);
        let safe = |symbol: char| {
            if symbol.is_alphanumeric() || symbol == '-' {
                symbol
            } else {
                '_'
            }
        };
        let name: String = collection
            .name
            .chars()
            .take(LONGEST_FILE_NAME)
            .map(safe)
            .collect();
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
        format!("{} {level}", kind.title())
    }

    /// A saved game names its collection, so an id is not trusted to be a file's name.
    fn file(&self, id: &str) -> Option<PathBuf> {
        let is_there = self.summaries().iter().any(|summary| summary.id == id);
        is_there.then(|| self.folder.join(format!("{id}.ron")))
    }

    pub fn load(&self, id: &str) -> Result<Collection, String> {
        if let Some(collection) = bundled(id) {
            return Ok(collection);
        }
        store::read_or_set_aside(
            &self
                .file(id)
                .ok_or("That collection is no longer in the library")?,
        )
    }

    pub fn keep(&self, collection: &Collection) -> io::Result<()> {
        let id = CollectionSummary::of(collection).id;
        let path = self.folder.join(format!("{id}.ron"));
        store::write_as_latest(&path, collection, slice::from_ref(&self.folder))
    }

    /// Its games stay.
    pub fn remove(&self, id: &str) -> io::Result<()> {
        self.file(id).map_or(Ok(()), fs::remove_file)
    }
}

fn bundled(id: &str) -> Option<Collection> {
    let of = |name: &str, puzzles: Vec<Puzzle>| {
        let mut collection = Collection::new(name);
        for puzzle in &puzzles {
            collection.push(puzzle);
        }
        collection
    };
    if id == STARTERS {
        return Some(of("Starter set", bundled::starters()));
    }
    let mut sorts = PuzzleKind::ALL
        .into_iter()
        .flat_map(|kind| Level::ALL.map(|level| (kind, level)));
    let (kind, level) =
        sorts.find(|&(kind, level)| CollectionStore::bundled_id(kind, level) == id)?;
    Some(of(id, bundled::graded(kind, level)))
}
