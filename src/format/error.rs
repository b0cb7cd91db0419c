//! Why a text could not be read.

use std::fmt;

use crate::grid::words;
use crate::puzzle::Puzzle;

/// In characters.
const LONGEST_CAUSE: usize = 400;

/// Why a puzzle could not be read: one sentence, with its line where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("{0}")]
    Fault(String),
    #[error(
        "the file is from a newer Ninefold (its format is version {version}, and this program reads up to {newest}); update Ninefold to open it"
    )]
    Newer { version: u32, newest: u32 },
}

impl ReadError {
    /// A cause may quote the file, so it is made safe and short here.
    pub(crate) fn new(line: impl Into<Option<usize>>, cause: impl fmt::Display) -> Self {
        let mut cause = words::plain(&cause.to_string());
        if let Some((end, _)) = cause.char_indices().nth(LONGEST_CAUSE) {
            cause.replace_range(end.., "...");
        }
        Self {
            line: line.into(),
            cause: Cause::Fault(cause),
        }
    }

    pub(super) fn newer(version: u32, newest: u32) -> Self {
        Self {
            line: None,
            cause: Cause::Newer { version, newest },
        }
    }

    /// The file is sound, and must be left as it is for the program that wrote it.
    pub(crate) fn is_from_newer_version(&self) -> bool {
        matches!(self.cause, Cause::Newer { .. })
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
            None => write!(f, "{}", self.cause),
        }
    }
}

/// A format's own result: the cause of a fault, to which the reader adds the line.
pub(super) type Parsed<T = Puzzle> = Result<T, String>;

pub(super) fn unsupported(rule: impl fmt::Display) -> String {
    format!("this puzzle uses {rule}, which Ninefold does not support")
}

/// For a rule that Ninefold may well know, stated in a way that it does not.
pub(super) fn unreadable(rule: impl fmt::Display) -> String {
    format!("this puzzle uses {rule}, which Ninefold cannot read in this form")
}
