//! The sums of a killer, indexed for the solver.

use std::sync::LazyLock;

use super::candidate_array::{CandidateArray, SLOTS, Slot};
use super::sum_constraint::SumConstraint;
use crate::grid::{Cells, Digits};
use crate::rules::Rules;

pub(super) struct Constraints {
    pub sums: Vec<SumConstraint>,
    /// For each slot, a bit for each sum that it is in.
    pub sums_of: [u128; SLOTS],
    /// For each slot, a mask with all digits in its own cell and in the cells that share no house with it.
    pub unseen: &'static [CandidateArray],
}

impl Constraints {
    pub fn new(sums: Vec<SumConstraint>) -> Self {
        static UNSEEN: LazyLock<Vec<CandidateArray>> = LazyLock::new(unseen);
        let mut sums_of = [0; SLOTS];
        for (n, sum) in sums.iter().enumerate() {
            for slot in &sum.slots[..sum.count] {
                sums_of[slot.index()] |= 1 << n;
            }
        }
        Self {
            sums,
            sums_of,
            unseen: &UNSEEN,
        }
    }
}

fn unseen() -> Vec<CandidateArray> {
    let mut masks = vec![CandidateArray::BLANK; SLOTS];
    for cell in Cells::ALL {
        for other in !Rules::classic().peers(cell) {
            masks[Slot::of(cell).index()][Slot::of(other)] = Digits::ALL.bits();
        }
    }
    masks
}
