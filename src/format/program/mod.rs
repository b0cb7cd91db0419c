//! Other programs' files and codes.

pub(super) mod coach;
mod drawings;
pub(super) mod fpuzzles;
pub(super) mod hodoku;
pub(super) mod ipuz;
pub(super) mod opensudoku;
mod padding;
pub(super) mod sdk;
pub(super) mod solo;
pub(super) mod sudokupad;
pub(super) mod unsupported;
