//! Variants and small grids: fill a grid, draw clues that are true of it, and take away givens.

mod base_rules;
mod clues;
mod kind;
#[cfg(test)]
mod tests;

use fastrand::Rng;
pub(crate) use kind::Variant;

use super::for_technique::PATIENCE;
use super::shuffle::shuffle;
use crate::grid::{Cell, Cells, Size};
use crate::puzzle::{Position, Puzzle};
use crate::rules::Setup;
use crate::solve::{Effort, Solutions, solutions_within};
use crate::step::Level;
use crate::technique::Search;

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
        setup
            .clues
            .extend(clues::draw(variant, empty.rules(), &solution, rng));
    }
    let mut puzzle = Puzzle::classic(solution).with_rules(setup).ok()?;

    let mut dug = dig(&mut puzzle, aim, rng);
    while aim < Level::Extreme && !is_within(&puzzle, aim) {
        for cell in dug.pop()? {
            puzzle.givens[cell] = solution[cell];
        }
    }
    let has_rule = variant.is_some_and(|variant| variant.size().is_none());
    (!has_rule || needs_its_rule(&puzzle)).then_some(puzzle)
}

/// Takes givens away in symmetric pairs while one solution is left, and returns those pairs in order.
fn dig(puzzle: &mut Puzzle, aim: Level, rng: &mut Rng) -> Vec<Cells> {
    let size = puzzle.rules().size();
    let percent = match aim {
        Level::Easy => EASY_GIVENS,
        Level::Medium => MEDIUM_GIVENS,
        _ => 0,
    };
    let last = size.side() - 1;
    let with_opposite = |cell: Cell| {
        Cells::of(cell) | Cell::at(last - cell.row().number(), last - cell.column().number())
    };
    let mut pairs: Vec<_> = size
        .cells()
        .iter()
        .take(size.cell_count().div_ceil(2))
        .map(with_opposite)
        .collect();
    shuffle(rng, &mut pairs);
    pairs.retain(|&pair| {
        let before = puzzle.givens;
        for cell in pair {
            puzzle.givens[cell] = None;
        }
        let is_dug = puzzle.givens.filled().len() * 100 >= size.cell_count() * percent
            && matches!(count(puzzle), Some(Solutions::One(_)));
        if !is_dug {
            puzzle.givens = before;
        }
        is_dug
    });
    pairs
}

fn count(puzzle: &Puzzle) -> Option<Solutions> {
    solutions_within(puzzle, MOST_GUESSES, &mut Effort::default())
}

fn is_within(puzzle: &Puzzle, level: Level) -> bool {
    let mut search = Search {
        effort: PATIENCE,
        ..Search::default()
    };
    search
        .rate_up_to(&Position::proper(puzzle), level.highest())
        .solved
}

/// Would the givens alone leave a plain grid with no single solution?
fn needs_its_rule(puzzle: &Puzzle) -> bool {
    let plain = Setup {
        size: puzzle.rules().size(),
        ..Setup::default()
    };
    puzzle
        .clone()
        .with_rules(plain)
        .is_ok_and(|plain| !matches!(count(&plain), Some(Solutions::One(_))))
}
