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
        "Unique Rectangle",
        45,
        rectangle_types::rectangles,
    ),
    Entry::new(
        Uniqueness,
        "hidden-rectangle",
        "Hidden Rectangle",
        48,
        rectangle_types::hidden_rectangles,
    ),
    Entry::new(
        Uniqueness,
        "avoidable-rectangle",
        "Avoidable Rectangle",
        47,
        avoidable::find,
    ),
    Entry::new(
        Uniqueness,
        "unique-loop",
        "Unique Loop",
        46,
        rectangle_types::loops,
    ),
    Entry::new(Uniqueness, "bug-plus-one", "BUG+1", 56, bug::find),
];
