//! Why a text could not be read.

use std::fmt;

use crate::grid::{Puzzle, words};

/// Why a puzzle could not be read: one sentence, with its line where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    cause: String,
}

impl ReadError {
    /// A cause may quote the file, so it is made safe and short here.
    pub(crate) fn new(line: impl Into<Option<usize>>, cause: impl fmt::Display) -> Self {
        let mut cause = words::plain(&cause.to_string());
        if let Some((end, _)) = cause.char_indices().nth(400) {
            cause.replace_range(end.., "...");
        }
        Self {
            line: line.into(),
            cause,
        }
    }

    /// The line of the input, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// "game.ron, line 3: …"
    pub(crate) fn in_file(&self, name: impl fmt::Display) -> String {
        format!(
            "{}{} {self}",
            words::plain(&name.to_string()),
            if self.line.is_some() { "," } else { ":" }
        )
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

pub(super) const NEWER: &str = "the file is from a newer Ninefold";

impl ReadError {
    /// The file is sound, and must be left as it is for the program that wrote it.
    pub(crate) fn is_from_newer_version(&self) -> bool {
        self.cause.starts_with(NEWER)
    }
}

/// A format's own result: the cause of a fault, to which the reader adds the line.
pub(super) type Parsed<T = Puzzle> = Result<T, String>;

pub(super) fn unsupported(rule: impl fmt::Display) -> String {
    format!("this puzzle uses {rule}, which Ninefold does not support")
}
