//! Input as text: its lines, and the symbols and markup in them.

pub(super) mod brackets;
pub(super) mod lines;
mod markup;
pub(super) mod rule_words;
pub(super) mod symbols;
