//! One way to read a grid, and the other ways that the picture allows.

use super::evidence::{Evidence, groups};
use crate::grid::{Cell, Cells, Digit, Digits, Marks, PerCell, Values};
use crate::puzzle::{Progress, Puzzle};
use crate::rules::{Cage, Setup};

/// An answer that is less likely than this, beside the chosen one, is not one that the picture supports.
pub(super) const LEAST_ODDS: f32 = 0.001;
/// A killer with fewer uncaged cells than this has probably had a cage overlooked.
const LEAST_UNCAGED: usize = 12;

#[derive(Clone)]
pub(super) struct Guess<'a> {
    pub evidence: &'a Evidence,
    pub values: Values,
    /// The cells where a digit is the player's and not a given.
    pub own: Cells,
    /// One for each of the evidence's edges.
    walls: Vec<bool>,
    /// 0 where a cell has no sum.
    sums: PerCell<u8>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    Digit(Cell, Option<Digit>),
    /// Takes a given for the player's digit, or the other way round.
    Owner(Cell),
    /// Adds or removes the wall on the edge with this index.
    Wall(usize),
    Sum(Cell, u8),
}

/// A change, and how likely the picture makes it beside what the guess says now.
pub(super) type Alternative = (Change, f32);

fn likeliest(probabilities: &[f32]) -> u8 {
    let indices = 0..probabilities.len();
    indices
        .max_by(|&a, &b| probabilities[a].total_cmp(&probabilities[b]))
        .unwrap_or(0) as u8
}

impl<'a> Guess<'a> {
    /// What the picture alone suggests, with every digit as a given.
    pub fn new(evidence: &'a Evidence) -> Self {
        let digit = |cell: Cell| {
            Digit::new(likeliest(
                &evidence.cells[cell].digit[..=evidence.size.side()],
            ))
        };
        let sum = |cell: Cell| {
            evidence
                .sums
                .as_ref()
                .map_or(0, |sums| likeliest(&sums[cell]))
        };
        let mut guess = Self {
            evidence,
            values: Values::from_fn(digit).within(evidence.size.cells()),
            own: Cells::NONE,
            walls: evidence.edges.iter().map(|edge| edge.wall > 0.5).collect(),
            sums: PerCell::from_fn(sum),
        };
        // A sum stands in a corner of its cage. Anywhere else, it is a pencil mark.
        for edge in evidence.edges.iter().filter(|edge| edge.wall < LEAST_ODDS) {
            guess.sums[edge.cells[1]] = 0;
        }
        guess
    }

    pub fn with(mut self, change: Change) -> Self {
        match change {
            Change::Digit(cell, digit) => self.values[cell] = digit,
            Change::Owner(cell) => self.own ^= cell,
            Change::Wall(edge) => self.walls[edge] ^= true,
            Change::Sum(cell, sum) => self.sums[cell] = sum,
        }
        self
    }

    pub fn cells_of(&self, change: Change) -> Cells {
        match change {
            Change::Digit(cell, _) | Change::Owner(cell) | Change::Sum(cell, _) => cell.into(),
            Change::Wall(edge) => self.evidence.edges[edge].cells.into_iter().collect(),
        }
    }

    /// Those with at least these odds, likeliest first.
    pub fn alternatives(&self, least_odds: f32) -> Vec<Alternative> {
        let evidence = self.evidence;
        let has_handwriting = !evidence.handwritten().is_empty();
        let odds = |yes: f32, is_chosen: bool| {
            if is_chosen {
                (1.0 - yes) / yes
            } else {
                yes / (1.0 - yes)
            }
        };
        let others = |probabilities: &[f32], chosen: u8| -> Vec<(u8, f32)> {
            let odds = probabilities
                .iter()
                .map(|it| it / probabilities[usize::from(chosen)]);
            (0..)
                .zip(odds)
                .filter(|&(other, _)| other != chosen)
                .collect()
        };

        let mut all = Vec::new();
        for cell in evidence.size.cells() {
            let (seen, digit) = (&evidence.cells[cell], self.values[cell]);
            let digits = others(
                &seen.digit[..=evidence.size.side()],
                digit.map_or(0, Digit::value),
            );
            all.extend(
                digits
                    .into_iter()
                    .map(|(other, odds)| (Change::Digit(cell, Digit::new(other)), odds)),
            );
            if has_handwriting && digit.is_some() {
                all.push((
                    Change::Owner(cell),
                    odds(seen.handwritten, self.own.contains(cell)),
                ));
            }
            if let Some(sums) = &evidence.sums {
                let sums = others(&sums[cell], self.sums[cell]);
                all.extend(
                    sums.into_iter()
                        .map(|(other, odds)| (Change::Sum(cell, other), odds)),
                );
            }
        }
        if evidence.sums.is_some() {
            let edges = evidence.edges.iter().zip(&self.walls).enumerate();
            all.extend(
                edges.map(|(index, (edge, &is_wall))| {
                    (Change::Wall(index), odds(edge.wall, is_wall))
                }),
            );
        }
        all.retain(|&(_, odds)| odds >= least_odds);
        all.sort_by(|a, b| b.1.total_cmp(&a.1));
        all
    }

