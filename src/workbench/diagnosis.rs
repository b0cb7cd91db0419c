//! Says why a puzzle has no solution, or in which cells its several solutions differ.

use crate::grid::{Candidate, Cell, Cells, Marks, Values};
use crate::puzzle::{Position, Puzzle};
use crate::rules::{Cage, Clue, Setup};
use crate::solve::{Cancel, Effort, Solutions, solutions_within};
use crate::technique::Contradiction;
use crate::text::{self, Text, ToText};

/// A contradiction that takes more guesses than this is not one that a person could follow.
const GUESSES_FOR_A_CLASH: u64 = 200;
/// For the search for a second digit in one cell.
const GUESSES_FOR_A_CELL: u64 = 20_000;
/// For all the searches about one puzzle together.
const EFFORT: Effort = Effort::milliseconds(3000);
/// More clues than this are not named one by one.
const MOST_NAMED: usize = 4;
/// To light more givens than this would look like so many mistakes, and point to none.
const MOST_LIT_GIVENS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    /// Fits "it has no solution: …".
    pub text: Text,
    /// The givens and cages that contradict each other. None where the fault is in the whole.
    pub cells: Cells,
    /// Where the clues are, if they are too many for the text to name.
    unnamed: Cells,
}

/// With the places of all its clues, for where they cannot be lit.
impl ToText for Diagnosis {
    fn to_text(&self) -> Text {
        if self.unnamed.is_empty() {
            return self.text.clone();
        }
        tr!("diagnosis-at", cause = self.text, cells = self.unnamed)
    }
}

display_in_tests!(Diagnosis);

impl Diagnosis {
    fn new(text: Text, cells: Cells) -> Self {
        Self {
            text,
            cells,
            unnamed: Cells::NONE,
        }
    }

    /// For a puzzle that is known to have no solution.
    pub fn of(puzzle: &Puzzle, cancel: &Cancel) -> Self {
        if let Some(conflict) = puzzle.rules().conflicts(&puzzle.givens).into_iter().next() {
            return Self::new(conflict.text, conflict.cells);
        }
        if let Some(excess) = excess(puzzle).filter(|&excess| excess != 0) {
            let due = grid_total(puzzle);
            return Self::new(
                tr!("diagnosis-total", total = due + excess, due),
                Cells::NONE,
            );
        }
        let mut position = Position::new(&puzzle.without_progress());
        if let Some(found) = Self::of_no_room(&position) {
            return found;
        }
        let text = match Clues::of(puzzle).least_contradiction(&mut EFFORT.until(cancel)) {
            Some(clues) if clues.givens.len() > MOST_LIT_GIVENS => {
                tr!("diagnosis-dead-end")
            }
            Some(clues) if clues.len() > 0 => return clues.cause(),
            Some(_) if puzzle.sukaku.is_none() => tr!("diagnosis-no-grid"),
            Some(_) => tr!("diagnosis-candidates"),
            None => tr!("diagnosis-clues"),
        };
        // A sukaku has no givens to name, but its lone candidates may do their work.
        while let Some(single) = lone_candidate(&position) {
            position.place(single);
            if let Some(found) = Self::of_no_room(&position) {
                let text = tr!("diagnosis-after-singles", cause = found.text);
                return Self::new(text, found.cells);
            }
        }
        Self::new(text, Cells::NONE)
    }

    /// A cell with no candidate, or a digit with no cell in a house.
    fn of_no_room(position: &Position) -> Option<Self> {
        let found =
            Contradiction::of(position).filter(|found| !matches!(found, Contradiction::Rule(_)))?;
        Some(Self::new(
            found.describe(position),
            position.empty_in(found.cells(position)),
        ))
    }
}

fn lone_candidate(position: &Position) -> Option<Candidate> {
    let lone = |cell| Some(Candidate::new(cell, position.digits(cell).only()?));
    position.empty().iter().find_map(lone)
}

/// Under a negative rule, taking a dot or a letter away would forbid more, not less.
fn lifts_a_rule(puzzle: &Puzzle, clue: &Clue) -> bool {
    clue.kind.shape().is_edge() && !puzzle.rules().setup().negatives.is_empty()
}

fn grid_total(puzzle: &Puzzle) -> i32 {
    let size = puzzle.rules().size();
    size.total() * size.side() as i32
}

/// How much more the cages make than a full grid does, if cages with sums cover it.
pub(super) fn excess(puzzle: &Puzzle) -> Option<i32> {
    let sums = puzzle.rules().sums();
    let caged: Cells = sums.iter().map(|sum| sum.cells).collect();
    let total: i32 = sums.iter().map(|sum| sum.total).sum();
    (caged == puzzle.rules().all_cells()).then(|| total - grid_total(puzzle))
}

/// Some of a puzzle's givens, cages and other clues.
#[derive(Clone)]
struct Clues<'a> {
    puzzle: &'a Puzzle,
    givens: Cells,
    cages: Vec<Cage>,
    drawn: Vec<Clue>,
}

