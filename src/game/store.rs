//! Where games are kept between runs. A running copy locks its game, so two copies never write one file.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::Game;
use crate::format::{ReadError, decode};
use crate::grid::{Puzzle, words};

/// Replaces a file whole or not at all.
pub(crate) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // Through a link, it is the target that is meant.
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// Moves a damaged file to a name that is free, and returns that name.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = (1..)
        .map(|n| path.with_extension(format!("damaged-{n}")))
        .find(|aside| !aside.exists())
        .unwrap_or_default();
    fs::rename(path, &aside).map(|()| aside)
}

/// Reads one of the program's own files. A damaged one is set aside; the error is a sentence for the player.
pub(crate) fn read_own<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, ReadError>,
) -> Result<T, String> {
    let bytes = fs::read(path)
        .map_err(|error| ReadError::new(None, words::reason(&error)).in_file(path.display()))?;
    decode(&bytes[..])
        .and_then(|text| parse(&text))
        .map_err(|error| {
            let aside = (!error.is_from_newer_version())
                .then(|| set_aside(path).ok())
                .flatten();
            let note = aside.map(|aside| {
                format!(
                    ". The damaged file is kept as {}",
                    aside.file_name().unwrap_or_default().display()
                )
            });
            error.in_file(path.display()) + &note.unwrap_or_default()
        })
}

#[derive(Clone, Debug)]
pub(crate) struct Store {
    folder: PathBuf,
}

/// A game's file, held until this is dropped or the program ends.
#[derive(Debug)]
pub(crate) struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Store {
    pub fn new(data: &Path) -> Self {
        Self {
            folder: data.join("games"),
        }
    }

    /// The files of unfinished games, the latest first.
    pub fn recent(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let games =
            entries.filter(|entry| entry.path().extension().is_some_and(|end| end == "ron"));
        let mut games: Vec<_> = games
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .collect();
        games.sort();
        games.into_iter().rev().map(|(_, path)| path).collect()
    }

    /// The unfinished games of one puzzle, the latest first.
    pub fn recent_of(&self, puzzle: &Puzzle) -> Vec<PathBuf> {
        let name = fingerprint(puzzle);
        self.recent()
            .into_iter()
            .filter(|path| {
                path.file_name()
                    .is_some_and(|file| file.to_string_lossy().starts_with(&name))
            })
            .collect()
    }

    pub fn read(path: &Path) -> Result<Game, String> {
        read_own(path, |text| {
            Game::from_ron(text)?
                .ok_or_else(|| ReadError::new(None, "the record of play is missing"))
        })
    }

    /// Reads a game without setting it aside if it is damaged.
    pub fn peek(path: &Path) -> Option<Game> {
        Game::from_ron(&decode(File::open(path).ok()?).ok()?).ok()?
    }

    /// The slot is `None` if another running copy has the game, and an error if the folder cannot be written to.
    pub fn resume(path: &Path) -> Result<(Game, io::Result<Option<Slot>>), String> {
        let slot = Slot::take(path.to_owned());
        Ok((Self::read(path)?, slot))
    }

    /// Takes a game off the list, into a folder where it can still be found.
    pub fn discard(&self, path: &Path) -> io::Result<()> {
        let _slot = Slot::take(path.to_owned())?
            .ok_or_else(|| io::Error::other("it is open in another window"))?;
        let folder = self.folder.join("discarded");
        fs::create_dir_all(&folder)?;
        fs::rename(path, folder.join(path.file_name().unwrap_or_default()))
    }

    pub fn new_slot(&self, puzzle: &Puzzle) -> io::Result<Slot> {
        fs::create_dir_all(&self.folder)?;
        let mut paths = (1..).map(|n| self.folder.join(format!("{}-{n}.ron", fingerprint(puzzle))));
        let is_free = |path: &Path| {
            let name = path.file_name().unwrap_or_default();
            ["", "finished", "discarded"]
                .iter()
                .all(|shelf| !self.folder.join(shelf).join(name).exists())
        };
        let take = |path| {
            Slot::take(path)
                .map(|slot| slot.filter(|slot| is_free(&slot.path)))
                .transpose()
        };
        paths
            .find_map(take)
            .unwrap_or_else(|| Err(io::ErrorKind::StorageFull.into()))
    }
}

impl Slot {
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
        let (mut here, mut gone) = (self.path.clone(), finished(&self.path));
        if game.is_solved() {
            (here, gone) = (gone, here);
        }
        here.parent().map(fs::create_dir_all).transpose()?;
        write_atomically(&here, &game.to_ron())?;
        fs::remove_file(gone).or_else(|error| {
            if error.kind() == io::ErrorKind::NotFound {
                Ok(())
            } else {
                Err(error)
            }
        })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        // While the game is on the list its lock file must stay, or two copies could each lock their own.
        if !self.path.exists() {
            let _ = fs::remove_file(self.path.with_extension("lock"));
        }
    }
}

fn finished(path: &Path) -> PathBuf {
    path.with_file_name("finished")
        .join(path.file_name().unwrap_or_default())
}

/// FNV-1a of the givens and cages, which unlike the standard hasher never changes.
fn fingerprint(puzzle: &Puzzle) -> String {
    let cages = puzzle
        .cages()
        .iter()
        .flat_map(|cage| cage.cells.bits().to_le_bytes().into_iter().chain(cage.sum));
    let bytes = puzzle
        .givens
        .to_string()
        .into_bytes()
        .into_iter()
        .chain(cages);
    format!(
        "{:016x}",
        bytes.fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| (hash
            ^ u64::from(byte))
        .wrapping_mul(0x0100_0000_01B3))
    )
}
