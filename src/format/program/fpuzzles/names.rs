//! The names in f-puzzles' JSON, for reading and writing alike.

use crate::rules::{ClueKind, each_once};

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

/// The keys that list clues, as their kinds declare them. Kinds may share a key, as X and V do.
pub(super) fn clue_keys() -> Vec<&'static str> {
    let declared = ClueKind::ALL.iter().filter_map(|kind| kind.rule().fpuzzles);
    each_once(declared.map(|fpuzzles| fpuzzles.key))
}

/// The key under which a drawing names the rule that it illustrates.
pub(super) const ORIGIN: &str = "fromConstraint";
/// The [`ORIGIN`] of a greater-than sign, whose first cell is the greater.
pub(super) const SIGN: &str = "Greater";

/// A little killer's directions, each with its step in rows down and columns right.
pub(super) const DIRECTIONS: [(&str, (isize, isize)); 4] = [
    ("DR", (1, 1)),
    ("DL", (1, -1)),
    ("UR", (-1, 1)),
    ("UL", (-1, -1)),
];
