//! Chooses where to guess by *impact*: how much of the search each candidate has left over when it was tried.
//!
//! One of a cell's candidates is true, and so is one of a digit's spots in a house. The guess is made in the cell or
//! house whose candidates together leave the least. Lines often leave every cell many candidates, while a 1 or a 9
//! settles much, and this finds that out.

use std::array;

use super::backtrack::Guesser;
use super::candidate_array::CandidateArray;
use crate::grid::{Candidate, Cell, Cells, Digit, PerCell};
use crate::rules::Rules;
use crate::solve::simd::{Engine, LANES, Lanes, Task};

/// The size of a search goes with this power of its number of candidates.
const GROWTH: i32 = 8;
/// The share of the search that a candidate is taken to leave before it is tried.
const UNTRIED: f32 = 0.5;
/// Even a guess that fails at once costs this share.
const OVERHEAD: f32 = 0.02;
/// An average is of about this many latest tries.
const MEMORY: u8 = 10;
/// The score of a whole search. Nine scores must add up within a lane.
const SCALE: f32 = 3000.0;
const LARGEST_IN_LANE: u16 = i16::MAX as u16;

/// Rows, columns and boxes.
const HOUSES: usize = 27;

pub(super) struct Impacts {
    engine: Engine,
    /// For each candidate, the average share of the search that it has left, and of how many tries that is.
    shares: PerCell<[(f32, u8); 9]>,
    /// The same shares as whole numbers, with a lane for each digit.
    scores: PerCell<[u16; LANES]>,
    houses: [Cells; HOUSES],
    /// The indices of each cell's row, column and box.
    houses_of: PerCell<[u8; 3]>,
}

fn score(share: f32) -> u16 {
    ((share + OVERHEAD) * SCALE) as u16
}

impl Impacts {
    pub fn new(rules: &Rules, engine: Engine) -> Self {
        let mut impacts = Self {
            engine,
            shares: PerCell([[(UNTRIED, 1); 9]; 81]),
            scores: PerCell([array::from_fn(|lane| if lane < 9 { score(UNTRIED) } else { 0 }); 81]),
            houses: [Cells::NONE; HOUSES],
            houses_of: PerCell::default(),
        };
        for (n, house) in (rules.lines() | rules.boxes()).iter().enumerate() {
            impacts.houses[n] = rules.cells(house);
            for cell in rules.cells(house) {
                impacts.houses_of[cell][n / rules.size().side()] = n as u8;
            }
        }
        impacts
    }

    fn lowest(&self, candidates: impl Iterator<Item = Candidate>) -> Option<Candidate> {
        candidates.min_by_key(|it| self.scores[it.cell][it.digit.index()])
    }
}

impl Guesser for Impacts {
    fn next(&self, marks: &CandidateArray) -> Option<Candidate> {
        self.engine.run(Choose(self, marks))
    }

    fn learn(
        &mut self,
        guess: Candidate,
        before: &CandidateArray,
        after: Result<&CandidateArray, Cells>,
    ) {
        let size = |marks: &CandidateArray| (marks.spare_candidates() + 1) as f32;
        // Repeated products give the same result on every machine, which `powi` need not.
        let power = |ratio: f32| (0..GROWTH).map(|_| ratio).product();
        let left = after.map_or(0.0, |after| power(size(after) / size(before)));
        let (share, tries) = &mut self.shares[guess.cell][guess.digit.index()];
        *tries = MEMORY.min(*tries + 1);
        *share += (left - *share) / f32::from(*tries);
        self.scores[guess.cell][guess.digit.index()] = score(*share);
    }
}

struct Choose<'a>(&'a Impacts, &'a CandidateArray);

impl Task for Choose<'_> {
    type Output = Option<Candidate>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let Self(impacts, marks) = self;
        let open = marks.open();
        let bit_of_lane =
            L::from_array(array::from_fn(|lane| if lane < 9 { 1 << lane } else { 0 }));

        // Each house has the total of each digit's spots.
        let mut totals = [L::all(0); HOUSES];
        let mut best_cell = (u16::MAX, open.first()?);
        for cell in open {
            let absent = bit_of_lane.without(L::all(marks.digits(cell).bits()));
            let scores = L::from_array(impacts.scores[cell]).unless(absent);
            for house in impacts.houses_of[cell].map(usize::from) {
                totals[house] = totals[house] + scores;
            }
            let total = scores.to_array()[..9].iter().sum();
            best_cell =
                std::hint::select_unpredictable(total < best_cell.0, (total, cell), best_cell);
        }

        // Lanes have a maximum but no minimum, so the totals are inverted. A placed digit has the total 0.
        let mut inverted = L::all(0);
        for total in totals {
            let is_placed = L::all(1).unless(total);
            inverted = inverted.max((L::all(LARGEST_IN_LANE) - total).unless(is_placed));
        }
        let inverted = inverted.to_array();
        let lane = (0..9).max_by_key(|&lane| inverted[lane])?;
        let (least, digit) = (LARGEST_IN_LANE - inverted[lane], Digit::from_index(lane));

        let (least_of_cells, cell) = best_cell;
        if least_of_cells <= least {
            return impacts.lowest(
                marks
                    .digits(cell)
                    .iter()
                    .map(|digit| Candidate::new(cell, digit)),
            );
        }
        let house = (0..HOUSES).find(|&house| totals[house].to_array()[lane] == least)?;
        let has_digit = |cell: Cell| marks.digits(cell).contains(digit);
        let spots = (impacts.houses[house] & open).filter(has_digit);
        impacts.lowest(spots.iter().map(|cell| Candidate::new(cell, digit)))
    }
}