    pub fn givens(&self) -> Values {
        self.values.within(!self.own)
    }

    /// The player's digits and notes.
    pub fn progress(&self) -> Progress {
        let size = self.evidence.size;
        let notes = |cell: Cell| {
            let notes = size
                .digits()
                .filter(|digit| self.evidence.cells[cell].notes[digit.index()] > 0.6);
            // A cage's sum can pass for notes.
            let sum: Digits = [self.sums[cell] / 10, self.sums[cell] % 10]
                .into_iter()
                .filter_map(Digit::new)
                .collect();
            if notes.is_subset(sum) {
                Digits::NONE
            } else {
                notes
            }
        };
        Progress {
            placed: self.values.within(self.own),
            notes: Marks::from_fn(notes)
                .within(size.cells() - self.values.filled())
                .non_empty(),
            ..Progress::default()
        }
    }

    /// The areas between the walls, each with the cells in it that have a sum.
    fn areas(&self) -> Vec<(Cells, Cells)> {
        if self.evidence.sums.is_none() {
            return Vec::new();
        }
        let edges = self.evidence.edges.iter().zip(&self.walls);
        let open = edges
            .filter(|(_, is_wall)| !**is_wall)
            .map(|(edge, _)| edge.cells);
        let with_sums = |area: Cells| (area, area.filter(|cell| self.sums[cell] > 0));
        groups(self.evidence.size.cells(), open)
            .into_iter()
            .map(with_sums)
            .collect()
    }

    /// `None` unless the area has one sum, which its cells can make.
    fn cage(&self, (cells, heads): (Cells, Cells)) -> Option<Cage> {
        let (sum, count, side) = (
            self.sums[heads.only()?],
            cells.len(),
            self.evidence.size.side(),
        );
        let least = count * (count + 1) / 2;
        let is_possible =
            count <= side && (least..=least + count * (side - count)).contains(&sum.into());
        is_possible.then_some(Cage {
            sum: Some(sum),
            cells,
        })
    }

    /// The cells of the cages that cannot be right.
    pub fn faulty_cages(&self) -> Cells {
        let areas = self.areas();
        let uncaged: Cells = areas
            .iter()
            .filter(|(_, heads)| heads.is_empty())
            .map(|it| it.0)
            .collect();
        let faulty: Cells = areas
            .iter()
            .filter(|&&area| self.cage(area).is_none())
            .map(|it| it.0)
            .collect();
        if uncaged.len() >= LEAST_UNCAGED {
            faulty - uncaged
        } else {
            faulty
        }
    }

    /// Do the cages add up to the total of the grid, if they cover it?
    pub fn has_right_total(&self) -> bool {
        let (size, areas) = (self.evidence.size, self.areas());
        let total: i32 = self.sums.0.iter().copied().map(i32::from).sum();
        areas.is_empty()
            || areas.iter().any(|(_, heads)| heads.is_empty())
            || total == size.total() * size.side() as i32
    }

    /// The givens and the rules, without any faulty cage.
    pub fn puzzle(&self) -> Puzzle {
        let setup = Setup {
            size: self.evidence.size,
            jigsaw: self.evidence.jigsaw.clone(),
            cages: self
                .areas()
                .into_iter()
                .filter_map(|area| self.cage(area))
                .collect(),
            ..Setup::default()
        };
        let puzzle = Puzzle::classic(self.givens()).with_rules(setup);
        puzzle.expect("the cages and regions were checked")
    }
}
