//! An X between two digits that add up to 10, and a V between two that add up to 5.

use super::{Clue, ClueRule, ClueShape, Fpuzzles, FpuzzlesValue, Logic, Meaning, Words};
use crate::grid::Digit;
use crate::rules::look::{ClueColor, EdgeMark, Graphic, Look};
use crate::rules::sum::Sum;
use crate::text::Text;

pub(super) static X: ClueRule = ClueRule {
    id: "x",
    shape: ClueShape::Edge,
    meaning: adding_up_to::<10>(),
    words: Words {
        broken_pair: wrong_sum::<10>,
        ..Words::new("x", |_| tr!("rule-x"))
    },
    look: Look {
        graphic: Graphic::Edge(EdgeMark::Letter),
        color: ClueColor::Accent,
        symbol: 'X',
        ascii: 'X',
    },
    fpuzzles: Some(Fpuzzles {
        value: FpuzzlesValue::Letter("X"),
        ..Fpuzzles::key("xv")
    }),
};

pub(super) static V: ClueRule = ClueRule {
    id: "v",
    shape: ClueShape::Edge,
    meaning: adding_up_to::<5>(),
    words: Words {
        broken_pair: wrong_sum::<5>,
        ..Words::new("v", |_| tr!("rule-v"))
    },
    look: Look {
        graphic: Graphic::Edge(EdgeMark::Letter),
        color: ClueColor::Accent,
        symbol: 'V',
        ascii: 'V',
    },
    fpuzzles: Some(Fpuzzles {
        value: FpuzzlesValue::Letter("V"),
        ..Fpuzzles::key("xv")
    }),
};

const fn adding_up_to<const TOTAL: u8>() -> Meaning {
    Meaning {
        sum: |clue| Some(Sum::new(clue.span(), TOTAL.into())),
        ..Meaning::new(Logic::Steps(|one, other, _| one + other == TOTAL))
    }
}

fn wrong_sum<const TOTAL: u8>(clue: &Clue, one: Digit, other: Digit) -> Text {
    tr!(
        "xv-broken",
        clue,
        sum = one.value() + other.value(),
        total = TOTAL
    )
}
