//! A renban: a run of consecutive digits, in any order.

use super::meaning::ClueRule;
use crate::grid::{Digit, Digits, Size, Values, words};
use crate::rules::Rules;
use crate::rules::clue::Clue;
use crate::rules::constraint::Terms;
use crate::rules::propagator::{Propagate, by_equation};
use crate::rules::sum::Equation;

pub(super) struct Renban;

/// Every set of `length` consecutive digits, lowest first.
pub(crate) fn runs_of(length: usize, size: Size) -> impl Iterator<Item = Digits> {
    let last = length as i32 - 1;
    (1..=size as i32 - last).map(move |low| Digits::between(low, low + last))
}

impl ClueRule for Renban {
    fn terms(&self) -> Terms {
        Terms::of("renban", "renbans")
    }

    fn statement(&self, _: Size) -> String {
        "A renban holds a run of consecutive digits, in any order.".to_owned()
    }

    fn is_distinct(&self) -> bool {
        true
    }

    fn propagate(&self, clue: &Clue, rules: &Rules) -> Option<Propagate> {
        let cells = clue.span();
        Some(by_equation(Equation::distinct(
            cells,
            runs_of(cells.len(), rules.size()),
        )))
    }

    fn fault(&self, clue: &Clue, values: &Values, _: Size) -> Option<String> {
        let length = clue.span().len();
        let (low, high) = values.digits_in(clue.span()).range();
        (high - low >= length as i32).then(|| {
            format!(
                "cannot reach from {low} to {high} in {}",
                words::count(length, "cell")
            )
        })
    }

    fn spell(&self, _: &Clue, digits: &[Digit], _: Size) -> String {
        digits.iter().copied().collect::<Digits>().compact()
    }
}
