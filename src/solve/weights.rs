//! Chooses where to guess: in a cell with few candidates that has often been involved in a dead end.

use crate::grid::{Candidate, Cell, Cells, Digits, PerCell};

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

    pub fn blame(&mut self, cells: Cells, guessed: Option<Cell>) {
        for cell in cells {
            self.0[cell] += 1.0;
        }
        if let Some(cell) = guessed {
            self.0[cell] += EXHAUSTED;
        }
    }

    /// How much a cell with these candidates calls for a guess.
    pub fn urgency(&self, cell: Cell, digits: Digits) -> f64 {
        urgency(self.0[cell], digits.len())
    }

    /// The same for a digit that has to be in one of two cells.
    pub fn urgency_of_pair(&self, one: Cell, other: Cell) -> f64 {
        urgency(self.0[one].midpoint(self.0[other]), 2)
    }

    /// `None` if no cell is `open`.
    pub fn best_guess(&self, open: Cells, marks: impl Fn(Cell) -> Digits) -> Option<Candidate> {
        // Positive floats sort as their bits do.
        let cell = open
            .iter()
            .max_by_key(|&cell| self.urgency(cell, marks(cell)).to_bits())?;
        // The digit farthest from 5 tightens sums the most, whether it is placed or removed.
        let digit = marks(cell)
            .iter()
            .max_by_key(|digit| digit.value().abs_diff(5))?;
        Some(Candidate::new(cell, digit))
    }
}

fn urgency(weight: f64, ways: usize) -> f64 {
    weight / (ways as f64 - BIAS)
}
