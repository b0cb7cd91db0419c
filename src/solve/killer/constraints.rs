//! What ties the cells of a killer together.

use std::sync::LazyLock;

use super::candidate_array::{CandidateArray, SLOTS, Slot};
use super::sum_constraint::SumConstraint;
use crate::grid::{Cells, Digits};
use crate::rules::Rules;

pub(super) struct Constraints {
    pub ties: Vec<SumConstraint>,
    /// For each slot, a bit for each of its ties.
    pub ties_of: [u128; SLOTS],
    /// For each slot, all digits in the cells that share no house with it, and in itself.
    pub unseen: &'static [CandidateArray],
}

impl Constraints {
    pub fn new(ties: Vec<SumConstraint>) -> Self {
        static UNSEEN: LazyLock<Vec<CandidateArray>> = LazyLock::new(unseen);
        let mut ties_of = [0; SLOTS];
        for (n, tie) in ties.iter().enumerate() {
            for slot in &tie.slots[..tie.count] {
                ties_of[slot.index()] |= 1 << n;
            }
        }
        Self {
            ties,
            ties_of,
            unseen: &UNSEEN,
        }
    }
}

fn unseen() -> Vec<CandidateArray> {
    let mut sheets = vec![CandidateArray::BLANK; SLOTS];
    for cell in Cells::ALL {
        for other in !Rules::classic().peers(cell) {
            sheets[Slot::of(cell).index()][Slot::of(other)] = Digits::ALL.bits();
        }
    }
    sheets
}
