//! Dots with a number in them: a white one gives the difference of two digits, and a black one their ratio.

use super::{Clue, ClueRule, ClueShape, Fpuzzles, FpuzzlesValue, Logic, Meaning, Words};
use crate::grid::Size;
use crate::rules::look::{ClueColor, EdgeMark, Graphic, Look};
use crate::rules::pair::Pair;

pub(super) static DIFFERENCE: ClueRule = ClueRule {
    id: "white-dot",
    shape: ClueShape::NumberedEdge,
    meaning: Meaning::new(Logic::Pairs(|clue, size| {
        pair(clue, size, |low, high, number| high - low == number)
    })),
    words: Words {
        phrases: &["differ by"],
        ..Words::new("difference", |_| tr!("rule-difference"))
    },
    look: Look {
        graphic: Graphic::Edge(EdgeMark::WhiteNumber),
        color: ClueColor::Given,
        symbol: 'n',
        ascii: 'n',
    },
    fpuzzles: Some(Fpuzzles {
        value: FpuzzlesValue::Number,
        ..Fpuzzles::key("difference")
    }),
};

pub(super) static RATIO: ClueRule = ClueRule {
    id: "black-dot",
    shape: ClueShape::NumberedEdge,
    meaning: Meaning::new(Logic::Pairs(|clue, size| {
        pair(clue, size, |low, high, number| low * number == high)
    })),
    words: Words::new("ratio", |_| tr!("rule-ratio")),
    look: Look {
        graphic: Graphic::Edge(EdgeMark::BlackNumber),
        color: ClueColor::Orange,
        symbol: 'n',
        ascii: 'n',
    },
    fpuzzles: Some(Fpuzzles {
        value: FpuzzlesValue::Number,
        ..Fpuzzles::key("ratio")
    }),
};

/// `allows` is asked about the lower digit, the higher one and the dot's number.
fn pair(clue: &Clue, size: Size, allows: fn(u32, u32, u32) -> bool) -> Vec<Pair> {
    let number = clue.number.unwrap_or_default().into();
    let allows = |one: u8, other: u8| allows(one.min(other).into(), one.max(other).into(), number);
    clue.steps()
        .map(|cells| Pair::new(cells, size, allows))
        .collect()
}
