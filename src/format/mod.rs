//! Reads and writes puzzles as text.
//!
//! A [`Reader`] detects each format from the content, never from a file name, and yields the puzzles one by one. A
//! [`Format`] writes one. Each parser is in the folder for its kind of input: `grid`, `killer`, `link`, `json`, `ron`,
//! or `program` for the files of other programs.

mod answer;
mod builder;
mod content;
mod drawing;
mod error;
mod grid;
pub(crate) mod json;
mod killer;
pub(crate) mod limit;
mod link;
mod pending;
mod program;
mod reader;
pub(crate) mod ron;
#[cfg(test)]
pub(crate) mod tests;
mod text;
mod write;

pub(crate) use builder::region_numbers;
pub(crate) use content::Content;
pub use error::ReadError;
pub(crate) use error::{ParseError, WriteError};
pub(crate) use reader::Reader;
pub(crate) use text::lines::decode;
pub(crate) use write::Format;

/// In a PDF that Ninefold printed, the catalog's key for a stream that holds the puzzles as RON.
pub(crate) const PDF_KEY: &[u8] = b"NinefoldPuzzles";
