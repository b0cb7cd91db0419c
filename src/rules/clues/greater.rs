//! A greater-than sign between two cells.

use super::{ClueRule, ClueShape, Logic, Meaning, Words};
use crate::rules::look::{ClueColor, EdgeMark, Graphic, Look};

pub(super) static GREATER: ClueRule = ClueRule {
    id: "greater",
    shape: ClueShape::Edge,
    meaning: Meaning::new(Logic::Steps(|greater, smaller, _| greater > smaller)),
    words: Words {
        pair_reason: Some(|[from, to], is_forward| tr!("greater-pair", is_forward, to, from)),
        broken_pair: |clue, first, second| tr!("greater-broken", clue, first, second),
        ..Words::new("greater", |_| tr!("rule-greater"))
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
