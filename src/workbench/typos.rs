//! The typos that could have left a puzzle without a solution: each is tried, and the likeliest come first.

use super::diagnosis::excess;
use crate::grid::{Candidate, Cell, Cells, Digit};
use crate::puzzle::Puzzle;
use crate::rules::sum::combinations;
use crate::rules::{Cage, Clue, ClueKind};
use crate::solve::{Cancel, Effort, Solutions, solutions_within};
use crate::text::{Text, ToText};

/// For all the tries of one kind together. Nearly every wrong mend fails without a guess.
const GUESSES: u64 = 1_500_000;
const EFFORT: Effort = Effort::milliseconds(2500);
const MOST_LISTED: usize = 5;
/// So many givens with no given opposite show that the setter meant no symmetry.
const PLAINLY_ASYMMETRIC: usize = 3;
/// Few printed puzzles without symmetry have more.
const MOST_USUAL_GIVENS: usize = 30;

/// The typos that would each explain a puzzle with no solution.
#[derive(Default)]
pub(crate) struct Typos {
    /// The commoner kinds first.
    pub list: Vec<Typo>,
    /// The first is the only one, or the only one whose correction makes the givens symmetric.
    has_favorite: bool,
}

/// In the order of how often they happen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Typo {
    /// With the sum that was meant.
    Sum(Cage, u8),
    /// With the digit that was meant.
    Digit(Candidate, Digit),
    /// With the cell that was meant.
    Shifted(Candidate, Cell),
    Swapped(Cage, Cage),
    /// The cell is in the first cage, and belongs in the second.
    Moved(Cell, Cage, Cage),
    /// No given was meant here.
    Stray(Candidate),
    /// An outside sum or a mark on an edge, and the one that was meant in its place, if any.
    Clue(Clue, Option<Clue>),
}

/// One clue as it was meant to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Correction {
    Cage(Cage),
    Given(Cell, Option<Digit>),
    /// A clue as it was typed, and as it was meant.
    Clue(Clue, Option<Clue>),
}

impl Typo {
    pub fn mends(&self) -> Vec<Correction> {
        let summed = |cage: Cage, sum| Correction::Cage(Cage { sum, ..cage });
        let shaped = |cage: Cage, cells| Correction::Cage(Cage { cells, ..cage });
        match self.clone() {
            Self::Clue(typed, meant) => vec![Correction::Clue(typed, meant)],
            Self::Sum(cage, sum) => vec![summed(cage, Some(sum))],
            Self::Digit(given, digit) => vec![Correction::Given(given.cell, Some(digit))],
            Self::Shifted(given, to) => vec![
                Correction::Given(given.cell, None),
                Correction::Given(to, Some(given.digit)),
            ],
            Self::Swapped(one, other) => vec![summed(one, other.sum), summed(other, one.sum)],
            Self::Moved(cell, from, to) => {
                vec![shaped(from, from.cells - cell), shaped(to, to.cells | cell)]
            }
            Self::Stray(given) => vec![Correction::Given(given.cell, None)],
        }
    }

    /// The cells of the clues that it is about.
    pub fn cells(&self) -> Cells {
        let cells = |mend| match mend {
            Correction::Cage(cage) => cage.cells,
            Correction::Given(cell, _) => cell.into(),
            Correction::Clue(typed, meant) => {
                typed.span() | meant.iter().map(Clue::span).collect::<Cells>()
            }
        };
        self.mends().into_iter().map(cells).collect()
    }

    /// The puzzle as it was meant. `None` if that would be no puzzle.
    pub fn mended(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut mended = puzzle.clone();
        let mut setup = puzzle.rules().setup().clone();
        for mend in self.mends() {
            match mend {
                Correction::Given(cell, digit) => mended.givens[cell] = digit,
                Correction::Cage(cage) => {
                    setup
                        .cages
                        .retain(|other| !other.cells.intersects(cage.cells));
                    setup.cages.push(cage);
                }
                Correction::Clue(typed, meant) => {
                    let place = setup.clues.iter().position(|clue| *clue == typed)?;
                    setup.clues.splice(place..=place, meant);
                }
            }
        }
        mended.with_rules(setup).ok()
    }

    /// Lower is likelier.
    fn rarity(&self) -> u8 {
        match *self {
            Self::Clue(ref typed, Some(ref meant)) => match typed.number.zip(meant.number) {
                Some((typed, meant)) if matches!(typed.abs_diff(meant), 1 | 10) => 0,
                _ if typed.span() == meant.span() => 1,
                _ => 2,
            },
            // A neighboring key, or one figure of the two.
            Self::Sum(
                Cage {
                    sum: Some(typed), ..
                },
                meant,
            ) if matches!(typed.abs_diff(meant), 1 | 10) => 0,
            Self::Digit(typed, meant) if typed.digit.value().abs_diff(meant.value()) == 1 => 0,
            Self::Sum(..) | Self::Digit(..) => 1,
            Self::Shifted(typed, meant) if typed.cell.row() == meant.row() => 1,
            Self::Swapped(one, other) if one.cells.neighbors().intersects(other.cells) => 2,
            Self::Shifted(..) | Self::Moved(..) => 2,
            Self::Swapped(..) => 3,
            Self::Stray(_) | Self::Clue(_, None) => 4,
        }
    }

