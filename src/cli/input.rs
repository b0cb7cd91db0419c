//! Turns arguments into a stream of puzzles.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use crate::format::{Entry, ReadError, Reader};
use crate::grid::words;

type Source = Reader<Box<dyn Read + Send>>;

pub(super) struct Item {
    /// What to call its input in an error.
    pub name: Arc<str>,
    pub entry: Result<Entry, ReadError>,
}

pub(super) struct Items {
    arguments: VecDeque<OsString>,
    current: Option<(Arc<str>, Source)>,
}

impl Items {
    pub fn new(arguments: &[OsString]) -> Self {
        Self {
            arguments: if arguments.is_empty() {
                ["-".into()].into()
            } else {
                arguments.to_vec().into()
            },
            current: None,
        }
    }
}

/// Is the argument a file's name rather than a puzzle's own text?
pub(super) fn is_path(argument: &OsStr) -> bool {
    let text = argument.to_string_lossy();
    let could_be_puzzle = text.contains("://")
        || text.contains(['\n', '{', '[', '('])
        || text.starts_with("3x3")
        || text.len() >= 60;
    let is_named_like_file = !text.contains("://")
        && Path::new(argument).extension().is_some_and(|end| {
            end.len() <= 10
                && end.as_encoded_bytes().iter().all(u8::is_ascii_lowercase)
                && !end.is_empty()
        });
    argument != "-" && (Path::new(argument).exists() || !could_be_puzzle || is_named_like_file)
}

fn open(argument: &OsStr) -> (Arc<str>, io::Result<Box<dyn Read + Send>>) {
    if argument == "-" {
        ("standard input".into(), Ok(Box::new(io::stdin())))
    } else if is_path(argument) {
        let file = if Path::new(argument).is_dir() {
            Err(io::ErrorKind::IsADirectory.into())
        } else {
            File::open(argument)
        };
        (
            argument.to_string_lossy().into(),
            file.map(|file| Box::new(file) as _),
        )
    } else {
        (
            "the argument".into(),
            Ok(Box::new(Cursor::new(argument.as_encoded_bytes().to_vec()))),
        )
    }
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
                });
            }
            match open(&self.arguments.pop_front()?) {
                (name, Ok(input)) => self.current = Some((name, Reader::new(input))),
                (name, Err(error)) => {
                    return Some(Item {
                        name,
                        entry: Err(ReadError::new(None, words::reason(&error))),
                    });
                }
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (
            self.current
                .as_ref()
                .map_or(0, |(_, source)| source.size_hint().0),
            None,
        )
    }
}