impl<'a> Clues<'a> {
    fn of(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            givens: puzzle.givens.filled(),
            cages: puzzle.cages().to_vec(),
            drawn: puzzle
                .rules()
                .clues()
                .iter()
                .filter(|clue| !lifts_a_rule(puzzle, clue))
                .cloned()
                .collect(),
        }
    }

    fn len(&self) -> usize {
        self.givens.len() + self.cages.len() + self.drawn.len()
    }

    fn clash(&self, effort: &mut Effort) -> bool {
        if effort.is_spent() {
            return false;
        }
        let mut setup = Setup {
            cages: self.cages.clone(),
            ..self.puzzle.rules().setup().clone()
        };
        setup
            .clues
            .retain(|clue| self.drawn.contains(clue) || lifts_a_rule(self.puzzle, clue));
        let Ok(mut part) = self.puzzle.without_progress().with_rules(setup) else {
            return false;
        };
        part.givens =
            Values::from_fn(|cell| self.puzzle.givens[cell].filter(|_| self.givens.contains(cell)));
        solutions_within(&part, GUESSES_FOR_A_CLASH, effort) == Some(Solutions::None)
    }

    /// A small set that still clashes: the smallest of the minimal sets around the middle of each box.
    fn least_contradiction(&self, effort: &mut Effort) -> Option<Self> {
        if !self.clash(effort) {
            return None;
        }
        let rules = self.puzzle.rules();
        let middles = rules.boxes().iter().filter_map(|house| {
            let cells = rules.cells(house);
            cells.iter().nth(cells.len() / 2)
        });
        middles
            .map(|middle| self.minimal_around(middle, effort))
            .min_by_key(Self::len)
    }

    /// Drops each clue that the clash can do without, the farthest from `middle` first.
    fn minimal_around(&self, middle: Cell, effort: &mut Effort) -> Self {
        let distance = |cell: &Cell| {
            cell.row().number().abs_diff(middle.row().number())
                + cell.column().number().abs_diff(middle.column().number())
        };
        let mut cells: Vec<Cell> = self.puzzle.rules().all_cells().iter().collect();
        cells.sort_by_key(distance);
        let mut kept = self.clone();
        for &cell in cells.iter().rev() {
            let mut without_given = kept.clone();
            without_given.givens.remove(cell);
            kept.narrow_to(without_given, effort);
            let mut without_cage = kept.clone();
            without_cage
                .cages
                .retain(|cage| cage.cells.first() != Some(cell));
            kept.narrow_to(without_cage, effort);

            for clue in self
                .drawn
                .iter()
                .filter(|clue| clue.span().first() == Some(cell))
            {
                let mut without_clue = kept.clone();
                without_clue.drawn.retain(|other| other != clue);
                kept.narrow_to(without_clue, effort);
            }
        }
        kept
    }

    fn narrow_to(&mut self, fewer: Self, effort: &mut Effort) {
        if fewer.len() < self.len() && fewer.clash(effort) {
            *self = fewer;
        }
    }

    fn cause(&self) -> Diagnosis {
        let givens = self
            .puzzle
            .givens
            .placements()
            .filter(|given| self.givens.contains(given.cell));
        let mut names: Vec<Text> = self.cages.iter().map(Cage::to_text).collect();
        names.extend(self.drawn.iter().map(Clue::to_text));
        let drawn: Cells = self.drawn.iter().map(Clue::span).collect();
        let mut unnamed = Cells::NONE;
        if self.len() <= MOST_NAMED {
            names.extend(givens.map(|given| tr!("the-placed", placed = given)));
        } else {
            unnamed = self.givens
                | self
                    .drawn
                    .iter()
                    .filter_map(|clue| clue.path().next())
                    .collect::<Cells>()
                | self
                    .cages
                    .iter()
                    .filter_map(|cage| cage.cells.first())
                    .collect::<Cells>();
            let (cages, clues, givens) = (self.cages.len(), self.drawn.len(), self.givens.len());
            names.clear();
            names.extend((cages > 0).then(|| tr!("count-cages", count = cages)));
            names.extend((clues > 0).then(|| tr!("count-clues", count = clues)));
            names.extend((givens > 0).then(|| tr!("count-givens", count = givens)));
        }
        Diagnosis {
            text: tr!(
                "diagnosis-culprits",
                names = text::and(names),
                count = self.len()
            ),
            cells: self.givens
                | drawn
                | self.cages.iter().map(|cage| cage.cells).collect::<Cells>(),
            unnamed,
        }
    }
}

/// The cells whose digits differ between solutions, of which `one` is one. A cell that search gives up on is left out.
pub(crate) fn open_cells(puzzle: &Puzzle, one: &Values, cancel: &Cancel) -> Cells {
    let effort = &mut EFFORT.until(cancel);
    let mut open = Cells::NONE;
    for answer in one.placements() {
        if open.contains(answer.cell) || puzzle.givens[answer.cell].is_some() {
            continue;
        }
        let mut allowed = puzzle
            .sukaku
            .as_deref()
            .copied()
            .unwrap_or(Marks::from_fn(|_| puzzle.rules().all_digits()));
        allowed[answer.cell].remove(answer.digit);
        let mut other_way = puzzle.clone();
        other_way.sukaku = Some(Box::new(allowed));
        if let Some(Solutions::One(other) | Solutions::Many(other, _)) =
            solutions_within(&other_way, GUESSES_FOR_A_CELL, effort)
        {
            open |= Cells::ALL.filter(|cell| other[cell] != one[cell]);
        }
    }
    open
}
