//! Classic puzzles: fill a grid, then take givens away in symmetric pairs.

use fastrand::Rng;

use super::givens::remove_pairs;
use super::kind::PuzzleKind;
use super::shuffle::shuffle;
use super::symmetry::Symmetry;
use crate::grid::{Digits, House, HouseKind, Values};
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::solve::{Solutions, solutions};
use crate::step::Level;

/// The boxes on a diagonal do not see each other, so any filling of them can be completed.
const DIAGONAL_BOXES: [usize; 3] = [0, 4, 8];

/// The lower levels keep at least this many givens, and a few more by chance, so that their puzzles vary.
const EASY_GIVENS: u8 = 32;
const MEDIUM_GIVENS: u8 = 26;
const GIVENS_SPREAD: u8 = 5;

pub(super) fn full_grid(rng: &mut Rng) -> Values {
    let mut start = Values::default();
    for number in DIAGONAL_BOXES {
        let mut digits: Vec<_> = Digits::ALL.iter().collect();
        shuffle(rng, &mut digits);
        let block = Rules::classic().cells(House::new(HouseKind::Box, number));
        for (cell, digit) in block.iter().zip(digits) {
            start[cell] = Some(digit);
        }
    }
    match solutions(&Puzzle::classic(start)) {
        Solutions::One(grid) | Solutions::Many(grid, _) => {
            Symmetry::random(rng, PuzzleKind::Classic).values(&grid)
        }
        Solutions::None => full_grid(rng),
    }
}

/// A puzzle with about as many givens as suit the level `aim`. Its real level is known only once it is rated.
pub(super) fn random(rng: &mut Rng, aim: Level) -> Puzzle {
    let fewest = match aim {
        Level::Easy => EASY_GIVENS + rng.u8(..GIVENS_SPREAD),
        Level::Medium => MEDIUM_GIVENS + rng.u8(..GIVENS_SPREAD),
        _ => 0,
    };
    let mut puzzle = Puzzle::classic(full_grid(rng));
    let is_unique = |puzzle: &Puzzle| solutions(puzzle).only().is_some();
    remove_pairs(&mut puzzle, fewest.into(), is_unique, rng);
    puzzle
}
