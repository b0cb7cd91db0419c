//! A sign that says which of two cells is the greater.

use super::meaning::ClueRule;
use crate::grid::{Digit, Size};
use crate::rules::clue::Clue;
use crate::rules::constraint::Terms;
use crate::rules::pair::Pair;

pub(super) struct Greater;

impl ClueRule for Greater {
    fn terms(&self) -> Terms {
        Terms::of("sign", "greater-than signs")
    }

    fn statement(&self, _: Size) -> String {
        "A sign between two cells points at the smaller digit.".to_owned()
    }

    fn pairs(&self, clue: &Clue, size: Size) -> Vec<Pair> {
        let pair = |cells| Pair::new(cells, size, |greater, smaller| greater > smaller);
        clue.steps().map(pair).collect()
    }

    fn breach(&self, first: Digit, second: Digit) -> String {
        format!("says that {first} is greater than {second}")
    }
}
