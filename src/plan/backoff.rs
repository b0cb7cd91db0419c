//! Which techniques the lookahead tries in each round.
//!
//! A long lookahead has a hundred rounds or more, and most hard techniques find nothing new in any of them. The longer
//! one has been of no use, the more rounds it skips.

use rustc_hash::FxHashMap;

use crate::step::{Rating, Technique};

/// Easier techniques are quick, and are tried in every round.
const EASIEST_SKIPPED: Rating = Rating(50);
/// Every technique is tried in so many rounds at first, which is all that most lookaheads have.
const FULL_ROUNDS: usize = 12;
/// A technique waits about one round for each so many in which it has been of no use.
const IDLE_ROUNDS_PER_SKIP: usize = 3;

#[derive(Default)]
pub(super) struct Backoff {
    round: usize,
    /// By technique, the last round in which it was of use.
    last_used: FxHashMap<&'static str, usize>,
}

impl Backoff {
    pub fn next_round(&mut self) {
        self.round += 1;
    }

    pub fn note_use(&mut self, technique: &Technique) {
        self.last_used.insert(technique.id, self.round);
    }

    pub fn is_due(&self, technique: &Technique) -> bool {
        let idle = self.round - self.last_used.get(technique.id).unwrap_or(&0);
        // Periods are powers of two, so that techniques which share their groundwork run in the same rounds.
        let period = (1 + idle / IDLE_ROUNDS_PER_SKIP).next_power_of_two();
        technique.rating < EASIEST_SKIPPED
            || self.round <= FULL_ROUNDS
            || self.round.is_multiple_of(period)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::technique::catalog;

    fn rounds_due(id: &str, used_in: usize) -> Vec<usize> {
        let technique = catalog().find(|technique| technique.id == id).unwrap();
        let mut backoff = Backoff::default();
        let mut is_due = |round: &usize| {
            backoff.next_round();
            let is_due = backoff.is_due(technique);
            if *round == used_in {
                backoff.note_use(technique);
            }
            is_due
        };
        (1..=40).filter(|round| is_due(round)).collect()
    }

    #[test]
    fn a_hard_technique_is_tried_ever_less_often_until_it_is_of_use() {
        assert_eq!(rounds_due("aic", 0)[10..], [11, 12, 16, 32]);
        assert_eq!(rounds_due("aic", 16)[12..], [16, 17, 18, 20, 24, 32]);
    }

    #[test]
    fn an_easy_technique_is_tried_in_every_round() {
        assert_eq!(rounds_due("naked-pair", 0).len(), 40);
    }
}
