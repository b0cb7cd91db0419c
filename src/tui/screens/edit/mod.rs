//! Typing in a puzzle, or mending one.

mod count;
pub(super) mod editor;
mod history;
mod mode;
mod reading;
mod rule_layer;
mod rule_list;
