//! Variants and small grids: fill a grid, draw clues that are true of it, and take away givens.

mod base_rules;
mod clues;
mod kind;
#[cfg(test)]
mod tests;

use fastrand::Rng;
pub(crate) use kind::Variant;

use super::givens::remove_pairs;
use super::level_up_to;
use crate::grid::Size;
use crate::puzzle::{Position, Puzzle};
use crate::rules::Setup;
use crate::solve::{Effort, Solutions, solutions_within};
use crate::step::Level;

/// A puzzle that takes more guesses than this to prove is too hard for any level.
const MOST_GUESSES: u64 = 400;
/// The lower levels keep this many cells in a hundred as givens.
const EASY_GIVENS: usize = 27;
const MEDIUM_GIVENS: usize = 15;

/// A puzzle that needs its rule, and is no harder than `aim`.
pub(super) fn random(
    variant: Option<Variant>,
    size: Size,
    aim: Level,
    rng: &mut Rng,
) -> Option<Puzzle> {
    let mut setup = base_rules::setup(variant, size, rng);
    let empty = Puzzle::default().with_rules(setup.clone()).ok()?;
    let solution = base_rules::fill(&empty, rng)?;
    if let Some(variant) = variant {
        let clues = clues::draw(variant, empty.rules(), &solution, rng);
        setup.clues.extend(clues);
    }
    let mut puzzle = Puzzle::classic(solution).with_rules(setup).ok()?;

    let percent = match aim {
        Level::Easy => EASY_GIVENS,
        Level::Medium => MEDIUM_GIVENS,
        _ => 0,
    };
    let fewest = (size.cell_count() * percent).div_ceil(100);
    let mut removed = remove_pairs(&mut puzzle, fewest, is_unique, rng);
    // Puts givens back until the puzzle is easy enough.
    while aim < Level::Extreme && level_up_to(&Position::proper(&puzzle), aim).is_none() {
        for cell in removed.pop()? {
            puzzle.givens[cell] = solution[cell];
        }
    }
    let has_rule = variant.is_some_and(|variant| variant.size().is_none());
    (!has_rule || !is_unique(&without_variant(&puzzle)?)).then_some(puzzle)
}

fn is_unique(puzzle: &Puzzle) -> bool {
    matches!(count(puzzle), Some(Solutions::One(_)))
}

fn count(puzzle: &Puzzle) -> Option<Solutions> {
    solutions_within(puzzle, MOST_GUESSES, &mut Effort::default())
}

/// The same givens on a plain grid of the same size.
pub(crate) fn without_variant(puzzle: &Puzzle) -> Option<Puzzle> {
    let plain = Setup {
        size: puzzle.rules().size(),
        ..Setup::default()
    };
    puzzle.clone().with_rules(plain).ok()
}
