//! A lesson's examples. Each is a bundled position, under the symmetry (disguise) that makes it easiest to describe.

use fastrand::Rng;

use super::bundled;
use crate::generate::{PuzzleKind, Symmetry, Track};
use crate::grid::{Cell, Cells, Digits, HouseKind, Houses};
use crate::puzzle::{Position, Puzzle};
use crate::step::{Family, Premises, Rating, Step, Technique};
use crate::technique::Search;

const DISGUISES_TRIED: usize = 400;
const DISGUISES_SEARCHED: usize = 60;

/// A lesson looks through this many positions for one with a good near miss, if its technique is quick to find.
const MOST_OTHERS: usize = 9;
const HARDEST_QUICK: Rating = Rating(55);

/// The main example. Lessons speak of rows, so a pattern of lines is turned to lie along rows.
pub(super) fn first(technique: &'static Technique) -> Option<Step> {
    let puzzles = bundled::positions(technique);
    clearest(technique, puzzles.first()?, HouseKind::Row)
}

pub(super) fn others(technique: &'static Technique) -> impl Iterator<Item = Step> {
    let is_quick = technique.rating <= HARDEST_QUICK
        && (technique.family != Family::Killer || technique.only_places);
    let count = if is_quick { MOST_OTHERS } else { 1 };
    let puzzles = bundled::positions(technique).into_iter();
    let others = puzzles.skip(1).take(count);
    others.filter_map(|puzzle| clearest(technique, &puzzle, HouseKind::Column))
}

/// The technique's step under the clearest disguise, with its lines of the given kind. The same on every reading.
fn clearest(technique: &Technique, puzzle: &Puzzle, lines: HouseKind) -> Option<Step> {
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
        let is_across = lies_across(&step, &premises, lines, disguise);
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

/// Would the pattern's first line be of the other kind?
fn lies_across(step: &Step, premises: &Premises, wanted: HouseKind, disguise: &Symmetry) -> bool {
    let first_line = (premises.houses & Houses::LINES).first();
    first_line.is_some_and(|line| {
        let image = disguise.cell_set(step.position.cells(line));
        (image.lines() & wanted.houses()).len() > 1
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
