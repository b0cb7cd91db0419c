//! Patterns that a puzzle with one solution cannot end in, because their digits could be swapped.

mod avoidable;
mod bug;
mod deadly;
mod rectangle_types;
mod story;
mod swap;
#[cfg(test)]
mod tests;

use super::Entry;
use crate::step::Family::Uniqueness;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(
        Uniqueness,
        "unique-rectangle",
        45,
        rectangle_types::rectangles,
    ),
    Entry::new(
        Uniqueness,
        "hidden-rectangle",
        48,
        rectangle_types::hidden_rectangles,
    ),
    Entry::new(Uniqueness, "avoidable-rectangle", 47, avoidable::find),
    Entry::new(Uniqueness, "unique-loop", 46, rectangle_types::loops),
    Entry::new(Uniqueness, "bug-plus-one", 56, bug::find),
];
