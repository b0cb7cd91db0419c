//! The folder of saved games. A running copy of the program locks the game that it has open, so two copies never write
//! one file.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use super::fingerprint::fingerprint;
use super::play::Game;
use crate::puzzle::Puzzle;
use crate::store::{self, LoadError, Refusal, latest_first};

/// The subfolders for finished and discarded games. Unfinished games are in the folder itself.
const FINISHED: &str = "finished";
const DISCARDED: &str = "discarded";
/// A marker file. It exists once all games are named by the fingerprints of version 2, which also cover a sukaku's
/// candidates and a rules text.
const NAMES_VERSION: &str = "names-2";

#[derive(Clone, Debug)]
pub(crate) struct Store {
    folder: PathBuf,
}

/// The right to write a game's file. It holds a lock until it is dropped or the program ends.
#[derive(Debug)]
pub(crate) struct SaveSlot {
    path: PathBuf,
    _lock: File,
}

impl Store {
    pub fn new(data: &Path) -> Self {
        Self {
            folder: data.join("games"),
        }
    }

    /// Renames the games that an earlier version named by a fingerprint of only some of their rules.
    pub fn migrate(&self) {
        let done = self.folder.join(NAMES_VERSION);
        if !self.folder.is_dir() || done.exists() {
            return;
        }
        let games = self.latest();
        let failures = games.iter().filter(|path| self.rename(path).is_err());
        if failures.count() == 0 {
            // If the marker cannot be written, the next start just checks the names again.
            let _ = store::replace(&done, "");
        }
    }

    fn rename(&self, path: &Path) -> io::Result<()> {
        let text = String::from_utf8_lossy(&fs::read(path)?).into_owned();
        let may_differ = text.contains("sukaku:") || text.contains("rules_text:");
        let Some(game) = may_differ.then(|| Self::peek(path)).flatten() else {
            return Ok(());
        };
        if fingerprint_of_file(path) == Some(fingerprint(game.puzzle())) {
            return Ok(());
        }
        let _old = SaveSlot::take(unfinished(path))?.ok_or(io::ErrorKind::ResourceBusy)?;
        let new = self.new_slot(game.puzzle())?;
        let name = new.path.file_name().unwrap_or_default();
        fs::rename(path, path.with_file_name(name))
    }

    /// The files of unfinished games, the latest first.
    pub fn recent(&self) -> Vec<PathBuf> {
        latest_first(std::slice::from_ref(&self.folder))
    }

    /// The files of finished games, the latest first.
    pub fn finished(&self) -> Vec<PathBuf> {
        latest_first(&[self.folder.join(FINISHED)])
    }

    /// The files of unfinished and finished games, the latest first.
    pub fn latest(&self) -> Vec<PathBuf> {
        latest_first(&[self.folder.clone(), self.folder.join(FINISHED)])
    }

    /// The unfinished games of one puzzle, the latest first.
    pub fn recent_of(&self, puzzle: &Puzzle) -> Vec<PathBuf> {
        let name = Some(fingerprint(puzzle));
        let mut paths = self.recent();
        paths.retain(|path| fingerprint_of_file(path) == name);
        paths
    }

    pub fn read(path: &Path) -> Result<Game, LoadError> {
        store::read_or_set_aside(path)
    }

    /// Reads a game without setting it aside if it is damaged.
    pub fn peek(path: &Path) -> Option<Game> {
        store::read(path).ok()?
    }

    /// The slot is `None` if another running copy has the game, and an error if the folder cannot be written to.
    pub fn resume(path: &Path) -> Result<(Game, io::Result<Option<SaveSlot>>), LoadError> {
        let slot = SaveSlot::take(unfinished(path));
        let game = Self::read(path)?;
        if game.has_lost_history {
            // Opening the game matters more than keeping a copy of the damaged file.
            let _ = store::copy_aside(path);
        }
        Ok((game, slot))
    }

    /// Moves a game to the folder of discarded games, from which it can still be recovered by hand.
    pub fn discard(&self, path: &Path) -> io::Result<()> {
        let _slot =
            SaveSlot::take(path.to_owned())?.ok_or_else(|| io::Error::other(Refusal::Locked))?;
        let folder = self.folder.join(DISCARDED);
        fs::create_dir_all(&folder)?;
        fs::rename(path, folder.join(path.file_name().unwrap_or_default()))
    }

    /// Removes a game's file for good, unless another window has it.
    pub fn remove(path: &Path) -> io::Result<()> {
        SaveSlot::take(path.to_owned())?.map_or(Ok(()), |_slot| fs::remove_file(path))
    }

    pub fn new_slot(&self, puzzle: &Puzzle) -> io::Result<SaveSlot> {
        fs::create_dir_all(&self.folder)?;
        let name = fingerprint(puzzle);
        for n in 1.. {
            let file = format!("{name:016x}-{n}.ron");
            let is_free_in = |folder| !self.folder.join(folder).join(&file).exists();
            // Lock before looking, or another copy could save under the name in between.
            if let Some(slot) = SaveSlot::take(self.folder.join(&file))?
                && ["", FINISHED, DISCARDED].into_iter().all(is_free_in)
            {
                return Ok(slot);
            }
        }
        Err(io::ErrorKind::StorageFull.into())
    }
}

impl SaveSlot {
    fn take(path: PathBuf) -> io::Result<Option<Self>> {
        let lock = File::create(path.with_extension("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // On a file system without locks, saving unguarded beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self { path, _lock: lock })),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A solved game moves out of the list of unfinished ones.
    pub fn save(&self, game: &Game) -> io::Result<()> {
        let finished = finished(&self.path);
        let (here, gone) = if game.is_solved() {
            (&finished, &self.path)
        } else {
            (&self.path, &finished)
        };
        let folders = [&self.path, &finished].map(|file| file.with_file_name(""));
        store::write_as_latest(here, game, &folders)?;
        match fs::remove_file(gone) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }
}

impl Drop for SaveSlot {
    fn drop(&mut self) {
        // While the game's file exists its lock file must stay, or two copies could each lock a different one.
        if !self.path.exists() {
            let _ = fs::remove_file(self.path.with_extension("lock"));
        }
    }
}

/// The path that a game has while it is unfinished. Its lock file is named after that.
pub(crate) fn unfinished(path: &Path) -> PathBuf {
    match path.parent().filter(|folder| folder.ends_with(FINISHED)) {
        Some(folder) => folder.with_file_name(path.file_name().unwrap_or_default()),
        None => path.to_owned(),
    }
}

/// The fingerprint that a game's file is named for.
pub(crate) fn fingerprint_of_file(path: &Path) -> Option<u64> {
    let (name, _) = path.file_stem()?.to_str()?.split_once('-')?;
    u64::from_str_radix(name, 16).ok()
}

fn finished(path: &Path) -> PathBuf {
    path.with_file_name(FINISHED)
        .join(path.file_name().unwrap_or_default())
}
