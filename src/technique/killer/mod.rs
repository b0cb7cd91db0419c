//! Techniques that use the sums of cages.

mod arithmetic;
mod combinations;
mod group;
mod last_cell;
mod leftover;
mod region;
mod single_leftover;
mod ways;

use super::Entry;
use crate::step::Family::Killer;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Killer, "cage-last-cell", "Last Cell of a Cage", 10, last_cell::find),
    Entry::new(Killer, "single-innie-outie", "Single Innie or Outie", 12, single_leftover::find),
    Entry::new(Killer, "cage-combinations", "Cage Combinations", 14, combinations::find).as_low_as(13),
];
