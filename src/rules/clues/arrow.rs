//! An arrow: the digits along it add up to the number in its circle.

use std::sync::Arc;

use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, WayNotation, Words};
use crate::grid::{Cell, Digits, Marks, Size, Values};
use crate::rules::Rules;
use crate::rules::look::{ClueColor, Graphic, LineEnds, LineStyle, Look};
use crate::rules::propagator::{Propagate, by_equation};
use crate::rules::sum::{Equation, Sum};
use crate::text::Text;

/// The most cells that an [`Equation`] takes.
const LONGEST_SUM: usize = 9;

pub(super) static ARROW: ClueRule = ClueRule {
    id: "arrow",
    shape: ClueShape::Arrow,
    meaning: Meaning {
        sum,
        ..Meaning::new(Logic::Custom(propagate))
    },
    words: Words {
        broken,
        ways: WayNotation::Addition,
        ..Words::new("arrow", |_| tr!("rule-arrow"))
    },
    look: Look {
        graphic: Graphic::Line {
            style: LineStyle::Thin,
            ends: LineEnds::Arrow,
            print_color: 0x9c9c9c,
        },
        color: ClueColor::Orange,
        symbol: '▶',
        ascii: '>',
    },
    fpuzzles: Some(Fpuzzles::key("arrow")),
};

/// The line minus the circle is 0. `None` if the circle has several cells, or the arrow is too long.
fn sum(clue: &Clue) -> Option<Sum> {
    let &[circle] = &clue.circle[..] else {
        return None;
    };
    let sum = Sum {
        cells: clue.span() - circle,
        minus: circle.into(),
        total: 0,
    };
    (clue.span().len() <= LONGEST_SUM).then_some(sum)
}

fn propagate(clue: &Clue, rules: &Rules) -> Option<Propagate> {
    if let Some(sum) = sum(clue) {
        return Some(by_equation(Equation::with_repeats(sum, rules)));
    }
    let place_values = std::iter::successors(Some(-1), |weight| Some(weight * 10));
    let circle = clue.circle.iter().rev().copied().zip(place_values);
    let terms: Vec<_> = circle
        .chain(clue.cells.iter().map(|&cell| (cell, 1)))
        .collect();
    Some(Arc::new(move |marks| narrow_weighted(&terms, marks)))
}

fn broken(clue: &Clue, values: &Values, _: Size) -> Option<Text> {
    let number = |number: i32, &cell: &Cell| Some(10 * number + i32::from(values[cell]?.value()));
    let circled = clue.circle.iter().try_fold(0, number)?;
    let line = clue.cells.iter().copied().collect();
    let so_far = values.sum_of(line);
    Some(match (line - values.filled()).len() {
        0 => tr!("arrow-broken", clue, so_far, circled),
        open => tr!("arrow-unreachable", clue, circled, so_far, open),
    })
}

/// The cells' digits, each times its weight, must add up to 0. Removes the digits that are too high or too low for that.
fn narrow_weighted(terms: &[(Cell, i32)], marks: &mut Marks) -> Option<()> {
    let bounds = |digits: Digits, weight: i32| {
        let (low, high) = digits.range();
        let [one, other] = [low * weight, high * weight];
        (one.min(other), one.max(other))
    };
    let all = terms
        .iter()
        .map(|&(cell, weight)| bounds(marks[cell], weight));
    let (least, most) = all.fold((0, 0), |(least, most), (low, high)| {
        (least + low, most + high)
    });
    for &(cell, weight) in terms {
        let (low, high) = bounds(marks[cell], weight);
        let room = high - most..=low - least;
        marks[cell] =
            marks[cell].filter(|digit| room.contains(&(i32::from(digit.value()) * weight)));
        marks[cell].first()?;
    }
    Some(())
}
