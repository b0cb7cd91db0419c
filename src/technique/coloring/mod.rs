//! Coloring: pairs of which exactly one is true sort candidates into two colors, one all true and the other all false.

mod cluster;
mod color;
mod multi;
mod single;
#[cfg(test)]
mod tests;

use super::Entry;
use crate::step::Family::Coloring;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(
        Coloring,
        "simple-coloring",
        "Simple Coloring",
        54,
        single::simple,
    ),
    Entry::new(
        Coloring,
        "multi-coloring",
        "Multi-Coloring",
        57,
        multi::find,
    ),
    Entry::new(
        Coloring,
        "medusa",
        "3D Medusa",
        single::MEDUSA.0,
        single::medusa,
    ),
];
