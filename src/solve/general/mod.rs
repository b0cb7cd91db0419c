//! Search under any rules: narrow the candidates until nothing changes, then guess.
//!
//! Most puzzles take few guesses, so a search starts cheaply, and starts again with more preparation if it runs long:
//!
//! | Attempt | Sums | Guesses by |
//! |---|---|---|
//! | First | The cages, and a few hidden sums | `weights` |
//! | Second | All hidden sums that pay | `weights` |
//! | Third, unless it is mostly cages | The same | `impacts` |

mod backtrack;
mod candidate_array;
mod constraints;
mod group;
mod impacts;
mod state;
mod sums;
#[cfg(test)]
mod tests;
mod weights;

use backtrack::Search;
use constraints::Constraints;
use impacts::Impacts;
use state::State;
use weights::Weights;

use super::effort::Effort;
use super::simd::Engine;
use super::solutions::Solutions;
use crate::puzzle::Puzzle;

/// Finding all hidden sums takes as long as this many guesses.
const FIRST_GUESSES: u64 = 20;
/// Measuring the impact of every candidate takes as long as a few hundred.
const SECOND_GUESSES: u64 = 200;
/// With this many cells in sums, the dead ends of the sums are a better guide than impacts.
const MOSTLY_CAGED: usize = 60;

/// `None` if the search needs more than `guesses` in one attempt, or more than `effort`.
pub(super) fn solve(
    puzzle: &Puzzle,
    engine: Engine,
    guesses: u64,
    effort: &mut Effort,
) -> Option<Solutions> {
    let rules = puzzle.rules();
    let mut weights = Weights::default();
    if !rules.sums().is_empty() {
        let constraints = Constraints::new(rules, sums::quick(rules));
        weights.favor(constraints.spans());
        let start = State::new(puzzle, &constraints);
        let found = Search::new(&constraints, engine, effort).run(
            start,
            &mut weights,
            guesses.min(FIRST_GUESSES),
        );
        if found.is_some() {
            return found;
        }
    }

    let constraints = Constraints::new(rules, sums::all(rules));
    weights.favor(constraints.spans());
    let mut start = State::new(puzzle, &constraints);
    let mut search = Search::new(&constraints, engine, effort);
    let caged: usize = rules.sums().iter().map(|sum| sum.cells.len()).sum();
    if caged >= MOSTLY_CAGED || guesses <= SECOND_GUESSES {
        return search.run(start, &mut weights, guesses);
    }
    search
        .run(start.clone(), &mut weights, SECOND_GUESSES)
        .or_else(|| {
            let mut impacts = Impacts::new(rules, engine);
            match search.probe(&mut start, &mut impacts) {
                Ok(()) => search.run(start, &mut impacts, guesses),
                Err(_) => Some(Solutions::None),
            }
        })
}
