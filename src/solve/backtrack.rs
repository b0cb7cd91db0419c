//! Backtracking search: narrow the candidates until nothing changes, then guess where dead ends have been most
//! frequent.

use super::effort::Effort;
use super::solutions::Solutions;
use super::weights::Weights;
use crate::grid::{Candidate, Cell, Cells, Digits, Values};

/// A way to narrow candidates under a puzzle's rules.
pub(super) trait Narrower {
    /// The candidates, and which constraints have yet to be checked again.
    type State: Clone;

    /// Narrows a cell to `allowed`, which must include at least one of its candidates.
    fn suppose(&self, state: &mut Self::State, cell: Cell, allowed: Digits);

    /// Narrows until nothing changes, and spends the effort that this takes. The error is the cells to blame for a dead end.
    fn settle(&self, state: &mut Self::State, effort: &mut Effort) -> Result<(), Cells>;

    /// `None` if no cell is open.
    fn next_guess(&self, state: &Self::State, weights: &Weights) -> Option<Candidate>;

    /// The digits, once no cell is open.
    fn values(&self, state: &Self::State) -> Values;
}

/// `None` if the search needs more than `guesses` or `effort`.
pub(super) fn backtrack<N: Narrower>(
    narrower: &N,
    start: N::State,
    weights: &mut Weights,
    guesses: u64,
    effort: &mut Effort,
) -> Option<Solutions> {
    let mut backtracker = Backtracker {
        narrower,
        weights,
        found: Solutions::None,
        guesses,
        effort,
    };
    backtracker.backtrack(start)?;
    Some(backtracker.found)
}

struct Backtracker<'a, N> {
    narrower: &'a N,
    weights: &'a mut Weights,
    found: Solutions,
    /// How many are still allowed.
    guesses: u64,
    effort: &'a mut Effort,
}

impl<N: Narrower> Backtracker<'_, N> {
    /// `None` if the search was cut short.
    fn backtrack(&mut self, mut state: N::State) -> Option<()> {
        let narrower = self.narrower;
        let mut guessed = None;
        while !matches!(self.found, Solutions::Many(..)) {
            if let Err(blamed) = narrower.settle(&mut state, self.effort) {
                self.weights.blame(blamed, guessed);
                break;
            }
            let Some(Candidate { cell, digit }) = narrower.next_guess(&state, self.weights) else {
                self.found = self.found.and(narrower.values(&state));
                break;
            };
            if self.guesses == 0 || self.effort.is_spent() {
                return None;
            }
            self.guesses -= 1;

            let mut branch = state.clone();
            narrower.suppose(&mut branch, cell, digit.into());
            self.backtrack(branch)?;
            narrower.suppose(&mut state, cell, !Digits::of(digit));
            guessed = Some(cell);
        }
        Some(())
    }
}
