//! A between line: the digits along it lie strictly between the digits in the circles at its two ends.

use std::sync::Arc;

use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, Words};
use crate::grid::{Cell, Digits, Marks, Size, Values};
use crate::rules::Rules;
use crate::rules::look::{ClueColor, Graphic, LineEnds, LineStyle, Look};
use crate::rules::propagator::Propagate;

pub(super) static BETWEEN: ClueRule = ClueRule {
    id: "between",
    shape: ClueShape::Line,
    meaning: Meaning::new(Logic::Custom(propagate)),
    words: Words {
        broken,
        ..Words::new("between line", "between lines", |_| {
            "The digits along a between line lie strictly between those in its two circles.".into()
        })
    },
    look: Look {
        graphic: Graphic::Line {
            style: LineStyle::Thin,
            ends: LineEnds::Rings,
            print_color: 0xc2a23c,
        },
        color: ClueColor::Yellow,
        symbol: '─',
        ascii: '-',
    },
    fpuzzles: Some(Fpuzzles::key("betweenline")),
};

/// Either end may be the lower one, so a candidate stays if it fits one of the two cases.
fn propagate(clue: &Clue, _: &Rules) -> Option<Propagate> {
    let [first, ref inner @ .., last] = clue.cells[..] else {
        return None;
    };
    if inner.is_empty() {
        return None;
    }
    let (inner, cells) = (inner.to_vec(), clue.span());
    Some(Arc::new(move |marks| {
        let cases = [[first, last], [last, first]].map(|ends| narrowed(ends, &inner, *marks));
        for cell in cells {
            marks[cell] = cases.iter().flatten().map(|case| case[cell]).collect();
        }
        cases.iter().any(Option::is_some).then_some(())
    }))
}

/// The candidates that are left if `low` is the lower end. `None` if it cannot be.
fn narrowed([low, high]: [Cell; 2], inner: &[Cell], mut marks: Marks) -> Option<Marks> {
    let (least, most) = (marks[low].first()?, marks[high].last()?);
    let allowed = Digits::ALL.filter(|digit| least < digit && digit < most);
    for &cell in inner {
        marks[cell] &= allowed;
        let (lowest, highest) = (marks[cell].first()?, marks[cell].last()?);
        marks[low] = marks[low].filter(|digit| digit < highest);
        marks[high] = marks[high].filter(|digit| digit > lowest);
    }
    (!marks[low].is_empty() && !marks[high].is_empty()).then_some(marks)
}

fn broken(clue: &Clue, values: &Values, _: Size) -> Option<String> {
    let [first, ref inner @ .., last] = clue.cells[..] else {
        return None;
    };
    let (one, other) = (values[first]?, values[last]?);
    let (low, high) = (one.min(other), one.max(other));
    let mut placed = inner.iter().filter_map(|&cell| values[cell]);
    Some(match placed.find(|&digit| digit <= low || digit >= high) {
        Some(digit) => format!("has {digit}, which is not between {low} and {high}"),
        None => format!("has no room for a digit between {low} and {high}"),
    })
}
