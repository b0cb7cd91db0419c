//! Kropki dots: white between consecutive digits, black where one is twice the other.

use super::meaning::ClueRule;
use crate::grid::{Digit, Size};
use crate::rules::clue::Clue;
use crate::rules::constraint::Terms;
use crate::rules::pair::Pair;

#[derive(Clone, Copy)]
pub(in crate::rules) enum Dot {
    White,
    Black,
}

impl Dot {
    pub fn joins(self, one: u8, other: u8) -> bool {
        match self {
            Self::White => one.abs_diff(other) == 1,
            Self::Black => one == 2 * other || other == 2 * one,
        }
    }
}

impl ClueRule for Dot {
    fn terms(&self) -> Terms {
        match self {
            Self::White => Terms::of("white dot", "white dots"),
            Self::Black => Terms::of("black dot", "black dots"),
        }
    }

    fn statement(&self, _: Size) -> String {
        match self {
            Self::White => "Digits joined by a white dot differ by 1.",
            Self::Black => "Of digits joined by a black dot, one is twice the other.",
        }
        .to_owned()
    }

    fn pairs(&self, clue: &Clue, size: Size) -> Vec<Pair> {
        let pair = |cells| Pair::new(cells, size, |one, other| self.joins(one, other));
        clue.steps().map(pair).collect()
    }

    fn breach(&self, first: Digit, second: Digit) -> String {
        match self {
            Self::White => format!("joins {first} and {second}, which do not differ by 1"),
            Self::Black => format!("joins {first} and {second}, and neither is twice the other"),
        }
    }
}
