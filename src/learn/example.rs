//! A lesson's example: a bundled position, under the symmetry (disguise) that makes it easiest to describe.

use fastrand::Rng;

use super::bundled;
use crate::generate::{PuzzleKind, Symmetry, Track};
use crate::grid::{Cell, Cells, Digits, Houses};
use crate::puzzle::{Position, Puzzle};
use crate::step::{Premises, Step, Technique};
use crate::technique::Search;

const DISGUISES_TRIED: usize = 400;
const DISGUISES_SEARCHED: usize = 60;

/// Lessons speak of rows, so a pattern of lines is turned to lie along rows.
pub(super) fn of(technique: &'static Technique) -> Option<Step> {
    let puzzles = bundled::positions(technique);
    clearest(technique, puzzles.first()?)
}

/// The technique's step under the clearest disguise. The same on every reading.
fn clearest(technique: &Technique, puzzle: &Puzzle) -> Option<Step> {
    let find = |puzzle: &Puzzle| Search::default().next_of(technique, &Position::proper(puzzle));
    let step = find(puzzle)?;
    if Track::of(puzzle) == Track::Variants {
        return Some(step);
    }
    let premises = step.premises_by_kind();
    let settled = step.effect.settled();
    let cells = step.candidates().cells() | settled.cells();
    let digits = premises.digits(&step.position) | settled.digits();
    let mut rng = Rng::with_seed(0);
    let random = |_| Symmetry::random(&mut rng, PuzzleKind::of(puzzle));
    let mut disguises: Vec<Symmetry> = (0..DISGUISES_TRIED).map(random).collect();
    disguises.sort_by_cached_key(|disguise| {
        let (cells, digits) = (disguise.cell_set(cells), disguise.digit_set(digits));
        let is_across = lies_across(&step, &premises, disguise);
        (is_across, clashes(&step.position, cells, digits))
    });
    // Where a position has several instances, a disguise may bring another to the front.
    let same_step = |disguise: &Symmetry| {
        let targets = disguise.cell_set(settled.cells());
        find(&disguise.puzzle(puzzle)).filter(|found| found.effect.settled().cells() == targets)
    };
    let mut searched = disguises.iter().take(DISGUISES_SEARCHED);
    searched.find_map(same_step).or(Some(step))
}

/// Would the pattern's first line be a column?
fn lies_across(step: &Step, premises: &Premises, disguise: &Symmetry) -> bool {
    let first_line = (premises.houses & Houses::LINES).first();
    first_line.is_some_and(|line| {
        let image = disguise.cell_set(step.position.cells(line));
        (image.lines() & Houses::ROWS).len() > 1
    })
}

/// How often one of `digits` is also the number of a house of `cells`, as in "the 3 in row 3", which is confusing.
fn clashes(position: &Position, cells: Cells, digits: Digits) -> usize {
    let houses = |cell: Cell| position.houses_of(cell).iter();
    let numbers = cells.iter().flat_map(houses).map(|house| house.number());
    numbers
        .filter(|&number| digits.iter().any(|digit| digit.index() == number))
        .count()
}
