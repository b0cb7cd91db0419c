//! A lesson's examples, each in the disguise that is easiest to talk about.

use fastrand::Rng;

use super::bundled;
use super::location::Premises;
use crate::generate::Track;
use crate::generate::{PuzzleKind, Symmetry};
use crate::grid::{Cell, Cells, HouseKind, Houses};
use crate::puzzle::{Position, Puzzle};
use crate::step::{Family, Rating, Step, Technique};
use crate::technique::Search;

const DISGUISES_TRIED: usize = 400;
const DISGUISES_SEARCHED: usize = 60;

/// A lesson looks through this many positions for one with a good near miss, if its technique is quick to find.
const MOST_OTHERS: usize = 9;
const HARDEST_QUICK: Rating = Rating(55);

/// Lessons speak of rows, so here a pattern of lines lies along rows.
pub(super) fn first(technique: &'static Technique) -> Option<Step> {
    clearest(
        technique,
        bundled::positions(technique).first()?,
        HouseKind::Row,
    )
}

pub(super) fn others(technique: &'static Technique) -> impl Iterator<Item = Step> {
    let is_quick = technique.rating <= HARDEST_QUICK
        && (technique.family != Family::Killer || technique.only_places);
    let puzzles = bundled::positions(technique)
        .into_iter()
        .skip(1)
        .take(if is_quick { MOST_OTHERS } else { 1 });
    puzzles.filter_map(|puzzle| clearest(technique, &puzzle, HouseKind::Column))
}

/// The same on every reading.
fn clearest(technique: &Technique, puzzle: &Puzzle, lines: HouseKind) -> Option<Step> {
    let find = |puzzle: &Puzzle| Search::default().next_of(technique, &Position::proper(puzzle));
    let step = find(puzzle)?;
    if Track::of(puzzle) == Track::Variants {
        return Some(step);
    }
    let premises = Premises::of(&step);
    let mut rng = Rng::with_seed(0);
    let disguises =
        (0..DISGUISES_TRIED).map(|_| Symmetry::random(&mut rng, PuzzleKind::of(puzzle)));
    let mut disguises: Vec<Symmetry> = disguises.collect();
    disguises.sort_by_cached_key(|disguise| {
        (
            lies_across(&step, &premises, lines, disguise),
            clashes(&step, &premises, disguise),
        )
    });
    // Where a position has several instances, a disguise may bring another to the front.
    let same_step = |disguise: &Symmetry| {
        let targets = disguise.cell_set(step.effect.settled().cells());
        find(&disguise.puzzle(puzzle)).filter(|found| found.effect.settled().cells() == targets)
    };
    let disguised = disguises
        .iter()
        .take(DISGUISES_SEARCHED)
        .find_map(same_step);
    disguised.or(Some(step))
}

/// Would the pattern's first line be of the other kind?
fn lies_across(step: &Step, premises: &Premises, wanted: HouseKind, disguise: &Symmetry) -> bool {
    (premises.houses & Houses::LINES)
        .first()
        .is_some_and(|line| {
            let image = disguise.cell_set(step.position.cells(line));
            (image.lines() & wanted.houses()).len() > 1
        })
}

/// How often a digit of the pattern would also be the number of a row, column or box that is spoken of.
fn clashes(step: &Step, premises: &Premises, disguise: &Symmetry) -> usize {
    let position = &step.position;
    let settled = step.effect.settled();
    let cells: Cells = disguise.cell_set(premises.options.cells() | settled.cells());
    let digits = disguise.digit_set(premises.digits(position) | settled.digits());
    let houses = |cell: Cell| position.houses_of(cell).iter();
    let numbers = cells.iter().flat_map(houses).map(|house| house.number());
    numbers
        .filter(|&number| digits.iter().any(|digit| digit.index() == number))
        .count()
}
