//! A palindrome: a line that reads the same from both ends.

use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, Words};
use crate::grid::Size;
use crate::rules::look::{ClueColor, Graphic, LineEnds, LineStyle, Look};
use crate::rules::pair::Pair;

pub(super) static PALINDROME: ClueRule = ClueRule {
    id: "palindrome",
    shape: ClueShape::Line,
    meaning: Meaning::new(Logic::Pairs(mirrored_pairs)),
    words: Words {
        pair_reason: Some(|_, _| tr!("palindrome-twins")),
        broken_pair: |clue, one, other| tr!("palindrome-broken", clue, one, other),
        phrases: &["backward"],
        ..Words::new("palindrome", |_| tr!("rule-palindrome"))
    },
    look: Look {
        graphic: Graphic::Line {
            style: LineStyle::Dotted,
            ends: LineEnds::Plain,
            print_color: 0xa5c4ea,
        },
        color: ClueColor::Text,
        symbol: '∷',
        ascii: 'p',
    },
    fpuzzles: Some(Fpuzzles::key("palindrome")),
};

/// Cells that lie equally far from the two ends hold the same digit.
fn mirrored_pairs(clue: &Clue, size: Size) -> Vec<Pair> {
    let mirrored = clue.cells.iter().zip(clue.cells.iter().rev());
    let twins = mirrored
        .take(clue.cells.len() / 2)
        .filter(|(one, other)| one != other);
    twins
        .map(|(&one, &other)| Pair::new([one, other], size, |one, other| one == other))
        .collect()
}
