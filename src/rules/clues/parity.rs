//! A cell that is odd, or even.

use std::sync::Arc;

use super::meaning::ClueRule;
use crate::grid::{Digits, Size, Values, words};
use crate::rules::Rules;
use crate::rules::clue::Clue;
use crate::rules::constraint::Terms;
use crate::rules::propagator::Propagate;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Parity {
    Even = 0,
    Odd = 1,
}

impl Parity {
    fn digits(self, size: Size) -> Digits {
        size.digits()
            .filter(|digit| digit.value() % 2 == self as u8)
    }
}

impl ClueRule for Parity {
    fn terms(&self) -> Terms {
        match self {
            Self::Odd => Terms::of("odd cell", "odd cells"),
            Self::Even => Terms::of("even cell", "even cells"),
        }
    }

    fn statement(&self, size: Size) -> String {
        format!(
            "An {} holds {}.",
            self.terms().noun,
            words::or(self.digits(size))
        )
    }

    fn propagate(&self, clue: &Clue, rules: &Rules) -> Option<Propagate> {
        let cell = *clue.cells.first()?;
        let allowed = self.digits(rules.size());
        Some(Arc::new(move |marks| {
            marks[cell] &= allowed;
            (!marks[cell].is_empty()).then_some(())
        }))
    }

    fn fault(&self, clue: &Clue, values: &Values, _: Size) -> Option<String> {
        let digit = values[*clue.cells.first()?]?;
        Some(format!("holds {}", digit.with_article()))
    }
}
