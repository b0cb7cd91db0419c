//! Odd and even cells.

use std::sync::Arc;

use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, Words};
use crate::grid::{Digits, Size, Values};
use crate::rules::look::{ClueColor, Graphic, Look};
use crate::rules::propagator::Propagate;
use crate::text::{self, Text};

pub(super) static ODD: ClueRule = ClueRule {
    id: "odd",
    shape: ClueShape::Cell,
    meaning: Meaning::new(Logic::Custom(|clue, rules| {
        keep_only(clue, digits(1, rules.size()))
    })),
    words: Words {
        broken,
        ..Words::new("odd", |size| {
            tr!("rule-odd", digits = text::or(digits(1, size)))
        })
    },
    look: Look {
        graphic: Graphic::Disk,
        color: ClueColor::Orange,
        symbol: '◉',
        ascii: 'O',
    },
    fpuzzles: Some(Fpuzzles::key("odd")),
};

pub(super) static EVEN: ClueRule = ClueRule {
    id: "even",
    shape: ClueShape::Cell,
    meaning: Meaning::new(Logic::Custom(|clue, rules| {
        keep_only(clue, digits(0, rules.size()))
    })),
    words: Words {
        broken,
        ..Words::new("even", |size| {
            tr!("rule-even", digits = text::or(digits(0, size)))
        })
    },
    look: Look {
        graphic: Graphic::Square,
        color: ClueColor::Blue,
        symbol: '■',
        ascii: 'E',
    },
    fpuzzles: Some(Fpuzzles::key("even")),
};

/// The digits that leave this remainder when divided by 2.
fn digits(remainder: u8, size: Size) -> Digits {
    size.digits().filter(|digit| digit.value() % 2 == remainder)
}

fn keep_only(clue: &Clue, allowed: Digits) -> Option<Propagate> {
    let cell = *clue.cells.first()?;
    Some(Arc::new(move |marks| {
        marks[cell] &= allowed;
        (!marks[cell].is_empty()).then_some(())
    }))
}

fn broken(clue: &Clue, values: &Values, _: Size) -> Option<Text> {
    let digit = values[*clue.cells.first()?]?;
    Some(tr!("parity-broken", clue, digit))
}
