//! Techniques that use the sums of cages.
//!
//! A `Group` is a cage or hidden cage as it stands now, and a `Leftover` is a sum from the rule of 45. What follows
//! from one sum is a `Deduction`, the same for either. A step that only records something is `groundwork`, and is
//! offered only when it leads to a removal.

mod arrangement;
mod balance;
mod balance_story;
mod blocked;
mod bounds;
mod combinations;
mod deduction;
mod groundwork;
mod group;
mod hidden;
mod last_cell;
mod leftover;
mod overlap;
mod parity;
mod presentation;
mod prose;
mod region;
mod rehearsal;
mod relation;
mod required;
mod rule_of_45;
mod share;
mod shorthand;
mod single_leftover;
mod split;
mod subset;
#[cfg(test)]
mod tests;
mod ways;
#[cfg(test)]
mod wording_tests;

pub(super) use relation::{KnownSums, LeftoverSums, Relation};

use super::Entry;
use crate::step::Family::Killer;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(
        Killer,
        "cage-last-cell",
        "Last Cell of a Cage",
        10,
        last_cell::find,
    )
    .routine(),
    Entry::new(
        Killer,
        "single-innie-outie",
        "Single Innie or Outie",
        12,
        single_leftover::find,
    ),
    Entry::new(
        Killer,
        "cage-combinations",
        "Cage Combinations",
        13,
        combinations::find,
    ),
    Entry::new(Killer, "cage-bounds", "Cage Bounds", 17, bounds::find).as_low_as(15),
    Entry::new(
        Killer,
        "cage-required-digit",
        "Required Digit",
        18,
        required::find,
    )
    .as_low_as(14),
    Entry::new(Killer, "cage-split", "Cage Split", 20, |position, sink| {
        groundwork::find("cage-split", split::find, position, sink)
    })
    .as_low_as(18),
    Entry::new(
        Killer,
        "innies-outies",
        "Innies and Outies",
        25,
        |position, sink| groundwork::find("innies-outies", hidden::cages, position, sink),
    )
    .as_low_as(19),
    Entry::new(
        Killer,
        "cage-house-overlap",
        "Cage and House Overlap",
        26,
        |position, sink| groundwork::find("cage-house-overlap", overlap::find, position, sink),
    ),
    Entry::new(
        Killer,
        "cage-arrangement",
        "Cage Arrangement",
        28,
        arrangement::find,
    )
    .as_low_as(14),
    Entry::new(
        Killer,
        "innie-outie-difference",
        "Innie-Outie Difference",
        32,
        hidden::differences,
    ),
    Entry::new(Killer, "cage-parity", "Cage Parity", 33, parity::find).as_low_as(28),
    Entry::new(
        Killer,
        "blocked-combination",
        "Blocked Combination",
        34,
        |position, sink| groundwork::find("blocked-combination", blocked::find, position, sink),
    )
    .as_low_as(28),
    Entry::new(
        Killer,
        "killer-subset",
        "Killer Subset",
        36,
        |position, sink| groundwork::find("killer-subset", subset::naked, position, sink),
    ),
    Entry::new(
        Killer,
        "hidden-killer-subset",
        "Hidden Killer Subset",
        42,
        |position, sink| groundwork::find("hidden-killer-subset", subset::hidden, position, sink),
    ),
];
