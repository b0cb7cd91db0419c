//! An arrow: the digits along it add up to the number in its circle.

use std::sync::Arc;

use super::meaning::{ClueRule, addition};
use crate::grid::{Cell, Digit, Digits, Marks, Size, Values, words};
use crate::rules::Rules;
use crate::rules::clue::Clue;
use crate::rules::constraint::Terms;
use crate::rules::propagator::{Propagate, by_equation};
use crate::rules::sum::{Equation, Sum};

pub(super) struct Arrow;

/// The most cells that an [`Equation`] takes.
const LONGEST_SUM: usize = 9;

impl ClueRule for Arrow {
    fn terms(&self) -> Terms {
        Terms::of("arrow", "arrows")
    }

    fn statement(&self, _: Size) -> String {
        "The digits along an arrow add up to the number in its circle, and may repeat.".to_owned()
    }

    fn sum(&self, clue: &Clue) -> Option<Sum> {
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

    fn propagate(&self, clue: &Clue, rules: &Rules) -> Option<Propagate> {
        if let Some(sum) = self.sum(clue) {
            return Some(by_equation(Equation::loose(sum, rules)));
        }
        let places = std::iter::successors(Some(-1), |weight| Some(weight * 10));
        let circle = clue.circle.iter().rev().copied().zip(places);
        let terms: Vec<_> = circle
            .chain(clue.cells.iter().map(|&cell| (cell, 1)))
            .collect();
        Some(Arc::new(move |marks| balance(&terms, marks)))
    }

    fn fault(&self, clue: &Clue, values: &Values, _: Size) -> Option<String> {
        let number =
            |number: i32, &cell: &Cell| Some(10 * number + i32::from(values[cell]?.value()));
        let circled = clue.circle.iter().try_fold(0, number)?;
        let line = clue.cells.iter().copied().collect();
        let so_far = values.sum_of(line);
        Some(match (line - values.filled()).len() {
            0 => format!("adds up to {so_far}, not {circled}"),
            open => format!(
                "cannot make {circled} from {so_far} and {} more",
                words::count(open, "cell")
            ),
        })
    }

    fn spell(&self, clue: &Clue, digits: &[Digit], _: Size) -> String {
        let (circle, line) = digits.split_at(clue.circle.len());
        format!("{}={}", words::join(circle, ""), addition(line))
    }
}

/// Keeps the digits with which the cells, each times its weight, can still make 0, going by their least and most.
fn balance(terms: &[(Cell, i32)], marks: &mut Marks) -> Option<()> {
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
