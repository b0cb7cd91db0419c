//! What can stop a command, or stop it from answering for one puzzle.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::format::{ReadError, WriteError};
use crate::text;

/// A call that parses but cannot be carried out.
#[derive(Debug, thiserror::Error)]
pub(super) enum UsageError {
    #[error("{}", tr!("usage-puzzle-first", puzzle = text::quoted(.0)))]
    PuzzleBeforeCommand(OsString),
    #[error("{}", tr!("usage-json-and-html"))]
    JsonAndHtml,
    #[error("{}", tr!("usage-print-flag", flag = .0))]
    PrintFlagWithoutPages(&'static str),
    #[error("{}", tr!("usage-pdf-to-terminal"))]
    PdfToTerminal,
    #[error("{}", tr!("usage-output-is-input", file = text::plain(&.0.to_string_lossy())))]
    OutputIsInput(PathBuf),
}

/// Why one item of a batch has no answer.
#[derive(Debug, thiserror::Error)]
pub(super) enum ItemError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Write(#[from] WriteError),
}

impl ItemError {
    /// The message, with the name of the input in front.
    pub fn in_file(&self, name: &str) -> String {
        match self {
            Self::Read(error) => error.in_file(name),
            Self::Write(error) => format!("{}: {error}", text::plain(name)),
        }
    }
}
