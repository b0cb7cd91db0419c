//! Techniques that use the sums of cages.
//!
//! A `Group` is a cage or hidden cage as it stands now, and a `Leftover` is a sum from the rule of 45. What follows
//! from one sum is a `Deduction`, the same for either. A step that only records something is `groundwork`, and is
//! offered only when it leads to a removal.

mod arrangement;
mod blocked;
mod bounds;
mod cage_step;
mod combinations;
mod counts;
mod deduction;
mod group;
mod hidden_cage;
mod innies_outies;
mod last_cell;
mod min_max;
mod needed;
mod overlap;
mod parity;
mod phrases;
mod preparatory_steps;
mod presentation;
mod sum_search;
mod unreachable;

mod combination_set;
mod lookahead;
mod relation;
mod required;
mod rule_of_45;
mod scope;
mod single_innie_outie;
mod split;
mod subset;
mod sum_notation;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod wording_tests;

pub(super) use relation::{KnownSums, LeftoverSums, Relation};

use lookahead::FLOOR;
use scope::Scope::{self, Findings, Progress};

use super::entry::LookaheadMode::{Notes, Rounds};
use super::{Analysis, Entry, Flow, Sink};
use crate::step::Family::Killer;

/// Makes a finder of one that takes a scope: the given one, or else the one that the sink wants.
macro_rules! finder {
    ($find:path, $scope:expr) => {
        |position: &Analysis, sink: &mut Sink| -> Flow { $find($scope, position, sink) }
    };
    ($find:path) => {
        |position: &Analysis, sink: &mut Sink| -> Flow {
            $find(Scope::wanted_by(sink), position, sink)
        }
    };
}

fn groundwork(analysis: &Analysis, sink: &mut Sink) -> Flow {
    preparatory_steps::offer(ENTRIES, analysis, sink)
}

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
        single_innie_outie::find,
    )
    .placing(),
    Entry::new(
        Killer,
        "cage-combinations",
        "Cage Combinations",
        13,
        combinations::find,
    )
    .playing(&[(Rounds, combinations::find)]),
    Entry::new(Killer, "cage-bounds", "Cage Bounds", 17, bounds::find).as_low_as(15),
    Entry::new(
        Killer,
        "cage-required-digit",
        "Required Digit",
        18,
        required::find,
    )
    .as_low_as(14)
    .playing(&[(Rounds, required::find)]),
    Entry::new(Killer, "cage-split", "Cage Split", 20, finder!(split::find))
        .and_from(FLOOR, groundwork)
        .as_low_as(18)
        .playing(&[
            (Notes, finder!(split::find, Findings)),
            (Rounds, finder!(split::by_known_part, Progress)),
        ]),
    Entry::new(
        Killer,
        "innies-outies",
        "Innies and Outies",
        25,
        finder!(hidden_cage::cages),
    )
    .and_from(FLOOR, groundwork)
    .as_low_as(19)
    .playing(&[(Notes, finder!(hidden_cage::cages, Findings))]),
    Entry::new(
        Killer,
        "cage-house-overlap",
        "Cage and House Overlap",
        26,
        finder!(overlap::find),
    )
    .and_from(FLOOR, groundwork)
    .playing(&[(Rounds, finder!(overlap::find, Findings))]),
    Entry::new(
        Killer,
        "cage-arrangement",
        "Cage Arrangement",
        28,
        arrangement::find,
    )
    .as_low_as(14)
    .playing(&[(Rounds, arrangement::find)]),
    Entry::new(
        Killer,
        "innie-outie-difference",
        "Innie-Outie Difference",
        32,
        hidden_cage::differences,
    ),
    Entry::new(Killer, "cage-parity", "Cage Parity", 33, parity::find).as_low_as(28),
    Entry::new(
        Killer,
        "blocked-combination",
        "Blocked Combination",
        34,
        finder!(blocked::find),
    )
    .and_from(FLOOR, groundwork)
    .as_low_as(28)
    .playing(&[(Rounds, finder!(blocked::find, Findings))]),
    Entry::new(
        Killer,
        "killer-subset",
        "Killer Subset",
        36,
        finder!(subset::naked),
    )
    .and_from(FLOOR, groundwork)
    .playing(&[(Rounds, finder!(subset::naked, Findings))]),
    Entry::new(
        Killer,
        "hidden-killer-subset",
        "Hidden Killer Subset",
        42,
        finder!(subset::hidden),
    )
    .and_from(FLOOR, groundwork)
    .playing(&[(Rounds, finder!(subset::hidden, Findings))]),
];
