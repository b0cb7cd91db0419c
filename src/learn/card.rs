//! Flash cards for the cages that killer solvers know by heart: a sum and a size, and the combinations that make it.

use fastrand::Rng;

use crate::grid::{Digits, Size, words};
use crate::rules::sum::combinations;

const SIZES: [usize; 3] = [2, 3, 4];

/// A cage with more is worked out, not remembered.
const MOST_COMBINATIONS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub sum: i32,
    pub size: usize,
    /// Those that the player has given.
    pub given: Vec<Digits>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} makes {}, not {wanted}.", words::join(*.digits, "+"), .digits.sum())]
pub(crate) struct WrongTotal {
    digits: Digits,
    wanted: i32,
}

impl Card {
    /// Any card but those just `seen`.
    pub fn draw(seen: &[Self], rng: &mut Rng) -> Option<Self> {
        let mut deck = Vec::new();
        for sum in 1..=i32::from(Digits::ALL.sum()) {
            for size in SIZES {
                let count = combinations(Size::Nine, sum, size).len();
                let is_seen = seen.iter().any(|seen| (seen.sum, seen.size) == (sum, size));
                if (1..=MOST_COMBINATIONS).contains(&count) && !is_seen {
                    let given = Vec::new();
                    deck.push(Self { sum, size, given });
                }
            }
        }
        rng.choice(deck)
    }

    pub fn answers(&self) -> &'static [Digits] {
        combinations(Size::Nine, self.sum, self.size)
    }

    pub fn is_done(&self) -> bool {
        self.given.len() == self.answers().len()
    }

    /// Takes one combination, of as many digits as the cage has cells.
    pub fn give(&mut self, digits: Digits) -> Result<(), WrongTotal> {
        if !self.answers().contains(&digits) {
            let wanted = self.sum;
            return Err(WrongTotal { digits, wanted });
        }
        if !self.given.contains(&digits) {
            self.given.push(digits);
        }
        Ok(())
    }
}
