//! Reads a file, a paste or an argument as a saved game, a puzzle, a collection or a picture of puzzles.

use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use crate::format::{Content, ReadError, Reader, decode, limit, ron};
use crate::game::Game;
use crate::game::store::Store;
use crate::library::Collection;
use crate::picture::{self, PictureError, Reading, Scan};
use crate::puzzle::Puzzle;
use crate::technique::Cancel;
use crate::text::{self, Text};

/// A file that starts with this many errors and no puzzle is not a puzzle file, so reading stops.
const MOST_ERRORS_FIRST: usize = 5000;

#[derive(Clone)]
pub(crate) enum Opening {
    /// A saved game, and its file.
    Game(Box<Game>, Option<PathBuf>),
    Puzzle(Box<Puzzle>),
    /// At least one puzzle, and what to say about anything left out.
    Collection(Arc<Collection>, Option<String>),
    /// A puzzle from a picture, which the player is to check first.
    Reading(Arc<Reading>),
    /// A picture's file that has not been read yet, since that takes a while.
    Picture(PathBuf),
}

/// How many pages of a booklet have been begun, and how many it has.
pub(crate) type PageCount = Arc<Mutex<Option<(usize, usize)>>>;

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
        // Looking at the start of a pipe would use it up.
        let mut start = Vec::new();
        if path.is_file()
            && File::open(path)
                .and_then(|file| file.take(64).read_to_end(&mut start))
                .is_ok()
            && picture::is_picture(&start)
        {
            return Ok(Self::Picture(path.to_owned()));
        }
        Self::file_until(path, &Cancel::default(), &PageCount::default())
    }

    pub fn file_until(path: &Path, cancel: &Cancel, pages: &PageCount) -> Result<Self, OpenError> {
        let name = path.display().to_string();
        let file = if path.is_dir() {
            Err(io::ErrorKind::IsADirectory.into())
        } else {
            File::open(path)
        };
        let file = file.map_err(|error| OpenError::new(&name, ReadError::from_io(&error)))?;
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        let on_page = |page, count| {
            if let Ok(mut pages) = pages.lock() {
                *pages = Some((page, count));
            }
            if cancel.load(Ordering::Relaxed) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let opening = Self::read_as(&name, &title, CancelableFile(file, cancel), on_page)
            // A saved game that is too long or too damaged for the puzzle reader may still open as a game.
            .or_else(|error| saved_game(path).ok_or(error))?;
        Ok(match opening {
            Self::Game(game, _) => Self::Game(game, std::path::absolute(path).ok()),
            puzzles => puzzles,
        })
    }

    pub fn read(name: &str, input: impl Read) -> Result<Self, OpenError> {
        Self::read_as(name, &tr!("pasted-title").in_english(), input, |_, _| {
            ControlFlow::Continue(())
        })
    }

    /// One puzzle of a collection.
    pub fn of_collection(collection: &Collection, index: usize) -> Option<Self> {
        match collection.reading(index) {
            Some(reading) => Some(Self::Reading(Arc::new(reading))),
            None => collection.titled_puzzle(index).map(Self::from),
        }
    }

    pub fn of_scan(
        name: &str,
        title: &str,
        scan: Result<Scan, PictureError>,
    ) -> Result<Self, OpenError> {
        let mut scan = scan.map_err(|error| OpenError::new(name, ReadError::new(None, error)))?;
        if scan.readings.len() == 1 {
            let reading = scan.readings.remove(0);
            // What Ninefold stored in its own PDF has not been through the recognizer.
            let is_exact = reading.picture.is_none() && reading.page.is_none();
            return Ok(if is_exact {
                reading.puzzle.into()
            } else {
                Self::Reading(Arc::new(reading))
            });
        }
        let note = scan
            .warning()
            .map(|warning| Text::from(warning.to_string()).into_sentence().into());
        let mut collection = Collection::new(&text::plain(title));
        scan.readings
            .into_iter()
            .for_each(|reading| collection.push_reading(reading));
        Ok(Self::Collection(Arc::new(collection), note))
    }

    /// `name` is for error messages. `title` names the collection, if the input has several puzzles.
    fn read_as(
        name: &str,
        title: &str,
        mut input: impl Read,
        on_page: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Self, OpenError> {
        let failed = |error| OpenError::new(name, error);
        // The start is kept, since one puzzle may turn out to be a saved game.
        let mut start = Vec::new();
        let mut limited = input.by_ref().take(limit::DOCUMENT as u64);
        limited
            .read_to_end(&mut start)
            .map_err(|error| failed(ReadError::from_io(&error)))?;
        if picture::is_picture(&start) {
            return Self::of_scan(name, title, picture::read(start.chain(input), on_page));
        }

        let mut collection = Collection::new(&text::plain(title));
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
            let no_puzzle = || ReadError::new(None, tr!("opening-no-puzzle"));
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
            tr!(
                "opening-unread",
                count = errors,
                first = first.in_file(name)
            )
            .into()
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
