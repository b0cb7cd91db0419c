//! A quadruple: a circle on a corner, whose digits are among the four cells round it.

use std::sync::Arc;

use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, WayNotation, Words};
use crate::grid::{Digit, Digits, Values};
use crate::rules::Rules;
use crate::rules::look::{ClueColor, Graphic, Look};
use crate::rules::propagator::Propagate;
use crate::text;

pub(super) static QUADRUPLE: ClueRule = ClueRule {
    id: "quadruple",
    shape: ClueShape::Corner,
    meaning: Meaning::new(Logic::Custom(propagate)),
    words: Words {
        phrases: &["surrounding", "four cells"],
        broken: |clue, values, _| {
            Some(tr!(
                "quadruple-broken",
                clue,
                digits = text::and(missing_digits(clue, values))
            ))
        },
        ways: WayNotation::Custom(|clue, marks, _| {
            let placed = Values::from_fn(|cell| marks[cell].only());
            match &missing_digits(clue, &placed)[..] {
                [] => vec![tr!("quadruple-complete")],
                missing => vec![tr!("quadruple-missing", digits = text::join(missing, " "))],
            }
        }),
        ..Words::new("quadruple", |_| tr!("rule-quadruple"))
    },
    look: Look {
        graphic: Graphic::Corner,
        color: ClueColor::Given,
        symbol: '◎',
        ascii: '@',
    },
    fpuzzles: Some(Fpuzzles::key("quadruple")),
};

/// Its digits, less one for each that is placed.
pub(crate) fn missing_digits(clue: &Clue, values: &Values) -> Vec<Digit> {
    let mut missing = clue.digits.clone();
    for digit in clue.cells.iter().filter_map(|&cell| values[cell]) {
        if let Some(place) = missing.iter().position(|&other| other == digit) {
            missing.remove(place);
        }
    }
    missing
}

fn propagate(clue: &Clue, _: &Rules) -> Option<Propagate> {
    let (clue, cells) = (clue.clone(), clue.span());
    Some(Arc::new(move |marks| {
        let settled = Values::from_fn(|cell| marks[cell].only().filter(|_| cells.contains(cell)));
        let (missing, open) = (missing_digits(&clue, &settled), cells - settled.filled());
        let needed = Digits::from_iter(missing.iter().copied());
        (missing.len() <= open.len()).then_some(())?;
        for cell in open.filter(|_| missing.len() == open.len()) {
            marks[cell] &= needed;
            marks[cell].first()?;
        }
        for digit in needed {
            let count = missing.iter().filter(|&&other| other == digit).count();
            let spots = open.filter(|cell| marks[cell].contains(digit));
            (spots.len() >= count).then_some(())?;
            for cell in spots.filter(|_| spots.len() == count) {
                marks[cell] = digit.into();
            }
        }
        Some(())
    }))
}
