//! The public error of reading: a [`ParseError`] and the line where it was found.

use std::fmt;

use super::parse::ParseError;
use super::warning::Warning;
use crate::text::{self, ToText};

/// A longer message is cut short, since it may quote the input. In characters.
const LONGEST_MESSAGE: usize = 400;

/// Why a puzzle could not be read: one sentence, with its line where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    cause: Box<ParseError>,
}

impl ParseError {
    /// Adds the line of the input, counted from 1.
    pub(crate) fn at(self, line: impl Into<Option<usize>>) -> ReadError {
        ReadError {
            line: line.into(),
            cause: Box::new(self),
        }
    }
}

impl Warning {
    /// Adds the line of the input. A warning is reported in the same form as an error.
    pub(crate) fn at(self, line: usize) -> ReadError {
        ParseError::Warning(self).at(line)
    }
}

impl ReadError {
    /// Wraps an error of the operating system or of another crate, in its own words.
    pub(crate) fn new(line: impl Into<Option<usize>>, error: impl fmt::Display) -> Self {
        ParseError::External(error.to_string().into()).at(line)
    }

    /// The error for a file that cannot be opened or read.
    pub(crate) fn from_io(error: &std::io::Error) -> Self {
        ParseError::External(error.to_text()).at(None)
    }

    /// Such a file is not damaged, and must be left as it is for the program that wrote it.
    pub(crate) fn is_from_newer_version(&self) -> bool {
        matches!(*self.cause, ParseError::NewerVersion { .. })
    }

    /// The line of the input, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The message with the name of its file in front: "game.ron, line 3: …"
    pub(crate) fn in_file(&self, name: impl fmt::Display) -> String {
        let separator = if self.line.is_some() { "," } else { ":" };
        format!("{}{separator} {self}", text::plain(&name.to_string()))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The message may quote the input, which must not send control characters to the terminal.
        let mut message = text::plain(&self.cause.to_string());
        if let Some((end, _)) = message.char_indices().nth(LONGEST_MESSAGE) {
            message.replace_range(end.., "...");
        }
        match self.line {
            Some(line) => tr!("read-at-line", line, message).fmt(f),
            None => f.write_str(&message),
        }
    }
}
