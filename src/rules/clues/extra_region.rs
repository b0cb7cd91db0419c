//! Diagonals and extra regions: cells among which no digit repeats. One with a cell for every digit is a house.

use super::{ClueRule, ClueShape, Fpuzzles, Logic, Meaning, Words};
use crate::rules::look::{ClueColor, Graphic, Look};

const DISTINCT: Meaning = Meaning {
    is_distinct: true,
    ..Meaning::new(Logic::DistinctOnly)
};

pub(super) static DIAGONAL: ClueRule = ClueRule {
    id: "diagonal",
    shape: ClueShape::Area,
    meaning: DISTINCT,
    words: Words::new("diagonal", |_| tr!("rule-diagonal")),
    look: Look {
        graphic: Graphic::Diagonal,
        color: ClueColor::Cyan,
        symbol: '╲',
        ascii: '\\',
    },
    // f-puzzles has a switch for each of the two long diagonals.
    fpuzzles: None,
};

pub(super) static EXTRA_REGION: ClueRule = ClueRule {
    id: "extra-region",
    shape: ClueShape::Area,
    meaning: DISTINCT,
    words: Words::new("extra-region", |_| tr!("rule-extra-region")),
    look: Look {
        graphic: Graphic::Shade,
        color: ClueColor::Cyan,
        symbol: '░',
        ascii: '.',
    },
    fpuzzles: Some(Fpuzzles::key("extraregion")),
};
