//! Typing in a puzzle, or mending one.

mod count;
pub(super) mod editor;
mod pen;
mod revisions;
mod rule_layer;
mod rule_list;
