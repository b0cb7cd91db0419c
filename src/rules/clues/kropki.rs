//! Kropki dots: white between consecutive digits, and black where one digit is twice the other.

use super::{ClueRule, ClueShape, Fpuzzles, FpuzzlesValue, Logic, Meaning, Words};
use crate::rules::look::{ClueColor, EdgeMark, Graphic, Look};

pub(super) static WHITE_DOT: ClueRule = ClueRule {
    id: "white-dot",
    shape: ClueShape::Edge,
    meaning: Meaning::new(Logic::Steps(|one, other, _| are_consecutive(one, other))),
    words: Words {
        broken_pair: |clue, one, other| tr!("white-dot-broken", clue, one, other),
        phrases: &["consecutive", "differ by 1"],
        ..Words::new("white-dot", |_| tr!("rule-white-dot"))
    },
    look: Look {
        graphic: Graphic::Edge(EdgeMark::WhiteDot),
        color: ClueColor::Given,
        symbol: '○',
        ascii: 'o',
    },
    fpuzzles: Some(Fpuzzles {
        value: FpuzzlesValue::Usual(|_| 1),
        ..Fpuzzles::key("difference")
    }),
};

pub(super) static BLACK_DOT: ClueRule = ClueRule {
    id: "black-dot",
    shape: ClueShape::Edge,
    meaning: Meaning::new(Logic::Steps(|one, other, _| one_is_double(one, other))),
    words: Words {
        broken_pair: |clue, one, other| tr!("black-dot-broken", clue, one, other),
        phrases: &["double", "1:2", "2:1"],
        ..Words::new("black-dot", |_| tr!("rule-black-dot"))
    },
    look: Look {
        graphic: Graphic::Edge(EdgeMark::BlackDot),
        color: ClueColor::Given,
        symbol: '●',
        ascii: '*',
    },
    fpuzzles: Some(Fpuzzles {
        value: FpuzzlesValue::Usual(|_| 2),
        ..Fpuzzles::key("ratio")
    }),
};

pub(in crate::rules) fn are_consecutive(one: u8, other: u8) -> bool {
    one.abs_diff(other) == 1
}

pub(in crate::rules) fn one_is_double(one: u8, other: u8) -> bool {
    one == 2 * other || other == 2 * one
}
