//! The one way to keep a file between runs: games, progress and settings.
//!
//! Nothing of a player's is lost. A file is replaced whole or not at all, a damaged one is set aside or left to be
//! mended, and one from a newer Ninefold is left alone. An error from reading is a sentence that names the file.

mod home;
mod replace;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub(crate) use home::from_home;
pub(crate) use replace::{replace, replace_chosen};

use crate::format::{ReadError, decode, limit};
use crate::grid::words;

/// A younger temporary file may be another running copy's.
const LONGEST_WRITE: Duration = Duration::from_secs(600);

/// FAT, the coarsest file system, dates files in steps of this.
const COARSEST_DATE: Duration = Duration::from_secs(2);

/// At the end of a temporary file's name.
const RANDOM_LETTERS: usize = 6;

/// A value with a file of its own, whose text is a [`Versioned`](crate::format::ron::Versioned) value.
pub(crate) trait Stored: Sized {
    fn from_text(text: &str) -> Result<Self, ReadError>;

    fn to_text(&self) -> String;
}

/// Reads a file, and leaves it in place whatever it holds. `None` if there is no such file.
pub(crate) fn read<T: Stored>(path: &Path) -> Result<Option<T>, String> {
    match fs::read(path) {
        Ok(bytes) => parse(&bytes)
            .map(Some)
            .map_err(|error| error.in_file(path.display())),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(unreadable(path, &error)),
    }
}

/// Reads a file, and moves it out of the way if it is damaged.
pub(crate) fn read_or_set_aside<T: Stored>(path: &Path) -> Result<T, String> {
    // Read whole before parsing, so that a failing disk is not taken for a damaged file.
    let bytes = fs::read(path).map_err(|error| unreadable(path, &error))?;
    parse(&bytes).map_err(|error| {
        let sentence = error.in_file(path.display());
        if !error.is_from_newer_version()
            && let Ok(aside) = set_aside(path)
        {
            let name = aside.file_name().unwrap_or_default().display();
            return format!("{sentence}. The damaged file is kept as {name}");
        }
        sentence
    })
}

/// Writes a value's file, and makes its folder if need be.
pub(crate) fn write(path: &Path, value: &impl Stored) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    replace(path, value.to_text())
}

/// The `.ron` files of some folders, the one written last first.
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
            let _ = file.set_modified(latest + COARSEST_DATE);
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

/// The limit on a puzzle's file is for strangers' files. One of our own opens whatever its size.
fn parse<T: Stored>(bytes: &[u8]) -> Result<T, ReadError> {
    match str::from_utf8(bytes) {
        Ok(text) if text.len() > limit::DOCUMENT => T::from_text(text),
        _ => T::from_text(&decode(bytes)?),
    }
}

fn unreadable(path: &Path, error: &io::Error) -> String {
    ReadError::new(None, words::reason(error)).in_file(path.display())
}

/// Moves a damaged file to a name that is free, and returns that name.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = name_aside(path);
    fs::rename(path, &aside)?;
    Ok(aside)
}

/// For a file that is damaged in part, before it is written over.
pub(crate) fn copy_aside(path: &Path) -> io::Result<()> {
    replace(&name_aside(path), fs::read(path)?)
}

fn name_aside(path: &Path) -> PathBuf {
    let mut names = (1..).map(|n| path.with_extension(format!("damaged-{n}")));
    names.find(|aside| !aside.exists()).unwrap_or_default()
}

/// Removes what a write that was killed has left in a folder or below it: `.name.ron.Ab12Cd`.
pub(crate) fn sweep(folder: &Path, now: SystemTime) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let Ok(about) = entry.metadata() else {
            continue;
        };
        let age = about
            .modified()
            .ok()
            .and_then(|changed| now.duration_since(changed).ok());
        if about.is_dir() {
            sweep(&entry.path(), now);
        } else if is_temporary(&entry.file_name().to_string_lossy()) && age > Some(LONGEST_WRITE) {
            // If it cannot go now, it does no harm until it can.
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
