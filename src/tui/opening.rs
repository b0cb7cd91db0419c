//! Reads a file, a paste or an argument as a saved game, a puzzle or a collection.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use crate::format::{Content, ReadError, Reader, decode, limit, ron};
use crate::game::Game;
use crate::game::store::Store;
use crate::grid::words;
use crate::library::Collection;
use crate::puzzle::Puzzle;
use crate::technique::Cancel;

/// A file that starts with this many errors and no puzzle is not a puzzle file, so reading stops.
const MOST_ERRORS_FIRST: usize = 5000;

#[derive(Clone)]
pub(crate) enum Opening {
    /// A saved game, and its file.
    Game(Box<Game>, Option<PathBuf>),
    Puzzle(Box<Puzzle>),
    /// At least one puzzle, and what to say about anything left out.
    Collection(Arc<Collection>, Option<String>),
}

impl From<Puzzle> for Opening {
    fn from(puzzle: Puzzle) -> Self {
        Self::Puzzle(Box::new(puzzle))
    }
}

/// A file that reads as ended once its job is canceled.
struct CancelableFile<'a>(File, &'a Cancel);

impl Read for CancelableFile<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.load(Ordering::Relaxed) {
            Ok(0)
        } else {
            self.0.read(buffer)
        }
    }
}

impl Opening {
    pub fn file(path: &Path) -> Result<Self, String> {
        Self::file_until(path, &Cancel::default())
    }

    pub fn file_until(path: &Path, cancel: &Cancel) -> Result<Self, String> {
        let name = path.display().to_string();
        let file = if path.is_dir() {
            Err(io::ErrorKind::IsADirectory.into())
        } else {
            File::open(path)
        };
        let file = file.map_err(|error| unreadable(&name, &error))?;
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        let opening = Self::read_as(&name, &title, CancelableFile(file, cancel))
            // A saved game that is too long or too damaged for the puzzle reader may still open as a game.
            .or_else(|error| saved_game(path).ok_or(error))?;
        Ok(match opening {
            Self::Game(game, _) => Self::Game(game, std::path::absolute(path).ok()),
            puzzles => puzzles,
        })
    }

    /// The error is a sentence that starts with `name`.
    pub fn read(name: &str, input: impl Read) -> Result<Self, String> {
        Self::read_as(name, "Pasted", input)
    }

    /// `name` is for error messages. `title` names the collection, if the input has several puzzles.
    fn read_as(name: &str, title: &str, mut input: impl Read) -> Result<Self, String> {
        // The start is kept, since one puzzle may turn out to be a saved game.
        let mut start = Vec::new();
        let mut limited = input.by_ref().take(limit::DOCUMENT as u64);
        limited
            .read_to_end(&mut start)
            .map_err(|error| unreadable(name, &error))?;

        let mut collection = Collection::new(&words::plain(title));
        let mut first = None;
        let mut first_error = None;
        let mut errors = 0;
        let mut warning = None;
        let mut reader = Reader::new(start.chain(input));
        while let Some(entry) = reader.next() {
            warning = warning.or(reader.take_warning());
            match entry.and_then(Content::into_puzzle) {
                Ok(puzzle) => {
                    collection.push(&puzzle);
                    first.get_or_insert(puzzle);
                }
                Err(error) => {
                    errors += 1;
                    first_error.get_or_insert_with(|| error.in_file(name));
                }
            }
            if first.is_none() && errors == MOST_ERRORS_FIRST {
                break;
            }
        }

        let Some(puzzle) = first else {
            return Err(first_error
                .unwrap_or_else(|| ReadError::new(None, "there is no puzzle").in_file(name)));
        };
        if collection.len() == 1
            && let Ok(text) = decode(&start[..])
            && ron::is_one_document(&text)
            && let Some(game) = Game::from_ron(&text).map_err(|error| error.in_file(name))?
        {
            return Ok(Self::Game(Box::new(game), None));
        }
        let note = first_error.map(|first| {
            format!(
                "{} could not be read. The first: {first}",
                words::count(errors, "puzzle")
            )
        });
        let note = note.or(warning.map(|warning| warning.in_file(name)));
        Ok(match note {
            None if collection.len() == 1 => puzzle.into(),
            note => Self::Collection(Arc::new(collection), note),
        })
    }
}

fn saved_game(path: &Path) -> Option<Opening> {
    let is_ron = path.is_file() && path.extension().is_some_and(|extension| extension == "ron");
    let game = is_ron.then(|| Store::peek(path))??;

    Some(Opening::Game(Box::new(game), None))
}

fn unreadable(name: &str, error: &io::Error) -> String {
    ReadError::new(None, words::reason(error)).in_file(name)
}