    fn describe(&self, is_probable: bool) -> Text {
        let other_value = |typed: Text, meant: Text| tr!("typo-value", typed, is_probable, meant);
        match self {
            Self::Clue(typed, None) => tr!("typo-stray", clue = typed, is_probable),
            Self::Clue(typed, Some(meant)) if typed.span() != meant.span() => {
                tr!("typo-between", typed, is_probable, cells = meant.span())
            }
            Self::Clue(typed, Some(meant)) if typed.kind != meant.kind => {
                other_value(typed.to_text(), tr!("a-noun", noun = meant.noun()))
            }
            Self::Clue(typed, Some(meant)) if typed.number != meant.number => {
                other_value(typed.to_text(), meant.label().into())
            }
            Self::Clue(typed, Some(_)) => tr!("typo-reversed", typed, is_probable),
            Self::Sum(cage, sum) => other_value(cage.to_text(), sum.to_text()),
            Self::Digit(given, digit) => {
                other_value(tr!("the-placed", placed = given), digit.with_article())
            }
            Self::Shifted(given, to) => tr!("typo-shifted", given, is_probable, to),
            Self::Swapped(one, other) => tr!("typo-swapped", one, other, is_probable),
            Self::Moved(cell, _, to) => tr!("typo-moved", cell, is_probable, to),
            Self::Stray(given) => tr!(
                "typo-stray",
                clue = tr!("the-placed", placed = given),
                is_probable
            ),
        }
    }
}

impl Typos {
    /// Those that leave the puzzle several solutions count only if none leaves it one.
    pub fn find(puzzle: &Puzzle, cancel: &Cancel) -> Self {
        let found = try_typos(puzzle, cancel);
        Self {
            has_favorite: matches!(found[..], [_] | [(0, _), (1.., _), ..]),
            list: found
                .into_iter()
                .map(|(_, typo)| typo)
                .take(MOST_LISTED)
                .collect(),
        }
    }

    pub fn probable(&self) -> Option<&Typo> {
        self.list.first().filter(|_| self.has_favorite)
    }

    /// "the 3 in r4c7 may be a 2", for each.
    pub fn clauses(&self) -> impl Iterator<Item = Text> {
        let describe = |typo: &Typo| typo.describe(self.probable() == Some(typo));
        self.list.iter().map(describe)
    }

    /// The same as a list of alternatives.
    pub fn sentences(&self) -> Vec<Text> {
        let sentence = |(n, clause): (usize, Text)| match n {
            0 => clause.into_sentence(),
            _ => tr!("typo-or", clause),
        };
        self.clauses().enumerate().map(sentence).collect()
    }

    /// What to say before them, where nothing tells them apart.
    pub fn caveat(&self) -> Option<Text> {
        (self.list.len() > 1 && !self.has_favorite).then(|| tr!("typo-several"))
    }
}

/// Does a classic seem to have the player's own digits among its givens?
pub(crate) fn looks_part_solved(puzzle: &Puzzle) -> bool {
    puzzle.is_classic()
        && puzzle.givens.filled().len() > MOST_USUAL_GIVENS
        && asymmetry(puzzle) == PLAINLY_ASYMMETRIC
}

/// Each typo that explains the puzzle, likeliest first, with how asymmetric its correction leaves the givens.
fn try_typos(puzzle: &Puzzle, cancel: &Cancel) -> Vec<(usize, Typo)> {
    let puzzle = &puzzle.without_progress();
    let mut kinds = match excess(puzzle) {
        // Only a sum can put the total right.
        Some(excess) if excess != 0 => vec![wrong_sums(puzzle, Some(excess))],
        Some(_) => vec![
            wrong_givens(puzzle),
            swapped_sums(puzzle),
            moved_cells(puzzle),
        ],
        None => vec![
            wrong_givens(puzzle),
            wrong_sums(puzzle, None),
            swapped_sums(puzzle),
            moved_cells(puzzle),
        ],
    };
    kinds.extend(
        excess(puzzle)
            .is_none_or(|excess| excess == 0)
            .then(|| wrong_clues(puzzle)),
    );
    let mut found = Vec::new();
    for possible in kinds {
        let guesses = GUESSES / possible.len().max(1) as u64;
        let effort = &mut EFFORT.until(cancel);
        for typo in possible {
            if effort.is_spent() {
                break;
            }
            let Some(mended) = typo.mended(puzzle) else {
                continue;
            };
            let has_several = match solutions_within(&mended, guesses, effort) {
                Some(Solutions::One(_)) => false,
                Some(Solutions::Many(..)) => true,
                Some(Solutions::None) | None => continue,
            };
            found.push((has_several, asymmetry(&mended), typo));
        }
    }
    if found.iter().any(|&(has_several, ..)| !has_several) {
        found.retain(|&(has_several, ..)| !has_several);
    }
    found.sort_by_key(|(_, asymmetry, typo)| (*asymmetry, typo.rarity()));
    found
        .into_iter()
        .map(|(_, asymmetry, typo)| (asymmetry, typo))
        .collect()
}

