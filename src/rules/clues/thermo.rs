//! A thermometer: digits rise from its bulb.

use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, Words};
use crate::grid::{Digit, Size, Values};
use crate::rules::look::{ClueColor, Graphic, LineEnds, LineStyle, Look};
use crate::text::Text;

pub(super) static THERMO: ClueRule = ClueRule {
    id: "thermo",
    shape: ClueShape::Line,
    meaning: Meaning {
        is_distinct: true,
        may_revisit: false,
        ..Meaning::new(Logic::Steps(|lower, higher, _| lower < higher))
    },
    words: Words {
        pair_reason: Some(|[from, to], is_forward| tr!("thermo-pair", is_forward, to, from)),
        broken_pair,
        broken,
        phrases: &["increas"],
        ..Words::new("thermo", |_| tr!("rule-thermo"))
    },
    look: Look {
        graphic: Graphic::Line {
            style: LineStyle::Broad,
            ends: LineEnds::Bulb,
            print_color: 0xcccccc,
        },
        color: ClueColor::Blue,
        symbol: '▒',
        ascii: 't',
    },
    fpuzzles: Some(Fpuzzles::key("thermometer")),
};

fn broken_pair(clue: &Clue, first: Digit, second: Digit) -> Text {
    tr!("thermo-falls", clue, first, second)
}

/// Finds two digits that are too close for the cells between them, or one too low or too high for its place.
fn broken(clue: &Clue, values: &Values, size: Size) -> Option<Text> {
    let mut last: Option<(usize, Digit)> = None;
    for (place, &cell) in clue.cells.iter().enumerate() {
        let Some(digit) = values[cell] else { continue };
        match last {
            Some((_, lower)) if digit < lower => return Some(broken_pair(clue, lower, digit)),
            Some((start, lower)) if digit.index() - lower.index() < place - start => {
                return Some(tr!(
                    "thermo-no-room-between",
                    clue,
                    count = place - start - 1,
                    lower,
                    digit
                ));
            }
            None if digit.index() < place => {
                return Some(tr!("thermo-no-room-below", clue, count = place, digit));
            }
            _ => last = Some((place, digit)),
        }
    }
    let (place, digit) = last?;
    let above = clue.cells.len() - 1 - place;
    (digit.index() + above >= size.side())
        .then(|| tr!("thermo-no-room-above", clue, count = above, digit))
}
