//! Handles answers: full grids that are printed together with a puzzle.
//!
//! An answer that solves its puzzle is dropped. A wrong one is read as an item of its own, so that `check` reports it.

use super::content::ReadItem;
use super::error::{Parsed, Warning};
use super::grid::region_map;
use crate::grid::{Candidate, Values};
use crate::puzzle::Puzzle;

/// An answer that contradicts some givens is still matched to a puzzle with this many. With fewer, an unrelated grid
/// may agree with most of them by chance.
const FEWEST_GIVENS: usize = 17;

pub(super) fn is_full(grid: &Puzzle) -> bool {
    grid.givens.filled() == grid.rules().size().cells()
}

/// How many of the puzzle's givens the grid has too.
fn agreement(grid: &Puzzle, puzzle: &Puzzle) -> usize {
    let agrees = |given: &Candidate| grid.givens[given.cell] == Some(given.digit);
    puzzle.givens.placements().filter(agrees).count()
}

/// Is a grid before or after a puzzle meant as its answer, and not just another item of a list?
pub(super) fn belongs_to(grid: &Puzzle, puzzle: &Puzzle) -> bool {
    if !is_full(grid) || !grid.is_classic() || is_full(puzzle) {
        return false;
    }
    let givens = puzzle.givens.filled().len();
    let agreed = agreement(grid, puzzle);
    if agreed == givens {
        return grid.rules().size() == puzzle.rules().size()
            && (givens > 0 || !puzzle.is_classic());
    }
    givens >= FEWEST_GIVENS
        && agreed * 2 > givens
        && puzzle.rules().conflicts(&puzzle.givens).is_empty()
}

/// Is the grid an unfinished answer that already breaks a rule?
pub(super) fn is_wrong_start(grid: &Puzzle, puzzle: &Puzzle) -> bool {
    agreement(grid, puzzle) == puzzle.givens.filled().len().max(1)
        && !puzzle.rules().conflicts(&grid.givens).is_empty()
}

/// A wrong answer as an item to be checked by the puzzle's rules. `None` if the answer is right.
pub(super) fn wrong_answer(answer: &Values, puzzle: &Puzzle) -> Option<ReadItem> {
    let is_allowed = |entry: &Candidate| {
        let marks = puzzle.sukaku.as_deref();
        puzzle.givens[entry.cell].is_none_or(|given| given == entry.digit)
            && marks.is_none_or(|marks| marks[entry.cell].contains(entry.digit))
    };
    let mut grid = puzzle.without_progress();
    grid.givens = *answer;
    if !puzzle.rules().conflicts(answer).is_empty() {
        return Some(grid.into());
    }
    let entry = answer.placements().find(|entry| !is_allowed(entry))?;
    // The answer breaks no rule but solves some other puzzle. With the givens put back, `check` finds the conflict.
    grid.givens = puzzle.givens.or(answer);
    let warning = Warning::AnswerToOtherPuzzle(entry);
    Some(ReadItem::new(grid, Some(warning)))
}

/// Sorts grids that were printed together into puzzles and wrong answers. A region map is joined to its puzzle, and a
/// right answer is dropped.
pub(super) fn separate_answers(grids: Vec<Puzzle>) -> Parsed<(Vec<Puzzle>, Vec<ReadItem>)> {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    let mut answers = Vec::new();
    for grid in grids {
        if is_full(&grid) && !region_map::is_map(&grid) {
            answers.push(grid);
        } else if let Some(last) = puzzles.last_mut()
            && let Some(jigsaw) = region_map::join(last, &grid)
        {
            *last = jigsaw?;
        } else {
            puzzles.push(grid);
        }
    }
    if puzzles.is_empty() {
        return Ok((answers, Vec::new()));
    }
    let check = |answer: &Puzzle| {
        let agreement = |puzzle: &&Puzzle| agreement(answer, puzzle);
        wrong_answer(&answer.givens, puzzles.iter().max_by_key(agreement)?)
    };
    let wrong = answers.iter().filter_map(check).collect();
    Ok((puzzles, wrong))
}