/// How many givens have no given opposite them, up to [`PLAINLY_ASYMMETRIC`].
fn asymmetry(puzzle: &Puzzle) -> usize {
    let last = puzzle.rules().size().side() - 1;
    let opposite = |cell: Cell| Cell::at(last - cell.row().number(), last - cell.column().number());
    let givens = puzzle.givens.filled();
    givens
        .filter(|cell| !givens.contains(opposite(cell)))
        .len()
        .min(PLAINLY_ASYMMETRIC)
}

fn can_make(puzzle: &Puzzle, cells: Cells, sum: Option<u8>) -> bool {
    sum.is_none_or(|sum| !combinations(puzzle.rules().size(), sum.into(), cells.len()).is_empty())
}

/// With an `excess` over the grid's total, only the sums that take it away.
fn wrong_sums(puzzle: &Puzzle, excess: Option<i32>) -> Vec<Typo> {
    let mut typos = Vec::new();
    for &cage in puzzle.cages() {
        let Some(typed) = cage.sum else {
            continue;
        };
        for sum in (1..=puzzle.rules().size().total() as u8).filter(|&sum| sum != typed) {
            let fits = excess.is_none_or(|excess| i32::from(typed) - i32::from(sum) == excess);
            if fits && can_make(puzzle, cage.cells, Some(sum)) {
                typos.push(Typo::Sum(cage, sum));
            }
        }
    }
    typos
}

fn wrong_givens(puzzle: &Puzzle) -> Vec<Typo> {
    let rules = puzzle.rules();
    let empty = rules.all_cells() - puzzle.givens.filled();
    let mut typos = Vec::new();
    for given in puzzle.givens.placements() {
        typos.extend(
            (rules.all_digits() - given.digit)
                .iter()
                .map(|digit| Typo::Digit(given, digit)),
        );
        typos.extend(
            (given.cell.neighbors() & empty)
                .iter()
                .map(|to| Typo::Shifted(given, to)),
        );
        typos.push(Typo::Stray(given));
    }
    typos
}

/// Each other number for a clue that has one. A mark on an edge may also be of its sibling's kind, be turned round, lie
/// one cell away, or be a stray.
fn wrong_clues(puzzle: &Puzzle) -> Vec<Typo> {
    let side = puzzle.rules().size().side();
    let mut typos = Vec::new();
    for typed in puzzle
        .rules()
        .clues()
        .iter()
        .filter(|it| !it.is_from_drawing)
    {
        let shape = typed.kind.shape();
        let most = if shape.is_outside() {
            side * typed.cells.len()
        } else {
            side
        };
        let numbers = (0..=most as u8).filter(|_| shape.has_number());
        let mut meant = Vec::from_iter(numbers.map(|number| Clue {
            number: Some(number),
            ..typed.clone()
        }));
        if shape.is_edge() {
            let is_sibling = |kind: &ClueKind| {
                kind.noun().as_variant().in_english() == typed.kind.noun().as_variant().in_english()
            };
            meant.extend(
                ClueKind::ALL
                    .into_iter()
                    .filter(is_sibling)
                    .map(|kind| Clue {
                        kind,
                        ..typed.clone()
                    }),
            );
            let moved = |(down, right)| {
                typed
                    .cells
                    .iter()
                    .map(|cell| cell.offset(down, right))
                    .collect()
            };
            let turned = (typed.kind == ClueKind::Greater)
                .then(|| typed.cells.iter().rev().copied().collect());
            let places = [(0, 1), (0, -1), (1, 0), (-1, 0)]
                .into_iter()
                .filter_map(moved)
                .chain(turned);
            meant.extend(places.map(|cells| Clue {
                cells,
                ..typed.clone()
            }));
            typos.push(Typo::Clue(typed.clone(), None));
        }
        meant.retain(|clue| !puzzle.rules().clues().contains(clue));
        typos.extend(
            meant
                .into_iter()
                .map(|meant| Typo::Clue(typed.clone(), Some(meant))),
        );
    }
    typos
}

fn swapped_sums(puzzle: &Puzzle) -> Vec<Typo> {
    let cages = puzzle.cages();
    let mut typos = Vec::new();
    for (n, &one) in cages.iter().enumerate() {
        for &other in &cages[n + 1..] {
            if one.sum != other.sum
                && can_make(puzzle, one.cells, other.sum)
                && can_make(puzzle, other.cells, one.sum)
            {
                typos.push(Typo::Swapped(one, other));
            }
        }
    }
    typos
}

fn moved_cells(puzzle: &Puzzle) -> Vec<Typo> {
    let mut typos = Vec::new();
    for &from in puzzle.cages() {
        for &to in puzzle.cages().iter().filter(|&&to| to != from) {
            for cell in from.cells & to.cells.neighbors() {
                let rest = from.cells - cell;
                if rest.is_connected()
                    && can_make(puzzle, rest, from.sum)
                    && can_make(puzzle, to.cells | cell, to.sum)
                {
                    typos.push(Typo::Moved(cell, from, to));
                }
            }
        }
    }
    typos
}
