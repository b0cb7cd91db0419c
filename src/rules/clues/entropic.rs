//! An entropic line: any three cells in a row along it hold a low, a middle and a high digit.

use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, Words};
use crate::grid::{Digits, Size};
use crate::rules::look::{ClueColor, Graphic, LineEnds, LineStyle, Look};
use crate::rules::pair::Pair;
use crate::text::Text;

pub(super) static ENTROPIC: ClueRule = ClueRule {
    id: "entropic",
    shape: ClueShape::Line,
    meaning: Meaning::new(Logic::Pairs(unlike_pairs)),
    words: Words {
        phrases: &["entrop"],
        pair_reason: Some(|_, _| tr!("entropic-pair")),
        broken_pair: |clue, one, other| tr!("entropic-broken", clue, one, other),
        ..Words::new("entropic", statement)
    },
    look: Look {
        graphic: Graphic::Line {
            style: LineStyle::Beaded,
            ends: LineEnds::Plain,
            print_color: 0xf2b48c,
        },
        color: ClueColor::Orange,
        symbol: '∴',
        ascii: 'e',
    },
    fpuzzles: Some(Fpuzzles {
        drawn_line: Some(("Entropic Line", "#FFCCAA")),
        ..Fpuzzles::key("entropicline")
    }),
};

fn statement(size: Size) -> Text {
    let [low, middle, high] = entropic_groups(size).map(Digits::compact);
    tr!("rule-entropic", low, middle, high)
}

/// 0 for a low digit, 1 for a middle one and 2 for a high one.
pub(crate) fn entropic_group(digit: u8, size: Size) -> usize {
    usize::from(digit - 1) * 3 / size.side()
}

/// The low digits, the middle ones and the high ones.
pub(crate) fn entropic_groups(size: Size) -> [Digits; 3] {
    [0, 1, 2].map(|group| {
        size.digits()
            .filter(|digit| entropic_group(digit.value(), size) == group)
    })
}

fn unlike_pairs(clue: &Clue, size: Size) -> Vec<Pair> {
    let group = |digit| entropic_group(digit, size);
    let mut pairs = Vec::new();
    for (start, three) in clue.cells.windows(3).enumerate() {
        // After the first three cells, each further one brings two new pairs.
        for [one, other] in [[0, 1], [0, 2], [1, 2]].into_iter().skip(start.min(1)) {
            let unlike = |one, other| group(one) != group(other);
            pairs.push(Pair::new([three[one], three[other]], size, unlike));
        }
    }
    pairs
}
