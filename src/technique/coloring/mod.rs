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
    Entry::new(Coloring, "simple-coloring", 54, single::simple),
    Entry::new(Coloring, "multi-coloring", 57, multi::find),
    Entry::new(Coloring, "medusa", single::MEDUSA.0, single::medusa),
];
