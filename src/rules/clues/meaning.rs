//! What a kind of clue has to say for itself.

use crate::grid::{Digit, Size, Values, words};
use crate::rules::Rules;
use crate::rules::clue::Clue;
use crate::rules::constraint::Terms;
use crate::rules::pair::Pair;
use crate::rules::propagator::Propagate;
use crate::rules::sum::Sum;

/// A clue narrows candidates through its `pairs`, or else through its `propagate`.
pub(in crate::rules) trait ClueRule: Sync {
    fn terms(&self) -> Terms;

    /// The rule, as a sentence for the player.
    fn statement(&self, size: Size) -> String;

    /// No digit repeats among its cells.
    fn is_distinct(&self) -> bool {
        false
    }

    fn pairs(&self, _clue: &Clue, _size: Size) -> Vec<Pair> {
        Vec::new()
    }

    /// How two digits break a pair. Fits "the thermo at r2c3 …".
    fn breach(&self, first: Digit, second: Digit) -> String {
        format!("joins {first} and {second}")
    }

    /// The total that it states, if no cell counts twice in it.
    fn sum(&self, _clue: &Clue) -> Option<Sum> {
        None
    }

    fn propagate(&self, _clue: &Clue, _rules: &Rules) -> Option<Propagate> {
        None
    }

    /// Why `values` leave it no way, where that can be said exactly. Fits "the arrow at r2c3 …".
    fn fault(&self, _clue: &Clue, _values: &Values, _size: Size) -> Option<String> {
        None
    }

    /// One way to fill it, from the digits along its path. Ways that a player takes as one are spelled alike.
    fn spell(&self, _clue: &Clue, digits: &[Digit], _size: Size) -> String {
        words::join(digits, "")
    }
}

/// "1+1+3"
pub(super) fn addition(digits: &[Digit]) -> String {
    let mut digits = digits.to_vec();
    digits.sort_unstable();
    words::join(digits, "+")
}
