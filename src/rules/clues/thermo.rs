//! A thermometer: digits rise from its bulb.

use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, Words};
use crate::grid::{Digit, Size, Values, words};
use crate::rules::look::{ClueColor, Graphic, LineEnds, LineStyle, Look};

pub(super) static THERMO: ClueRule = ClueRule {
    id: "thermo",
    shape: ClueShape::Line,
    meaning: Meaning {
        is_distinct: true,
        may_revisit: false,
        ..Meaning::new(Logic::Steps(|lower, higher, _| lower < higher))
    },
    words: Words {
        pair_reason: Some(|[from, to], is_forward| {
            let side = if is_forward { "higher" } else { "lower" };
            format!("on the thermo, {to} is {side} than {from}")
        }),
        broken_pair,
        broken,
        phrases: &["increas"],
        ..Words::new("thermo", "thermos", |_| {
            "Digits rise along a thermo, from its bulb.".into()
        })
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

fn broken_pair(first: Digit, second: Digit) -> String {
    format!("falls from {first} to {second}")
}

/// Finds two digits that are too close for the cells between them, or one too low or too high for its place.
fn broken(clue: &Clue, values: &Values, size: Size) -> Option<String> {
    let room = |count| format!("has no room for {}", words::count(count, "cell"));
    let mut last: Option<(usize, Digit)> = None;
    for (place, &cell) in clue.cells.iter().enumerate() {
        let Some(digit) = values[cell] else { continue };
        match last {
            Some((_, lower)) if digit < lower => return Some(broken_pair(lower, digit)),
            Some((start, lower)) if digit.index() - lower.index() < place - start => {
                return Some(format!(
                    "{} between its {lower} and its {digit}",
                    room(place - start - 1)
                ));
            }
            None if digit.index() < place => {
                return Some(format!("{} below its {digit}", room(place)));
            }
            _ => last = Some((place, digit)),
        }
    }
    let (place, digit) = last?;
    let above = clue.cells.len() - 1 - place;
    (digit.index() + above >= size.side()).then(|| format!("{} above its {digit}", room(above)))
}
