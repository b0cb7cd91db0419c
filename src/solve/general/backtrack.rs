//! Backtracking: try a candidate, and then go on without it.

use super::candidate_array::CandidateArray;
use super::constraints::Constraints;
use super::state::{Settle, State};
use crate::grid::{Candidate, Cell, Cells, Digits};
use crate::solve::effort::Effort;
use crate::solve::simd::Engine;
use crate::solve::solutions::Solutions;

/// Chooses where to guess, and learns from how its guesses end.
pub(super) trait Guesser {
    /// `None` if no cell is open.
    fn next(&self, marks: &CandidateArray) -> Option<Candidate>;

    /// `after` is what the guess left, or else the cells to blame for its dead end.
    fn learn(
        &mut self,
        guess: Candidate,
        before: &CandidateArray,
        after: Result<&CandidateArray, Cells>,
    );

    /// Going on without the guess in `cell` was a dead end too.
    fn learn_exhausted(&mut self, _cell: Cell, _blamed: Cells) {}
}

pub(super) struct Search<'a> {
    constraints: &'a Constraints<'a>,
    engine: Engine,
    effort: &'a mut Effort,
    found: Solutions,
    /// How many are still allowed.
    guesses: u64,
}

impl<'a> Search<'a> {
    pub fn new(constraints: &'a Constraints<'a>, engine: Engine, effort: &'a mut Effort) -> Self {
        effort.spend(constraints.cost_of_setup());
        Self {
            constraints,
            engine,
            effort,
            found: Solutions::None,
            guesses: 0,
        }
    }

    /// `None` if it was cut short.
    pub fn run(
        &mut self,
        mut start: State,
        guesser: &mut impl Guesser,
        guesses: u64,
    ) -> Option<Solutions> {
        (self.found, self.guesses) = (Solutions::None, guesses);
        if self.settle(&mut start).is_ok() {
            self.backtrack(start, guesser)?;
        }
        Some(self.found)
    }

    /// Tries every candidate once, so that the guesser knows them all, and removes those that fail at once.
    pub fn probe(&mut self, state: &mut State, guesser: &mut impl Guesser) -> Result<(), Cells> {
        self.settle(state)?;
        for cell in self.constraints.rules.all_cells() {
            for digit in state.marks.digits(cell) {
                let guess = Candidate::new(cell, digit);
                let left = state.marks.digits(cell);
                if left.len() > 1
                    && left.contains(digit)
                    && self.suppose(state, guess, guesser).is_none()
                {
                    self.remove(state, guess)?;
                }
            }
        }
        Ok(())
    }

    /// Finds the solutions of a settled state.
    fn backtrack(&mut self, mut state: State, guesser: &mut impl Guesser) -> Option<()> {
        while !matches!(self.found, Solutions::Many(..)) {
            let Some(guess) = guesser.next(&state.marks) else {
                self.found = self.found.and(state.values(self.constraints.rules));
                break;
            };
            if self.guesses == 0 || self.effort.is_spent() {
                return None;
            }
            self.guesses -= 1;

            if let Some(branch) = self.suppose(&state, guess, guesser) {
                self.backtrack(branch, guesser)?;
            }
            if let Err(blamed) = self.remove(&mut state, guess) {
                guesser.learn_exhausted(guess.cell, blamed);
                break;
            }
        }
        Some(())
    }

    /// `None` at a dead end.
    #[inline(always)]
    fn suppose(
        &mut self,
        state: &State,
        guess: Candidate,
        guesser: &mut impl Guesser,
    ) -> Option<State> {
        let mut branch = state.clone();
        branch.keep(self.constraints, guess.cell, guess.digit.into());
        let outcome = self.settle(&mut branch);
        guesser.learn(guess, &state.marks, outcome.map(|()| &branch.marks));
        outcome.is_ok().then_some(branch)
    }

    fn remove(&mut self, state: &mut State, guess: Candidate) -> Result<(), Cells> {
        state.keep(self.constraints, guess.cell, !Digits::of(guess.digit));
        self.settle(state)
    }

    fn settle(&mut self, state: &mut State) -> Result<(), Cells> {
        let mut work = 0;
        let outcome = self.engine.run(Settle(state, self.constraints, &mut work));
        self.effort.spend(work);
        outcome
    }
}
