//! What f-puzzles calls each rule, for reading and writing alike.

use crate::rules::ClueKind;

pub(super) const CENTER: &str = "centerPencilMarks";
pub(super) const CORNER: &str = "cornerPencilMarks";

/// The falling diagonal, then the rising one.
pub(super) const DIAGONALS: [&str; 2] = ["diagonal-", "diagonal+"];

/// Rules of the whole grid that are a key set to `true`, each with Ninefold's name.
pub(crate) const SWITCHES: [(&str, &str); 3] = [
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("nonconsecutive", "non-consecutive"),
];

/// Rules of the whole grid that are listed under `negative`, each with Ninefold's name.
pub(super) const NEGATIVES: [(&str, &str); 2] =
    [("ratio", "negative-ratio"), ("xv", "negative-xv")];

/// The key that lists each kind of clue. A greater-than sign has none, and is written as a `text` marked [`SIGN`].
pub(super) const CLUES: [(&str, ClueKind); 14] = [
    ("extraregion", ClueKind::ExtraRegion),
    ("odd", ClueKind::Odd),
    ("even", ClueKind::Even),
    ("difference", ClueKind::WhiteDot),
    ("ratio", ClueKind::BlackDot),
    ("xv", ClueKind::X),
    ("xv", ClueKind::V),
    ("thermometer", ClueKind::Thermo),
    ("whispers", ClueKind::Whisper),
    ("renban", ClueKind::Renban),
    ("palindrome", ClueKind::Palindrome),
    ("arrow", ClueKind::Arrow),
    ("littlekillersum", ClueKind::LittleKiller),
    ("sandwichsum", ClueKind::Sandwich),
];

/// The key under which a drawing names the rule that it illustrates.
pub(super) const ORIGIN: &str = "fromConstraint";
/// The [`ORIGIN`] of a greater-than sign, whose first cell is the greater.
pub(super) const SIGN: &str = "Greater";

/// A little killer's directions, in the order of `OutsidePosition::SLANTS`.
pub(super) const DIRECTIONS: [&str; 4] = ["DR", "DL", "UR", "UL"];
