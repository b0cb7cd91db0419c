//! Techniques that use the sums of cages.
//!
//! - A **hidden cage** is a set of cells whose total has been worked out, and which later steps use like a printed cage.
//! - A `Group` is a cage or a hidden cage, with its empty cells and its remaining combinations.
//! - A `Leftover` is the innies and outies of some houses: a sum that the rule of 45 gives.
//! - A **preparatory step** only notes a hidden cage or rules out a combination. It is offered only when it leads to a
//!   removal.
//!
//! What follows from one sum alone is worked out in [`local`](super::local), for any of these.

mod arrangement;
mod blocked;
mod bounds;
mod cage_step;
mod combinations;
mod counts;
mod group;
mod hidden_cage;
mod innies_outies;
mod last_cell;
mod lookahead;
mod overlap;
mod parity;
mod preparatory_steps;
mod presentation;
mod relation;
mod required;
mod scope;
mod split;
mod subset;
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
        |analysis: &Analysis, sink: &mut Sink| -> Flow { $find($scope, analysis, sink) }
    };
    ($find:path) => {
        |analysis: &Analysis, sink: &mut Sink| -> Flow {
            $find(Scope::wanted_by(sink), analysis, sink)
        }
    };
}

/// Makes a finder of a deduction that is tried on each cage and hidden cage.
macro_rules! each_cage {
    ($deduce:path) => {
        |analysis: &Analysis, sink: &mut Sink| -> Flow {
            cage_step::offer_each($deduce, analysis, sink)
        }
    };
}

fn preparatory(analysis: &Analysis, sink: &mut Sink) -> Flow {
    preparatory_steps::offer(ENTRIES, analysis, sink)
}

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Killer, "cage-last-cell", 10, last_cell::find).routine(),
    Entry::new(Killer, "single-innie-outie", 12, hidden_cage::single_cells).placing(),
    Entry::new(
        Killer,
        "cage-combinations",
        13,
        each_cage!(combinations::deduce),
    )
    .with_lookahead(&[(Rounds, each_cage!(combinations::deduce))]),
    Entry::new(Killer, "cage-bounds", 17, each_cage!(bounds::deduce)).as_low_as(15),
    Entry::new(
        Killer,
        "cage-required-digit",
        18,
        each_cage!(required::deduce),
    )
    .as_low_as(14)
    .with_lookahead(&[(Rounds, each_cage!(required::deduce))]),
    Entry::new(Killer, "cage-split", 20, finder!(split::find))
        .with_harder_finder(FLOOR, preparatory)
        .as_low_as(18)
        .with_lookahead(&[
            (Notes, finder!(split::find, Findings)),
            (Rounds, finder!(split::by_known_part, Progress)),
        ]),
    Entry::new(Killer, "innies-outies", 25, finder!(hidden_cage::cages))
        .with_harder_finder(FLOOR, preparatory)
        .as_low_as(19)
        .with_lookahead(&[(Notes, finder!(hidden_cage::cages, Findings))]),
    Entry::new(Killer, "cage-house-overlap", 26, finder!(overlap::find))
        .with_harder_finder(FLOOR, preparatory)
        .with_lookahead(&[(Rounds, finder!(overlap::find, Findings))]),
    Entry::new(
        Killer,
        "cage-arrangement",
        28,
        each_cage!(arrangement::deduce),
    )
    .as_low_as(14)
    .with_lookahead(&[(Rounds, each_cage!(arrangement::deduce))]),
    Entry::new(
        Killer,
        "innie-outie-difference",
        32,
        hidden_cage::differences,
    ),
    Entry::new(Killer, "cage-parity", 33, parity::find).as_low_as(28),
    Entry::new(Killer, "blocked-combination", 34, finder!(blocked::find))
        .with_harder_finder(FLOOR, preparatory)
        .as_low_as(28)
        .with_lookahead(&[(Rounds, finder!(blocked::find, Findings))]),
    Entry::new(Killer, "killer-subset", 36, finder!(subset::naked))
        .with_harder_finder(FLOOR, preparatory)
        .with_lookahead(&[(Rounds, finder!(subset::naked, Findings))]),
    Entry::new(Killer, "hidden-killer-subset", 42, finder!(subset::hidden))
        .with_harder_finder(FLOOR, preparatory)
        .with_lookahead(&[(Rounds, finder!(subset::hidden, Findings))]),
];
