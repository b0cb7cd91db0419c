//! A lockout line: the digits in its two diamonds lie far apart, and those along it lie outside their range.

use super::{ClueRule, ClueShape, Fpuzzles, Logic, Meaning, Words};
use crate::grid::{Digits, Size};
use crate::rules::look::{ClueColor, Graphic, LineEnds, LineStyle, Look};

pub(super) static LOCKOUT: ClueRule = ClueRule {
    id: "lockout",
    shape: ClueShape::Line,
    meaning: Meaning::new(Logic::Ends(outside)),
    words: Words {
        phrases: &["lockout"],
        ..Words::new("lockout", |size| tr!("rule-lockout", gap = least_gap(size)))
    },
    look: Look {
        graphic: Graphic::Line {
            style: LineStyle::Thin,
            ends: LineEnds::Diamonds,
            print_color: 0x6f8fe0,
        },
        color: ClueColor::Blue,
        symbol: '─',
        ascii: '-',
    },
    fpuzzles: Some(Fpuzzles {
        drawn_line: Some(("Lockout", "#AABEEF")),
        ..Fpuzzles::key("lockout")
    }),
};

fn least_gap(size: Size) -> i32 {
    size as i32 / 2
}

fn outside([one, other]: [i32; 2], size: Size) -> Option<Digits> {
    let (low, high) = (one.min(other), one.max(other));
    (high - low >= least_gap(size)).then(|| size.digits() - Digits::between(low, high))
}
