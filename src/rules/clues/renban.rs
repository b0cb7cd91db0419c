//! A renban: a line that holds a run of consecutive digits, in any order.

use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, WayNotation, Words};
use crate::grid::{Digits, Size, Values};
use crate::rules::look::{ClueColor, Graphic, LineEnds, LineStyle, Look};
use crate::text::Text;

pub(super) static RENBAN: ClueRule = ClueRule {
    id: "renban",
    shape: ClueShape::Line,
    meaning: Meaning {
        is_distinct: true,
        ..Meaning::new(Logic::Sets(|length, size| runs_of(length, size).collect()))
    },
    words: Words {
        broken,
        ways: WayNotation::Set,
        phrases: &["consecutive"],
        ..Words::new("renban", |_| tr!("rule-renban"))
    },
    look: Look {
        graphic: Graphic::Line {
            style: LineStyle::Hollow(0xf8eefc),
            ends: LineEnds::Plain,
            print_color: 0xbf8fd6,
        },
        color: ClueColor::Purple,
        symbol: '≡',
        ascii: 'r',
    },
    fpuzzles: Some(Fpuzzles {
        drawn_line: Some(("Renban", "#F067F0")),
        ..Fpuzzles::key("renban")
    }),
};

/// Every set of `length` consecutive digits, lowest first.
pub(crate) fn runs_of(length: usize, size: Size) -> impl Iterator<Item = Digits> {
    let last = length as i32 - 1;
    (1..=size as i32 - last).map(move |low| Digits::between(low, low + last))
}

fn broken(clue: &Clue, values: &Values, _: Size) -> Option<Text> {
    let length = clue.span().len();
    let (low, high) = values.digits_in(clue.span()).range();
    (high - low >= length as i32).then(|| tr!("renban-broken", clue, low, high, length))
}
