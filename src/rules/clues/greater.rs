//! A greater-than sign between two cells.

use super::{ClueRule, ClueShape, Logic, Meaning, Words};
use crate::rules::look::{ClueColor, EdgeMark, Graphic, Look};

pub(super) static GREATER: ClueRule = ClueRule {
    id: "greater",
    shape: ClueShape::Edge,
    meaning: Meaning::new(Logic::Steps(|greater, smaller, _| greater > smaller)),
    words: Words {
        variant: "greater-than",
        in_editor: "greater than",
        in_legend: "greater",
        pair_reason: Some(|[from, to], is_forward| {
            let side = if is_forward { "lower" } else { "higher" };
            format!("by the sign, {to} is {side} than {from}")
        }),
        broken_pair: |first, second| format!("says that {first} is greater than {second}"),
        ..Words::new("sign", "greater-than signs", |_| {
            "A sign between two cells points at the smaller digit.".into()
        })
    },
    look: Look {
        graphic: Graphic::Edge(EdgeMark::Chevron),
        color: ClueColor::Accent,
        symbol: '>',
        ascii: '>',
    },
    // A link holds it as a drawn text.
    fpuzzles: None,
};
