//! The fast solver for a 9×9 killer that is mostly cages, each with a sum, and has no other rules.

mod candidate_array;
mod constraints;
mod state;
mod sum_constraint;

use candidate_array::{CandidateArray, Slot};
use constraints::Constraints;
use state::{Settle, State};
use sum_constraint::{SumConstraint, all_sums, quick_sums};

use super::backtrack::{Narrower, backtrack};
use super::boxes::starting_marks;
use super::cost;
use super::effort::Effort;
use super::simd::Engine;
use super::solutions::Solutions;
use super::weights::Weights;
use crate::grid::{Candidate, Cell, Cells, Digits, Values};
use crate::puzzle::Puzzle;
use crate::rules::Rules;

/// Working out all hidden sums takes as long as a few guesses, and most killers are solved without them.
const QUICK_GUESSES: u64 = 20;

/// This solver blames dead ends only on sums. With fewer cells in cages than this, it may guess far from the cause.
const FEWEST_CAGED: usize = 60;

pub(super) fn suits(rules: &Rules) -> bool {
    let caged: Cells = rules.sums().iter().map(|sum| sum.cells).collect();
    let has_all_sums = rules.sums().len() == rules.cages().len();
    !rules.setup().is_variant() && has_all_sums && caged.len() >= FEWEST_CAGED
}

/// `None` if the search needs more than `effort`.
pub(super) fn solve(puzzle: &Puzzle, engine: Engine, effort: &mut Effort) -> Option<Solutions> {
    let rules = puzzle.rules();
    let marks = starting_marks(puzzle);
    let marks = CandidateArray::from_fn(|cell| marks[cell]);
    let mut weights = Weights::default();
    let mut attempt = |sums: Vec<SumConstraint>, guesses| {
        weights.favor(sums.iter().map(|sum| sum.span));
        let constraints = &Constraints::new(sums);
        let start = State::new(marks.clone(), constraints);
        let killer = Killer {
            constraints,
            engine,
        };
        backtrack(&killer, start, &mut weights, guesses, effort)
    };
    attempt(quick_sums(rules), QUICK_GUESSES).or_else(|| attempt(all_sums(rules), u64::MAX))
}

struct Killer<'a> {
    constraints: &'a Constraints,
    engine: Engine,
}

impl Narrower for Killer<'_> {
    type State = State;

    fn suppose(&self, state: &mut State, cell: Cell, allowed: Digits) {
        let kept = state.marks.digits(cell) & allowed;
        state.set(self.constraints, Slot::of(cell), kept.bits());
    }

    fn settle(&self, state: &mut State, effort: &mut Effort) -> Result<(), Cells> {
        effort.spend(cost::KILLER_SOLVER_SUM * self.constraints.sums.len() as u64);
        self.engine.run(Settle(state, self.constraints))
    }

    fn next_guess(&self, state: &State, weights: &Weights) -> Option<Candidate> {
        let marks = |cell| state.marks.digits(cell);
        let open = Cells::ALL.filter(|cell| !marks(cell).rest().is_empty());
        weights.best_guess(open, marks)
    }

    fn values(&self, state: &State) -> Values {
        Values::from_fn(|cell| state.marks.digits(cell).first())
    }
}
