//! The errors and warnings of reading and writing puzzles. Each is an enum, and `Display` words a variant as a sentence.

mod clue;
mod parse;
mod phrases;
mod read;
mod warning;
mod write;

pub(crate) use clue::{ClueError, ItemPlace};
pub(crate) use parse::{ParseError, Parsed};
pub(crate) use phrases::{Feature, Part};
pub use read::ReadError;
pub(crate) use warning::Warning;
pub(crate) use write::WriteError;
