//! What can stop a command, or stop it from answering for one puzzle.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::format::{ReadError, WriteError};
use crate::grid::words;

/// A call that parses but cannot be carried out.
#[derive(Debug, thiserror::Error)]
pub(super) enum UsageError {
    #[error("put {0:?} after the command's name")]
    PuzzleBeforeCommand(OsString),
    #[error("choose either --json or --to html")]
    JsonAndHtml,
    #[error("{0} needs --to pdf or --to svg")]
    PrintFlagWithoutPages(&'static str),
    #[error("a terminal cannot show a PDF; add --output puzzles.pdf")]
    PdfToTerminal,
    #[error("cannot write {}: it is an input; choose another name", words::plain(&.0.to_string_lossy()))]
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
            Self::Write(error) => format!("{}: {error}", words::plain(name)),
        }
    }
}
