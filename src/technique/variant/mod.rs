//! Techniques for dots, lines, arrows, outside sums and jigsaws.
//!
//! | Modules | Find |
//! |---|---|
//! | `partners`, `thermo`, `whisper`, `renban`, `sandwich`, `neighbors`, `quadruple`, `line_ends`, `entropic`, `region_sum`, `x_sum` | What a setter would say of one kind of rule |
//! | `bounds`, `arrangement`, `required`, `blocked` | What holds for a clue of any kind, mostly by way of [`local`](super::local) |
//! | `together` | What a few clues and cages say when they are taken as one |
//! | `house_pair_elimination`, `rule_of_45`, `law_of_leftovers`, `set_equivalence` | What houses say together with clues or regions |
//!
//! `clue_step` turns a deduction from one clue into a step.

mod arrangement;
mod blocked;
mod bounds;
mod clue_step;
mod entropic;
mod house_pair_elimination;
mod law_of_leftovers;
mod line_ends;
mod neighbors;
mod partners;
mod phrases;
mod quadruple;
mod region_sum;
mod renban;
mod required;
mod rule_of_45;
mod sandwich;
mod set_equivalence;
#[cfg(test)]
mod tests;
mod thermo;
mod together;
mod whisper;
mod x_sum;

use super::analysis::Analysis;
use super::entry::{Entry, Needs};
use super::sink::{Flow, Sink};
use crate::rules::ClueKind::*;
use crate::rules::{Clue, ClueShape};
use crate::step::Family::Variant;

/// Makes a finder of a deduction that is tried on each clue of the given kinds, or else of any kind.
macro_rules! finder {
    ($deduce:path, $kinds:pat) => {
        |analysis: &Analysis, sink: &mut Sink| -> Flow {
            clue_step::offer_each($deduce, |clue| matches!(clue.kind, $kinds), analysis, sink)
        }
    };
    ($deduce:path) => {
        |analysis: &Analysis, sink: &mut Sink| -> Flow {
            clue_step::offer_each($deduce, is_worth_searching, analysis, sink)
        }
    };
}

/// One cell needs no search, a whole row or column has too many ways to go through, and a clone is only its pairs.
fn is_worth_searching(clue: &Clue) -> bool {
    clue.span().len() > 1 && !matches!(clue.kind.shape(), ClueShape::Lane | ClueShape::Twins)
}

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(
        Variant,
        "odd-even",
        11,
        finder!(partners::never, Odd | Even),
    ),
    Entry::new(
        Variant,
        "kropki-dot",
        13,
        finder!(partners::deduce, WhiteDot | BlackDot),
    )
    .as_low_as(12),
    Entry::new(Variant, "xv-pair", 13, finder!(partners::deduce, X | V)).as_low_as(12),
    Entry::new(
        Variant,
        "greater-than",
        13,
        finder!(partners::deduce, Greater),
    )
    .as_low_as(12),
    Entry::new(Variant, "forbidden-neighbors", 13, neighbors::find).as_low_as(12),
    Entry::new(
        Variant,
        "thermo-bounds",
        13,
        finder!(thermo::deduce, Thermo),
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "palindrome-twins",
        13,
        finder!(partners::deduce, Palindrome),
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "whisper-neighbors",
        13,
        finder!(whisper::neighbors, Whisper),
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "whisper-polarity",
        13,
        finder!(whisper::polarity, Whisper),
    )
    .as_low_as(12),
    Entry::new(Variant, "renban-range", 13, finder!(renban::deduce, Renban)),
    Entry::new(Variant, "arrow-bounds", 14, finder!(bounds::deduce, Arrow)).as_low_as(11),
    Entry::new(
        Variant,
        "little-killer-bounds",
        14,
        finder!(bounds::deduce, LittleKiller),
    )
    .as_low_as(11),
    Entry::new(
        Variant,
        "sandwich-ends",
        14,
        finder!(sandwich::ends, Sandwich),
    ),
    Entry::new(
        Variant,
        "sandwich-filling",
        14,
        finder!(sandwich::filling, Sandwich),
    ),
    Entry::new(
        Variant,
        "numbered-dot",
        13,
        finder!(partners::deduce, Difference | Ratio),
    )
    .as_low_as(12),
    Entry::new(Variant, "clone-twins", 13, finder!(partners::deduce, Clone)).as_low_as(12),
    Entry::new(
        Variant,
        "quadruple-digits",
        13,
        finder!(quadruple::deduce, Quadruple),
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "between-bounds",
        14,
        finder!(line_ends::deduce, Between),
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "lockout-bounds",
        14,
        finder!(line_ends::deduce, Lockout),
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "entropic-groups",
        14,
        finder!(entropic::deduce, Entropic),
    )
    .as_low_as(12),
    Entry::new(
        Variant,
        "region-sum-parts",
        15,
        finder!(region_sum::deduce, RegionSum),
    )
    .as_low_as(12),
    Entry::new(Variant, "x-sum-digits", 15, finder!(x_sum::deduce, XSum)).as_low_as(14),
    Entry::new(
        Variant,
        "clue-arrangement",
        20,
        finder!(arrangement::deduce),
    )
    .as_low_as(14),
    Entry::new(
        Variant,
        "clue-required-digit",
        20,
        finder!(required::deduce),
    )
    .as_low_as(18),
    Entry::new(Variant, "rules-together", 26, together::find).as_low_as(22),
    Entry::new(Variant, "law-of-leftovers", 25, law_of_leftovers::find)
        .as_low_as(20)
        .needing(Needs::Jigsaw),
    Entry::new(Variant, "clue-innies-outies", 26, rule_of_45::find),
    Entry::new(Variant, "cornered-digit", 28, house_pair_elimination::find),
    Entry::new(Variant, "blocked-way", 32, finder!(blocked::deduce)).as_low_as(30),
    Entry::new(Variant, "set-equivalence", 46, set_equivalence::find)
        .needing(Needs::CagesOrPropagators),
];
