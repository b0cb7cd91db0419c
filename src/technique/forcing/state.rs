//! The candidates that are left under a supposition.

use super::trail::Need;
use crate::grid::{Candidate, Candidates, Cell, Cells, Digits, House, Houses, Marks};
use crate::puzzle::Position;
use crate::rules::Rules;

/// Unlike a position, it keeps the candidate of a cell that it fills, so a need with no candidates has failed.
#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    pub marks: Marks,
    pub candidates: Candidates,
    pub empty: Cells,
    /// How many candidates have gone.
    pub losses: u32,
    /// For each digit and house, the number of spots.
    spots: [[u8; House::COUNT]; 9],
}

/// The count of spots once a house holds the digit. It is so high that removals never bring it down to one.
const PLACED: u8 = 100;

impl State {
    pub fn new(position: &Position) -> Self {
        let candidates = *position.candidates();
        let mut spots = [[0; House::COUNT]; 9];
        for Candidate { cell, digit } in candidates.iter() {
            each_house(position.rules(), cell, |house| {
                spots[digit.index()][house.index()] += 1
            });
        }
        Self {
            marks: Marks::from_fn(|cell| position.digits(cell)),
            candidates,
            empty: position.empty(),
            losses: 0,
            spots,
        }
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.marks[candidate.cell].contains(candidate.digit)
    }

    /// Marks the needs of a candidate's cell and houses as met. Its rivals are still to be removed.
    pub fn fill(&mut self, rules: &Rules, Candidate { cell, digit }: Candidate) {
        self.empty.remove(cell);
        each_house(rules, cell, |house| {
            self.spots[digit.index()][house.index()] = PLACED
        });
    }

    /// Removes a candidate that stands, and reports each need that is left with one candidate or none, with that count.
    #[inline]
    pub fn remove(
        &mut self,
        rules: &Rules,
        candidate: Candidate,
        mut on_few_left: impl FnMut(Need, u8),
    ) {
        let Candidate { cell, digit } = candidate;
        self.losses += 1;
        self.candidates.remove(candidate);
        self.marks[cell].remove(digit);
        let left = self.marks[cell];
        // None or one is left, which this tells without counting bits.
        if left.rest().is_empty() {
            on_few_left(Need::Cell(cell), u8::from(!left.is_empty()));
        }
        each_house(rules, cell, |house| {
            let spots = &mut self.spots[digit.index()][house.index()];
            *spots -= 1;
            if *spots < 2 {
                on_few_left(Need::House(house, digit), *spots);
            }
        });
    }

    /// The number of candidates that could meet a cell's or a house's need.
    pub fn count(&self, need: Need) -> usize {
        match need {
            Need::Cell(cell) => self.marks[cell].len(),
            Need::House(house, digit) => self.spots[digit.index()][house.index()].into(),
            Need::Constraint(_) => 0,
        }
    }

    /// Those candidates.
    pub fn ways(&self, rules: &Rules, need: Need) -> Candidates {
        let scope = match need {
            Need::Cell(cell) => Candidates::of(cell, Digits::ALL),
            Need::House(house, digit) => Candidates::of(rules.cells(house), digit),
            Need::Constraint(_) => Candidates::NONE,
        };
        self.candidates & scope
    }

    /// The one candidate left for a need, if its cell is still to be filled.
    #[inline]
    pub fn single(&self, rules: &Rules, need: Need) -> Option<Candidate> {
        let single = match need {
            Need::Cell(cell) => Candidate::new(cell, self.marks[cell].only()?),
            Need::House(house, digit) if self.count(need) == 1 => {
                let spots = self.candidates[digit] & rules.cells(house);
                Candidate::new(spots.first()?, digit)
            }
            _ => return None,
        };
        self.empty.contains(single.cell).then_some(single)
    }

    /// The needs of every empty cell, then of every house.
    pub fn needs(&self, rules: &Rules) -> impl Iterator<Item = Need> + use<> {
        let houses = rules.houses();
        let of_digit = move |digit| houses.iter().map(move |house| Need::House(house, digit));
        let of_cells = self.empty.iter().map(Need::Cell);
        of_cells.chain(rules.all_digits().iter().flat_map(of_digit))
    }
}

/// Visits a cell's houses, its box first, since a single there is the easiest to follow.
#[inline(always)]
fn each_house(rules: &Rules, cell: Cell, mut visit: impl FnMut(House)) {
    for house in [rules.box_of(cell), cell.row(), cell.column()] {
        visit(house);
    }
    for house in rules.houses_of(cell) & Houses::ADDED {
        visit(house);
    }
}
