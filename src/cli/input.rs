//! Turns arguments into a stream of puzzles.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use crate::format::{Content, ReadError, Reader};
use crate::grid::Cells;
use crate::picture::{self, PictureError, Scan};
use crate::text::Language;

pub(super) const STANDARD_INPUT: &str = "-";
/// An argument this long is more likely a puzzle than the name of a file that is missing.
const PUZZLE_LENGTH: usize = 60;
/// Anything longer after a dot is more likely part of a puzzle.
const LONGEST_EXTENSION: usize = 10;

/// The most bytes that are read to tell a picture from text.
const FIRST_READ: usize = 1 << 16;

type OpenInput = Reader<BufReader<Box<dyn Read + Send>>>;

pub(super) struct Item {
    /// What to call its input in an error.
    pub name: Arc<str>,
    pub entry: Result<Content, ReadError>,
    /// What was left out in reading it.
    pub warning: Option<ReadError>,
    /// The cells that may have been misread, if it is from a picture.
    pub doubtful: Cells,
}

impl Item {
    fn new(name: &Arc<str>, entry: Result<Content, ReadError>, warning: Option<ReadError>) -> Self {
        Self {
            name: Arc::clone(name),
            entry,
            warning,
            doubtful: Cells::NONE,
        }
    }

    fn of_scan(name: &Arc<str>, scan: Scan) -> impl Iterator<Item = Self> {
        let mut passed_over = scan.warning();
        scan.readings.into_iter().map(move |reading| {
            let name = match reading.page {
                Some(page) => &tr!("input-page", name = &**name, page).to_string().into(),
                None => name,
            };
            let unread = reading
                .has_unread_drawings
                .then_some(PictureError::UnreadDrawings);
            let warning = unread
                .or_else(|| passed_over.take())
                .map(|it| ReadError::new(None, it));
            Self {
                doubtful: reading.doubtful,
                ..Self::new(name, Ok(Content::Puzzle(reading.puzzle)), warning)
            }
        })
    }
}

pub(super) struct Items {
    arguments: VecDeque<OsString>,
    current: Option<(Arc<str>, OpenInput)>,
    /// The puzzles of a picture, which is read all at once.
    scanned: VecDeque<Item>,
    /// The language of errors and warnings.
    language: Language,
}

impl Items {
    pub fn new(arguments: &[OsString], language: Language) -> Self {
        let mut arguments = VecDeque::from(arguments.to_vec());
        if arguments.is_empty() {
            arguments.push_back(STANDARD_INPUT.into());
        }
        Self {
            arguments,
            current: None,
            scanned: VecDeque::new(),
            language,
        }
    }

    fn read(&mut self) -> Option<Item> {
        loop {
            if let Some(item) = self.scanned.pop_front() {
                return Some(item);
            }
            if let Some((name, source)) = &mut self.current
                && let Some(entry) = source.next()
            {
                return Some(Item::new(name, entry, source.take_warning()));
            }
            self.current = None;
            let (name, opened) = open(&self.arguments.pop_front()?);
            if let Err(error) = self.start(&name, opened) {
                return Some(Item::new(&name, Err(error), None));
            }
        }
    }

    fn start(
        &mut self,
        name: &Arc<str>,
        opened: io::Result<Box<dyn Read + Send>>,
    ) -> Result<(), ReadError> {
        let failed = |error| ReadError::from_io(&error);
        let mut input = BufReader::with_capacity(FIRST_READ, opened.map_err(failed)?);
        if picture::is_picture(input.fill_buf().map_err(failed)?) {
            let scan = picture::read(input, |_, _| ControlFlow::Continue(()));
            let scan = scan.map_err(|error| ReadError::new(None, error))?;
            self.scanned.extend(Item::of_scan(name, scan));
        } else {
            self.current = Some((Arc::clone(name), Reader::new(input)));
        }
        Ok(())
    }
}

/// Is the argument a file's name rather than a puzzle's own text?
pub(super) fn is_path(argument: &OsStr) -> bool {
    let path = Path::new(argument);
    let text = argument.to_string_lossy();
    let is_link = text.contains("://");
    let looks_like_path = !is_link && (!could_be_puzzle(&text) || has_usual_extension(path));
    // Windows drops the dots at the end of a name, so it would take an empty grid for the current folder.
    let exists = path.exists() && !text.trim_matches('.').is_empty();
    argument != STANDARD_INPUT && (exists || looks_like_path)
}

fn could_be_puzzle(text: &str) -> bool {
    text.contains(['\n', '{', '[', '(']) || is_game_id(text) || text.len() >= PUZZLE_LENGTH
}

/// Is this a game id of Solo or a killer forum's code? Those start with a size: `3x3k:`, `6j:`.
fn is_game_id(text: &str) -> bool {
    let has_size = matches!(text.as_bytes(), [b'2'..=b'9', b'x' | b'j', ..]);
    text.starts_with("3x3") || (has_size && text.contains([':', '#']))
}

fn has_usual_extension(path: &Path) -> bool {
    let letters = path.extension().unwrap_or_default().as_encoded_bytes();
    (1..=LONGEST_EXTENSION).contains(&letters.len()) && letters.iter().all(u8::is_ascii_lowercase)
}

/// What to call the input, and its bytes.
fn open(argument: &OsStr) -> (Arc<str>, io::Result<Box<dyn Read + Send>>) {
    if argument == STANDARD_INPUT {
        (
            tr!("standard-input").to_string().into(),
            Ok(Box::new(io::stdin())),
        )
    } else if is_path(argument) {
        let name = argument.to_string_lossy().into();
        (name, open_file(Path::new(argument)))
    } else {
        let text = Cursor::new(argument.as_encoded_bytes().to_vec());
        (tr!("the-argument").to_string().into(), Ok(Box::new(text)))
    }
}

fn open_file(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    Ok(Box::new(File::open(path)?))
}

impl Iterator for Items {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        self.language.during(|| self.read())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let current = self.current.as_ref();
        current.map_or((self.scanned.len(), None), |(_, source)| source.size_hint())
    }
}
