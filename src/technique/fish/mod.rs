//! Fish. Some *base* houses each need a digit, and their spots for it lie in the same number of *cover* houses. So the
//! cover houses have the digit nowhere else. Spots of the base outside the cover are *fins*, and limit the removals to
//! cells that see them.

mod lines;
mod mixed;
mod pattern;
mod phrases;
mod story;
#[cfg(test)]
mod tests;
mod trial;

pub(super) use lines::each_base;
pub(super) use mixed::each_cover;

use super::Entry;
use crate::step::Family::Fish;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Fish, "x-wing", 32, lines::plain::<2>),
    Entry::new(Fish, "swordfish", 38, lines::plain::<3>),
    Entry::new(Fish, "jellyfish", 52, lines::plain::<4>),
    Entry::new(Fish, "finned-x-wing", 43, lines::finned::<2>),
    Entry::new(Fish, "finned-swordfish", 55, lines::finned::<3>),
    Entry::new(Fish, "finned-jellyfish", 60, lines::finned::<4>),
    Entry::new(Fish, "franken-fish", 76, mixed::franken),
    Entry::new(Fish, "mutant-fish", 77, mixed::mutant),
];
