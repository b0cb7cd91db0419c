//! Search by turns: narrow candidates until nothing changes, then guess where failures have been thickest.

use super::effort::Effort;
use super::solutions::Solutions;
use super::weights::Weights;
use crate::grid::{Candidate, Cell, Cells, Digits, Values};

/// A way to narrow candidates under a puzzle's rules.
pub(super) trait Narrower {
    /// The candidates, and what is still to be looked at.
    type State: Clone;

    /// Narrows a cell to `allowed`, which has one of its candidates at least.
    fn suppose(&self, state: &mut Self::State, cell: Cell, allowed: Digits);

    /// Narrows until nothing changes, and spends the effort that this takes. The error is the cells to blame for a dead end.
    fn settle(&self, state: &mut Self::State, effort: &mut Effort) -> Result<(), Cells>;

    /// `None` if no cell is open.
    fn next_guess(&self, state: &Self::State, weights: &Weights) -> Option<Candidate>;

    /// The digits, once no cell is open.
    fn values(&self, state: &Self::State) -> Values;
}

/// `None` if the search needs more than `guesses` or `effort`.
pub(super) fn explore<N: Narrower>(
    narrower: &N,
    start: N::State,
    weights: &mut Weights,
    guesses: u64,
    effort: &mut Effort,
) -> Option<Solutions> {
    let mut explorer = Backtracker {
        narrower,
        weights,
        found: Solutions::None,
        guesses,
        effort,
    };
    explorer.explore(start)?;
    Some(explorer.found)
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
    fn explore(&mut self, mut state: N::State) -> Option<()> {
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
            self.explore(branch)?;
            narrower.suppose(&mut state, cell, !Digits::of(digit));
            guessed = Some(cell);
        }
        Some(())
    }
}
