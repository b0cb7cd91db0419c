//! A little killer: a sum outside the grid, of the diagonal that it points along.

use super::meaning::{ClueRule, addition};
use crate::grid::{Digit, Size, Values, words};
use crate::rules::Rules;
use crate::rules::clue::Clue;
use crate::rules::constraint::Terms;
use crate::rules::propagator::{Propagate, by_equation};
use crate::rules::sum::{Equation, Sum};

pub(super) struct LittleKiller;

impl ClueRule for LittleKiller {
    fn terms(&self) -> Terms {
        Terms::of("little killer", "little killers")
    }

    fn statement(&self, _: Size) -> String {
        "A little killer outside the grid is the sum of the diagonal that it points along, where digits may repeat.".to_owned()
    }

    fn sum(&self, clue: &Clue) -> Option<Sum> {
        Some(Sum::new(clue.span(), clue.sum?.into()))
    }

    fn propagate(&self, clue: &Clue, rules: &Rules) -> Option<Propagate> {
        Some(by_equation(Equation::loose(self.sum(clue)?, rules)))
    }

    fn fault(&self, clue: &Clue, values: &Values, _: Size) -> Option<String> {
        let so_far = values.sum_of(clue.span());
        let open = (clue.span() - values.filled()).len();
        Some(match (so_far, open) {
            (_, 0) => format!("adds up to {so_far}"),
            (0, _) => format!("cannot be made in {}", words::count(open, "cell")),
            _ => format!(
                "cannot be made from {so_far} and {} more",
                words::count(open, "cell")
            ),
        })
    }

    fn spell(&self, _: &Clue, digits: &[Digit], _: Size) -> String {
        addition(digits)
    }
}
