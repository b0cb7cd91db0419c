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

/// Why an input holds nothing to open. Its message starts with the input's name.
#[derive(Debug, thiserror::Error)]
#[error("{}", .error.in_file(.name))]
pub(crate) struct OpenError {
    name: String,
    error: ReadError,
}

impl OpenError {
    fn new(name: &str, error: ReadError) -> Self {
        let name = name.to_owned();
        Self { name, error }
    }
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
    pub fn file(path: &Path) -> Result<Self, OpenError> {
        Self::file_until(path, &Cancel::default())
    }

    pub fn file_until(path: &Path, cancel: &Cancel) -> Result<Self, OpenError> {
        let name = path.display().to_string();
        let file = if path.is_dir() {
            Err(io::ErrorKind::IsADirectory.into())
        } else {
            File::open(path)
        };
        let file = file.map_err(|error| OpenError::new(&name, ReadError::from_io(&error)))?;
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        let opening = Self::read_as(&name, &title, CancelableFile(file, cancel))
            // A saved game that is too long or too damaged for the puzzle reader may still open as a game.
            .or_else(|error| saved_game(path).ok_or(error))?;
        Ok(match opening {
            Self::Game(game, _) => Self::Game(game, std::path::absolute(path).ok()),
            puzzles => puzzles,
        })
    }

    pub fn read(name: &str, input: impl Read) -> Result<Self, OpenError> {
        Self::read_as(name, "Pasted", input)
    }

    /// `name` is for error messages. `title` names the collection, if the input has several puzzles.
    fn read_as(name: &str, title: &str, mut input: impl Read) -> Result<Self, OpenError> {
        let failed = |error| OpenError::new(name, error);
        // The start is kept, since one puzzle may turn out to be a saved game.
        let mut start = Vec::new();
        let mut limited = input.by_ref().take(limit::DOCUMENT as u64);
        limited
            .read_to_end(&mut start)
            .map_err(|error| failed(ReadError::from_io(&error)))?;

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
                    first_error.get_or_insert(error);
                }
            }
            if first.is_none() && errors == MOST_ERRORS_FIRST {
                break;
            }
        }

        let Some(puzzle) = first else {
            let no_puzzle = || ReadError::new(None, "there is no puzzle");
            return Err(failed(first_error.unwrap_or_else(no_puzzle)));
        };
        if collection.len() == 1
            && let Ok(text) = decode(&start[..])
            && ron::is_one_document(&text)
            && let Some(game) = Game::from_ron(&text).map_err(failed)?
        {
            return Ok(Self::Game(Box::new(game), None));
        }
        let note = first_error.map(|first| {
            let (count, first) = (words::count(errors, "puzzle"), first.in_file(name));
            format!("{count} could not be read. The first: {first}")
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
