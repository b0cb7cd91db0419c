//! Turns arguments into a stream of puzzles.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use crate::format::{Content, ReadError, Reader};

pub(super) const STANDARD_INPUT: &str = "-";
/// An argument this long is more likely a puzzle than the name of a file that is missing.
const PUZZLE_LENGTH: usize = 60;
/// Anything longer after a dot is more likely part of a puzzle.
const LONGEST_EXTENSION: usize = 10;

type OpenInput = Reader<Box<dyn Read + Send>>;

pub(super) struct Item {
    /// What to call its input in an error.
    pub name: Arc<str>,
    pub entry: Result<Content, ReadError>,
    /// What was left out in reading it.
    pub warning: Option<ReadError>,
}

pub(super) struct Items {
    arguments: VecDeque<OsString>,
    current: Option<(Arc<str>, OpenInput)>,
}

impl Items {
    pub fn new(arguments: &[OsString]) -> Self {
        let mut arguments = VecDeque::from(arguments.to_vec());
        if arguments.is_empty() {
            arguments.push_back(STANDARD_INPUT.into());
        }
        Self {
            arguments,
            current: None,
        }
    }
}

/// Is the argument a file's name rather than a puzzle's own text?
pub(super) fn is_path(argument: &OsStr) -> bool {
    let path = Path::new(argument);
    let text = argument.to_string_lossy();
    let is_link = text.contains("://");
    let looks_like_path = !is_link && (!could_be_puzzle(&text) || has_usual_extension(path));
    argument != STANDARD_INPUT && (path.exists() || looks_like_path)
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
        ("standard input".into(), Ok(Box::new(io::stdin())))
    } else if is_path(argument) {
        let name = argument.to_string_lossy().into();
        (name, open_file(Path::new(argument)))
    } else {
        let text = Cursor::new(argument.as_encoded_bytes().to_vec());
        ("the argument".into(), Ok(Box::new(text)))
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
        loop {
            if let Some((name, source)) = &mut self.current
                && let Some(entry) = source.next()
            {
                return Some(Item {
                    name: Arc::clone(name),
                    entry,
                    warning: source.take_warning(),
                });
            }
            let (name, opened) = open(&self.arguments.pop_front()?);
            match opened {
                Ok(input) => self.current = Some((name, Reader::new(input))),
                Err(error) => {
                    let entry = Err(ReadError::from_io(&error));
                    return Some(Item {
                        name,
                        entry,
                        warning: None,
                    });
                }
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let current = self.current.as_ref();
        current.map_or((0, None), |(_, source)| source.size_hint())
    }
}
