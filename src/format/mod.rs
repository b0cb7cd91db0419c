//! Puzzle files: text in, checked puzzles out. Formats are told apart by content, in [`reader`].

mod answer;
mod builder;
mod content;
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
mod text;

#[cfg(test)]
mod tests;
mod write;

pub(crate) use content::Content;
pub(crate) use error::ParseError;
pub use error::ReadError;
pub(crate) use reader::Reader;
pub(crate) use text::lines::decode;
pub(crate) use write::Format;
