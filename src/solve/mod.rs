//! Exhaustive search: does a puzzle have no solution, one or many?
//!
//! | Solver | Narrows with | Guesses by |
//! |---|---|---|
//! | `classic` | `boxes`, in `lanes` | Its own count of dead ends |
//! | `killer` | `boxes` and sums, in `lanes` | `explore` and `weights` |
//! | `general` | Whatever the rules say | `explore` and `weights` |

mod boxes;
mod classic;
mod explore;
mod general;
mod killer;
mod lanes;
mod singles;
mod solutions;
mod sums;
#[cfg(test)]
mod tests;
mod weights;

use std::sync::atomic::AtomicBool;

use classic::Classic;
use lanes::Engine;
pub(crate) use solutions::Solutions;
pub use solutions::Unsolvable;

use crate::grid::Values;
use crate::puzzle::Puzzle;

/// Uses givens and rules only, not a player's progress.
pub(crate) fn solutions(puzzle: &Puzzle) -> Solutions {
    solutions_within(puzzle, u64::MAX, &AtomicBool::new(false)).unwrap_or(Solutions::None)
}

/// A minute or two of search: some times what killers made to defeat computers need.
const MOST_GUESSES: u64 = 40_000_000;

/// As [`solutions`], for a puzzle from outside, on which search has to give up at some point.
///
/// Only this takes the fast way for killers. The others keep to one order of guesses, since the puzzle that a seed
/// makes depends on which solutions are found first.
pub(crate) fn count(puzzle: &Puzzle, cancel: &AtomicBool) -> Option<Solutions> {
    if killer::suits(puzzle.rules()) {
        killer::solve(puzzle, Engine::best(), MOST_GUESSES, cancel)
    } else {
        solutions_within(puzzle, MOST_GUESSES, cancel)
    }
}

pub(crate) fn only_solution(puzzle: &Puzzle) -> Result<Values, Unsolvable> {
    count(puzzle, &AtomicBool::new(false))
        .ok_or(Unsolvable::OutOfEffort)?
        .proper()
}

/// `None` if the search is canceled or needs more than `guesses`. That of a classic puzzle is over at once.
pub(crate) fn solutions_within(
    puzzle: &Puzzle,
    guesses: u64,
    cancel: &AtomicBool,
) -> Option<Solutions> {
    if puzzle.is_classic() {
        Some(Engine::best().run(Classic(puzzle)))
    } else {
        general::solve(puzzle, guesses, cancel)
    }
}
