//! Chooses where to guess: in a cell with few candidates that has often been involved in a dead end.

use super::backtrack::Guesser;
use super::candidate_array::CandidateArray;
use crate::grid::{Candidate, Cell, Cells, PerCell};

/// The extra weight for a cell whose guess failed both ways.
const EXHAUSTED: f64 = 3.0;

/// Subtracted from each count of options, so that two is preferred to three by more than their plain ratio.
const BIAS: f64 = 0.5;

pub(super) struct Weights(PerCell<f64>);

impl Default for Weights {
    fn default() -> Self {
        Self(PerCell([1.0; 81]))
    }
}

impl Weights {
    /// Before anything has failed, the cells of small `groups` are the best to guess in.
    pub fn favor(&mut self, groups: impl Iterator<Item = Cells>) {
        for cells in groups {
            let share = 1.0 / (cells.len() as f64).powi(2);
            for cell in cells {
                self.0[cell] += share;
            }
        }
    }

    fn blame(&mut self, cells: Cells) {
        for cell in cells {
            self.0[cell] += 1.0;
        }
    }
}

impl Guesser for Weights {
    fn next(&self, marks: &CandidateArray) -> Option<Candidate> {
        let urgency = |cell| self.0[cell] / (marks.digits(cell).len() as f64 - BIAS);
        // Positive floats sort as their bits do.
        let cell = marks
            .open()
            .iter()
            .max_by_key(|&cell| urgency(cell).to_bits())?;
        // The digit farthest from 5 tightens sums the most, whether it is placed or removed.
        let digits = marks.digits(cell).iter();
        let digit = digits.max_by_key(|digit| digit.value().abs_diff(5))?;
        Some(Candidate::new(cell, digit))
    }

    fn learn(&mut self, _: Candidate, _: &CandidateArray, after: Result<&CandidateArray, Cells>) {
        self.blame(after.err().unwrap_or_default());
    }

    fn learn_exhausted(&mut self, cell: Cell, blamed: Cells) {
        self.blame(blamed);
        self.0[cell] += EXHAUSTED;
    }
}
