//! A line that reads the same from both ends.

use super::meaning::ClueRule;
use crate::grid::{Digit, Size};
use crate::rules::clue::Clue;
use crate::rules::constraint::Terms;
use crate::rules::pair::Pair;

pub(super) struct Palindrome;

impl ClueRule for Palindrome {
    fn terms(&self) -> Terms {
        Terms::of("palindrome", "palindromes")
    }

    fn statement(&self, _: Size) -> String {
        "A palindrome reads the same from both ends.".to_owned()
    }

    fn pairs(&self, clue: &Clue, size: Size) -> Vec<Pair> {
        let mirrored = clue.cells.iter().zip(clue.cells.iter().rev());
        let twins = mirrored
            .take(clue.cells.len() / 2)
            .filter(|(one, other)| one != other);
        twins
            .map(|(&one, &other)| Pair::new([one, other], size, |one, other| one == other))
            .collect()
    }

    fn breach(&self, first: Digit, second: Digit) -> String {
        format!("has {first} from one end where it has {second} from the other")
    }
}
