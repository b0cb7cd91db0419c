//! Techniques for dots, lines, arrows, outside sums and jigsaws.
//!
//! ```text
//! partners, thermo, whisper, renban, bounds, sandwich, neighbors   what a setter would say of one kind of rule
//! arrangement, required, blocked, cornered                         what holds for a clue of any kind
//! rule_of_45, leftovers                                            houses added up, or laid over each other
//! insight                                                          how a thought about one clue becomes a step
//! ```

mod arrangement;
mod blocked;
mod bounds;
mod clue_step;
mod house_pair_elimination;
mod law_of_leftovers;
mod neighbors;
mod partners;
mod phrases;
mod renban;
mod required;
mod rule_of_45;
mod sandwich;
#[cfg(test)]
mod tests;
mod thermo;
mod whisper;

use super::analysis::Analysis;
use super::entry::{Entry, Needs};
use super::sink::{Flow, Sink};
use crate::rules::ClueKind;
use crate::rules::ClueKind::{
    Arrow, BlackDot, Even, Greater, LittleKiller, Odd, Palindrome, Renban, Sandwich, Thermo, V,
    Whisper, WhiteDot, X,
};
use crate::step::Family::Variant;

/// Makes a finder of something that is deduced from each clue of some kinds.
macro_rules! finder {
    ($deduce:path, $kinds:expr) => {
        |position: &Analysis, sink: &mut Sink| -> Flow {
            clue_step::offer_each($deduce, &$kinds, position, sink)
        }
    };
}

/// A sandwich fills a whole line, and has too many ways to go through.
const FILLED: [ClueKind; 11] = [
    WhiteDot,
    BlackDot,
    X,
    V,
    Greater,
    Thermo,
    Whisper,
    Renban,
    Palindrome,
    Arrow,
    LittleKiller,
];

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(
        Variant,
        "odd-even",
        "Odd and Even Cells",
        11,
        finder!(partners::never, [Odd, Even]),
    ),
    Entry::new(
        Variant,
        "kropki-dot",
        "Kropki Dot",
        13,
        finder!(partners::deduce, [WhiteDot, BlackDot]),
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "xv-pair",
        "X and V",
        13,
        finder!(partners::deduce, [X, V]),
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "greater-than",
        "Greater Than",
        13,
        finder!(partners::deduce, [Greater]),
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "forbidden-neighbors",
        "Forbidden Neighbors",
        13,
        neighbors::find,
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "thermo-bounds",
        "Thermo Bounds",
        13,
        finder!(thermo::deduce, [Thermo]),
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "palindrome-twins",
        "Palindrome Twins",
        13,
        finder!(partners::deduce, [Palindrome]),
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "whisper-neighbors",
        "Whisper Neighbors",
        13,
        finder!(whisper::neighbors, [Whisper]),
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "whisper-polarity",
        "Whisper Polarity",
        13,
        finder!(whisper::polarity, [Whisper]),
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "renban-range",
        "Renban Range",
        13,
        finder!(renban::deduce, [Renban]),
    ),
    Entry::new(
        Variant,
        "arrow-bounds",
        "Arrow Bounds",
        14,
        finder!(bounds::deduce, [Arrow]),
    )
    .as_low_as(11),
    Entry::new(
        Variant,
        "little-killer-bounds",
        "Little Killer Bounds",
        14,
        finder!(bounds::deduce, [LittleKiller]),
    )
    .as_low_as(11),
    Entry::new(
        Variant,
        "sandwich-ends",
        "Sandwich Ends",
        14,
        finder!(sandwich::ends, [Sandwich]),
    ),
    Entry::new(
        Variant,
        "sandwich-filling",
        "Sandwich Filling",
        14,
        finder!(sandwich::filling, [Sandwich]),
    ),
    Entry::new(
        Variant,
        "clue-arrangement",
        "Clue Arrangement",
        20,
        finder!(arrangement::deduce, FILLED),
    )
    .as_low_as(14),
    Entry::new(
        Variant,
        "clue-required-digit",
        "Digit on a Clue",
        20,
        finder!(required::deduce, FILLED),
    )
    .as_low_as(18),
    Entry::new(
        Variant,
        "law-of-leftovers",
        "Law of Leftovers",
        25,
        law_of_leftovers::find,
    )
    .as_low_as(20)
    .needing(Needs::Jigsaw),
    Entry::new(
        Variant,
        "clue-innies-outies",
        "Rule of 45 with Clues",
        26,
        rule_of_45::find,
    ),
    Entry::new(
        Variant,
        "cornered-digit",
        "Cornered Digit",
        28,
        house_pair_elimination::find,
    ),
    Entry::new(
        Variant,
        "blocked-way",
        "Blocked Way",
        32,
        finder!(blocked::deduce, FILLED),
    )
    .as_low_as(30),
];
