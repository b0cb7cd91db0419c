//! A between line: the digits along it lie strictly between the digits in the circles at its two ends.

use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, Words};
use crate::grid::{Digits, Size, Values};
use crate::rules::look::{ClueColor, Graphic, LineEnds, LineStyle, Look};
use crate::text::Text;

pub(super) static BETWEEN: ClueRule = ClueRule {
    id: "between",
    shape: ClueShape::Line,
    meaning: Meaning::new(Logic::Ends(between)),
    words: Words {
        broken,
        phrases: &["between the"],
        ..Words::new("between", |_| tr!("rule-between"))
    },
    look: Look {
        graphic: Graphic::Line {
            style: LineStyle::Thin,
            ends: LineEnds::Rings,
            print_color: 0xc2a23c,
        },
        color: ClueColor::Yellow,
        symbol: '─',
        ascii: '-',
    },
    fpuzzles: Some(Fpuzzles::key("betweenline")),
};

fn between([one, other]: [i32; 2], _: Size) -> Option<Digits> {
    Some(Digits::between(one.min(other) + 1, one.max(other) - 1))
}

fn broken(clue: &Clue, values: &Values, _: Size) -> Option<Text> {
    let [first, ref inner @ .., last] = clue.cells[..] else {
        return None;
    };
    let (one, other) = (values[first]?, values[last]?);
    let (low, high) = (one.min(other), one.max(other));
    let mut placed = inner.iter().filter_map(|&cell| values[cell]);
    Some(match placed.find(|&digit| digit <= low || digit >= high) {
        Some(digit) => tr!("between-broken", clue, digit, low, high),
        None => tr!("between-no-room", clue, low, high),
    })
}
