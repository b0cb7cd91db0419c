//! The names in f-puzzles' JSON, for reading and writing alike.

use serde_json::Value;

use crate::format::drawing::rounded;
use crate::rules::{ClueKind, DisjointGroup, Spot, each_once};

pub(super) const CENTER: &str = "centerPencilMarks";
pub(super) const CORNER: &str = "cornerPencilMarks";

/// The falling diagonal, then the rising one.
pub(super) const DIAGONALS: [&str; 2] = ["diagonal-", "diagonal+"];

/// Rules of the whole grid that are a key set to `true`, each with Ninefold's name.
pub(crate) const SWITCHES: [(&str, &str); 4] = [
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("disjointgroups", DisjointGroup::ID),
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
/// The key that makes a line an arrow, and the [`ORIGIN`] of the line that draws its head for other programs.
pub(super) const ARROWHEAD: &str = "arrowhead";

/// The place that a name such as `R0C5` stands for, which may lie outside the grid or between cells.
pub(super) fn spot(name: &Value) -> Option<Spot> {
    let numbers = name.as_str()?.strip_prefix(['R', 'r'])?;
    let (row, column) = numbers.split_once(['C', 'c'])?;
    let number = |text: &str| text.parse().ok().filter(|number: &f32| number.is_finite());
    number(row).zip(number(column))
}

pub(super) fn spot_name((row, column): Spot) -> Value {
    format!("R{}C{}", rounded(row), rounded(column)).into()
}

/// A little killer's directions, each with its step in rows down and columns right.
pub(super) const DIRECTIONS: [(&str, (isize, isize)); 4] = [
    ("DR", (1, 1)),
    ("DL", (1, -1)),
    ("UR", (-1, 1)),
    ("UL", (-1, -1)),
];
