//! Writes a file atomically: completely, or not at all. Ninefold writes every file this way.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::error::Refusal;
use crate::format::Reader;

/// How many bytes at the start of a file are searched for its signature.
const HEADER_LENGTH: usize = 256;
/// A signature is text near the start of a file that shows its kind. Any other file that Ninefold writes is plain text.
const SIGNATURES: [&str; 5] = ["%PDF-", "<!doctype html", "<svg", "Puzzle(", "{"];

pub(crate) fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    match path.metadata() {
        // A pipe or a device has nothing to lose, and must not become a file.
        Ok(metadata) if !metadata.is_file() => return fs::write(path, contents),
        Ok(metadata) if metadata.permissions().readonly() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    // For a symbolic link, replace its target and keep the link.
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(contents.as_ref())?;
    file.commit()
}

/// Like [`replace`], for a path that the user chose. It refuses to overwrite a file of another kind that holds puzzles.
pub(crate) fn replace_unless_puzzles(path: &Path, contents: &[u8]) -> io::Result<()> {
    if path.is_file() {
        let mut start = Vec::new();
        File::open(path)?
            .take(HEADER_LENGTH as u64)
            .read_to_end(&mut start)?;
        if kind(&start) != kind(contents) && Reader::new(File::open(path)?).finds_puzzle() {
            return Err(io::Error::other(Refusal::HoldsPuzzles));
        }
    }
    replace(path, contents)
}

/// The signature that comes first in a file.
fn kind(bytes: &[u8]) -> Option<&'static str> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(HEADER_LENGTH)]).to_lowercase();
    let found = |signature: &'static str| Some((start.find(&signature.to_lowercase())?, signature));
    let (_, signature) = SIGNATURES.into_iter().filter_map(found).min()?;
    Some(signature)
}
