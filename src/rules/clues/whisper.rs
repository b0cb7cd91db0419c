//! A German whisper: a line along which neighboring digits lie far apart.

use super::{ClueRule, ClueShape, Fpuzzles, FpuzzlesValue, Logic, Meaning, Words};
use crate::grid::Size;
use crate::rules::look::{ClueColor, Graphic, LineEnds, LineStyle, Look};

pub(super) static WHISPER: ClueRule = ClueRule {
    id: "whisper",
    shape: ClueShape::Line,
    meaning: Meaning::new(Logic::Steps(|one, other, size| {
        one.abs_diff(other) >= whisper_gap(size)
    })),
    words: Words {
        broken_pair: |clue, one, other| tr!("whisper-broken", clue, one, other),
        phrases: &["at least 5", "at least five", "5 or more", "five or more"],
        ..Words::new("whisper", |size| {
            let gap = whisper_gap(size);
            tr!("rule-whisper", gap)
        })
    },
    look: Look {
        graphic: Graphic::Line {
            style: LineStyle::Solid,
            ends: LineEnds::Plain,
            print_color: 0x94d894,
        },
        color: ClueColor::Green,
        symbol: '≈',
        ascii: 'w',
    },
    fpuzzles: Some(Fpuzzles {
        value: FpuzzlesValue::Usual(whisper_gap),
        drawn_line: Some(("Whispers", "#67F067")),
        ..Fpuzzles::key("whispers")
    }),
};

/// The least that neighbors differ by: 5 in a 9×9.
pub(crate) fn whisper_gap(size: Size) -> u8 {
    (size as u8).div_ceil(2)
}
