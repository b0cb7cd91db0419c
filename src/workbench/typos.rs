//! The typos that could have left a puzzle without a solution: each is tried, and the likeliest come first.

use super::diagnosis::excess;
use crate::grid::{Candidate, Cell, Cells, Digit, words};
use crate::puzzle::Puzzle;
use crate::rules::Cage;
use crate::rules::sum::combinations;
use crate::solve::{Cancel, Effort, Solutions, solutions_within};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// One clue as it was meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Correction {
    Cage(Cage),
    Given(Cell, Option<Digit>),
}

impl Typo {
    pub fn mends(self) -> Vec<Correction> {
        let summed = |cage: Cage, sum| Correction::Cage(Cage { sum, ..cage });
        let shaped = |cage: Cage, cells| Correction::Cage(Cage { cells, ..cage });
        match self {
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
    pub fn cells(self) -> Cells {
        let cells = |mend| match mend {
            Correction::Cage(cage) => cage.cells,
            Correction::Given(cell, _) => cell.into(),
        };
        self.mends().into_iter().map(cells).collect()
    }

    /// The puzzle as it was meant. `None` if that would be no puzzle.
    pub fn mended(self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut mended = puzzle.clone();
        let mut cages = puzzle.cages().to_vec();
        for mend in self.mends() {
            match mend {
                Correction::Given(cell, digit) => mended.givens[cell] = digit,
                Correction::Cage(cage) => {
                    cages.retain(|other| !other.cells.intersects(cage.cells));
                    cages.push(cage);
                }
            }
        }
        mended.with_cages(cages).ok()
    }

    /// Lower is likelier.
    fn rarity(self) -> u8 {
        match self {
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
            Self::Stray(_) => 4,
        }
    }

    fn describe(self, is_probable: bool) -> String {
        let verb = |probable, possible| if is_probable { probable } else { possible };
        let is = verb("is probably", "may be");
        let belongs = verb("probably belongs", "may belong");
        let have = verb("probably have", "may have");
        match self {
            Self::Sum(cage, sum) => format!("{cage} {is} {sum}"),
            Self::Digit(given, digit) => format!("the {given} {is} {}", digit.with_article()),
            Self::Shifted(given, to) => format!("the {given} {belongs} in {to}"),
            Self::Swapped(one, other) => format!("{one} and {other} {have} each other's sums"),
            Self::Moved(cell, _, to) => format!("{cell} {belongs} to {to}"),
            Self::Stray(given) => format!(
                "the {given} {} printed",
                verb("is probably not", "may not be")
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
                .iter()
                .map(|&(_, typo)| typo)
                .take(MOST_LISTED)
                .collect(),
        }
    }

    pub fn probable(&self) -> Option<Typo> {
        self.list.first().copied().filter(|_| self.has_favorite)
    }

    /// "the 3 in r4c7 may be a 2", for each.
    pub fn clauses(&self) -> impl Iterator<Item = String> {
        let describe = |&typo: &Typo| typo.describe(self.probable() == Some(typo));
        self.list.iter().map(describe)
    }

    /// The same as a list of alternatives.
    pub fn sentences(&self) -> Vec<String> {
        let sentence = |(n, clause): (usize, String)| match n {
            0 => words::capitalize(&clause) + ".",
            _ => format!("Or {clause}."),
        };
        self.clauses().enumerate().map(sentence).collect()
    }

    /// What to say before them, where nothing tells them apart.
    pub fn caveat(&self) -> Option<&'static str> {
        (self.list.len() > 1 && !self.has_favorite)
            .then_some("Several slips would explain it equally well, so check your source.")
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
    let kinds = match excess(puzzle) {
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
    found.sort_by_key(|&(_, asymmetry, typo)| (asymmetry, typo.rarity()));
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
