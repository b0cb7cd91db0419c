//! Reads and writes the files that last between runs: games, collections, progress and settings.
//!
//! A player's data is never lost. A file is replaced completely or not at all. A damaged file is either *set aside*,
//! which is renamed to `name.damaged-1`, or left for the player to repair. A file from a newer Ninefold is left alone.

mod error;
mod home;
mod replace;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub(crate) use error::{LoadError, Refusal};
pub(crate) use home::{dropped_file, from_home};
pub(crate) use replace::{replace, replace_unless_puzzles};

use crate::format::{ReadError, decode, limit};

/// A temporary file that is younger than this may belong to another running copy of the program.
const LONGEST_WRITE: Duration = Duration::from_secs(600);

/// The resolution of timestamps on FAT, which is the coarsest of any file system.
const TIMESTAMP_STEP: Duration = Duration::from_secs(2);

/// How many random letters end the name of a temporary file.
const RANDOM_LETTERS: usize = 6;

/// A value with a file of its own, whose text is a [`Versioned`](crate::format::ron::Versioned) value.
pub(crate) trait Stored: Sized {
    fn from_text(text: &str) -> Result<Self, ReadError>;

    fn written(&self) -> String;
}

/// Reads a file, and leaves it in place whatever it holds. `None` if there is no such file.
pub(crate) fn read<T: Stored>(path: &Path) -> Result<Option<T>, LoadError> {
    let value = match fs::read(path) {
        Ok(bytes) => parse(&bytes).map(Some),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(ReadError::from_io(&error)),
    };
    value.map_err(|error| unreadable(path, error))
}

/// Reads a file, and renames it if it is damaged.
pub(crate) fn read_or_set_aside<T: Stored>(path: &Path) -> Result<T, LoadError> {
    // Read it all before parsing, so that a failing disk is not taken for a damaged file.
    let bytes = fs::read(path).map_err(|error| unreadable(path, ReadError::from_io(&error)))?;
    parse(&bytes).map_err(|error| {
        let aside = unused_damaged_name(path);
        if error.is_from_newer_version() || fs::rename(path, &aside).is_err() {
            return unreadable(path, error);
        }
        let new_name = aside.file_name().unwrap_or_default().display().to_string();
        LoadError::SetAside {
            path: path.into(),
            error,
            new_name,
        }
    })
}

/// Writes a value's file, and makes its folder if need be.
pub(crate) fn write(path: &Path, value: &impl Stored) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    replace(path, value.written())
}

/// The `.ron` files in `folders`, the most recently written first.
pub(crate) fn latest_first(folders: &[PathBuf]) -> Vec<PathBuf> {
    let mut files = dated_files(folders);
    files.sort();
    files.into_iter().rev().map(|(_, path)| path).collect()
}

/// Writes a file so that it comes first in [`latest_first`], even if the clock has been set back.
pub(crate) fn write_as_latest(
    path: &Path,
    value: &impl Stored,
    folders: &[PathBuf],
) -> io::Result<()> {
    write(path, value)?;
    let written = path.metadata()?.modified()?;
    let others = dated_files(folders)
        .into_iter()
        .filter(|(_, other)| other != path);
    match others.map(|(date, _)| date).max() {
        Some(latest) if latest >= written => {
            let file = fs::File::options().write(true).open(path)?;
            // The file is saved, whether or not it can be given another date.
            let _ = file.set_modified(latest + TIMESTAMP_STEP);
            Ok(())
        }
        _ => Ok(()),
    }
}

fn dated_files(folders: &[PathBuf]) -> Vec<(SystemTime, PathBuf)> {
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    entries
        .filter(|entry| entry.path().extension().is_some_and(|end| end == "ron"))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect()
}

/// The limit on the size of a document is for files from elsewhere. A file that Ninefold stored opens whatever its
/// size.
fn parse<T: Stored>(bytes: &[u8]) -> Result<T, ReadError> {
    match str::from_utf8(bytes) {
        Ok(text) if text.len() > limit::DOCUMENT => T::from_text(text),
        _ => T::from_text(&decode(bytes)?),
    }
}

fn unreadable(path: &Path, error: ReadError) -> LoadError {
    let path = path.into();
    LoadError::Unreadable { path, error }
}

/// Keeps a copy of a partly damaged file, which is about to be overwritten.
pub(crate) fn copy_aside(path: &Path) -> io::Result<()> {
    replace(&unused_damaged_name(path), fs::read(path)?)
}

fn unused_damaged_name(path: &Path) -> PathBuf {
    let mut names = (1..).map(|n| path.with_extension(format!("damaged-{n}")));
    names.find(|aside| !aside.exists()).unwrap_or_default()
}

/// Removes the temporary files, such as `.name.ron.Ab12Cd`, that interrupted writes have left in or below `folder`.
pub(crate) fn remove_temporary_files(folder: &Path, now: SystemTime) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let Ok(metadata) = entry.metadata() else {
            continue;
        };
        let age = metadata
            .modified()
            .map(|changed| now.duration_since(changed));
        let is_old = matches!(age, Ok(Ok(age)) if age > LONGEST_WRITE);
        if metadata.is_dir() {
            remove_temporary_files(&entry.path(), now);
        } else if is_old && is_temporary(&entry.file_name().to_string_lossy()) {
            // A file that cannot be removed does no harm, and is tried again at the next start.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_temporary(name: &str) -> bool {
    let is_random = |end: &str| {
        end.len() == RANDOM_LETTERS && end.chars().all(|symbol| symbol.is_ascii_alphanumeric())
    };
    name.starts_with('.')
        && name
            .rsplit_once(".ron.")
            .is_some_and(|(_, end)| is_random(end))
}
