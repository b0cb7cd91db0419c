//! The one way in which Ninefold writes a file: whole, or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::format::Reader;

/// Enough of a file's start to tell its kind.
const START: usize = 256;
/// What shows near the start of each kind of file that Ninefold writes. Any other is plain text.
const SIGNATURES: [&str; 5] = ["%PDF-", "<!doctype html", "<svg", "Puzzle(", "{"];

pub(crate) fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    match path.metadata() {
        // A pipe or a device has nothing to lose, and must not become a file.
        Ok(about) if !about.is_file() => return fs::write(path, contents),
        Ok(about) if about.permissions().readonly() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    // Through a link, it is the target that is meant.
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(contents.as_ref())?;
    file.commit()
}

/// As [`replace`], for a path that the user has named. A file of another kind is left alone if it holds puzzles.
pub(crate) fn replace_chosen(path: &Path, contents: &[u8]) -> io::Result<()> {
    if path.is_file() {
        let mut start = Vec::new();
        File::open(path)?
            .take(START as u64)
            .read_to_end(&mut start)?;
        if kind(&start) != kind(contents) && Reader::new(File::open(path)?).finds_puzzle() {
            return Err(io::Error::other(
                "it holds puzzles, which would be lost; choose another name",
            ));
        }
    }
    replace(path, contents)
}

/// The signature that comes first in a file.
fn kind(bytes: &[u8]) -> Option<&'static str> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(START)]).to_lowercase();
    let found = |signature: &'static str| Some((start.find(&signature.to_lowercase())?, signature));
    let (_, signature) = SIGNATURES.into_iter().filter_map(found).min()?;
    Some(signature)
}
