//! Exhaustive search: does a puzzle have no solution, one or many?
//!
//! `classic` solves classic puzzles, and `general` any others. Both narrow with `boxes`, on `simd` vectors.

mod boxes;
mod classic;
pub(crate) mod cost;
mod effort;
mod general;
mod simd;
mod singles;
mod solutions;
#[cfg(test)]
mod tests;

use classic::Classic;
pub(crate) use effort::{Cancel, Effort};
use simd::Engine;
pub(crate) use solutions::Solutions;
pub use solutions::Unsolvable;

use crate::grid::Values;
use crate::puzzle::Puzzle;

/// Counts the solutions of a puzzle that Ninefold made, for which the default effort is always enough. It uses only the
/// givens and rules, not a player's progress.
pub(crate) fn solutions(puzzle: &Puzzle) -> Solutions {
    solutions_within(puzzle, u64::MAX, &mut Effort::default()).unwrap_or(Solutions::None)
}

/// Counts the solutions of a puzzle from outside. It fails if effort runs out, or if the setter's text or stated
/// solution shows that the puzzle has a rule that was not read.
pub(crate) fn count(puzzle: &Puzzle, mut effort: Effort) -> Result<Solutions, Unsolvable> {
    if puzzle.has_unread_rule() || puzzle.contradicts_stated_solution() {
        return Err(Unsolvable::UnreadRule);
    }
    match solutions_within(puzzle, u64::MAX, &mut effort).ok_or(Unsolvable::OutOfEffort)? {
        Solutions::One(solution) if puzzle.differs_from_stated_solution(&solution) => {
            Err(Unsolvable::UnreadRule)
        }
        Solutions::None | Solutions::Many(..) if puzzle.may_have_unread_rule() => {
            Err(Unsolvable::UnreadRule)
        }
        solutions => Ok(solutions),
    }
}

/// For a puzzle with an unread rule: can the rules that were read for certain be satisfied at all? If not, the setter
/// has changed even those.
pub(crate) fn sure_rules_hold(puzzle: &Puzzle) -> bool {
    if puzzle.whole_stated_solution().is_some() {
        return !puzzle.contradicts_stated_solution();
    }
    let sure = puzzle
        .clone()
        .with_rules(puzzle.sure_rules().setup().clone());
    let effort = &mut Effort::milliseconds(100);
    sure.is_ok_and(|sure| solutions_within(&sure, u64::MAX, effort) != Some(Solutions::None))
}

pub(crate) fn only_solution(puzzle: &Puzzle) -> Result<Values, Unsolvable> {
    count(puzzle, Effort::default())?.proper()
}

/// `None` if the search needs more than `guesses` or `effort`. A classic puzzle is solved so fast that neither applies.
pub(crate) fn solutions_within(
    puzzle: &Puzzle,
    guesses: u64,
    effort: &mut Effort,
) -> Option<Solutions> {
    if puzzle.is_classic() {
        Some(Engine::best().run(Classic(puzzle)))
    } else {
        general::solve(puzzle, Engine::best(), guesses, effort)
    }
}
