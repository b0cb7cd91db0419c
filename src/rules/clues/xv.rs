//! An X between two digits that make 10, and a V between two that make 5.

use super::meaning::ClueRule;
use crate::grid::{Digit, Size};
use crate::rules::clue::Clue;
use crate::rules::constraint::Terms;
use crate::rules::pair::Pair;
use crate::rules::sum::Sum;

#[derive(Clone, Copy)]
pub(in crate::rules) enum XOrV {
    V = 5,
    X = 10,
}

impl XOrV {
    pub fn joins(self, one: u8, other: u8) -> bool {
        one + other == self as u8
    }
}

impl ClueRule for XOrV {
    fn terms(&self) -> Terms {
        match self {
            Self::V => Terms::of("V", "V sums"),
            Self::X => Terms::of("X", "X sums"),
        }
    }

    fn statement(&self, _: Size) -> String {
        match self {
            Self::V => "Digits joined by a V add up to 5.",
            Self::X => "Digits joined by an X add up to 10.",
        }
        .to_owned()
    }

    fn pairs(&self, clue: &Clue, size: Size) -> Vec<Pair> {
        let pair = |cells| Pair::new(cells, size, |one, other| self.joins(one, other));
        clue.steps().map(pair).collect()
    }

    fn breach(&self, first: Digit, second: Digit) -> String {
        format!(
            "adds up to {}, not {}",
            first.value() + second.value(),
            *self as u8
        )
    }

    fn sum(&self, clue: &Clue) -> Option<Sum> {
        Some(Sum::new(clue.span(), *self as i32))
    }
}
