//! The candidates that stand under a supposition.

use super::trail::Need;
use crate::grid::{
    Candidate, Candidates, Cell, Cells, Digits, House, Houses, Marks, PerCell, Position,
};

/// Unlike a position, it keeps the candidate of a cell that it fills, so a need with no candidates has failed.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub marks: Marks,
    pub candidates: Candidates,
    pub empty: Cells,
    /// How many candidates have gone.
    pub losses: u32,
    /// For each digit and house, the number of spots.
    spots: [[u8; 27]; 9],
}

/// Stands for the spots of a digit that a house has: so many that they never run low.
const SERVED: u8 = 100;

impl Board {
    pub fn new(position: &Position) -> Self {
        let (marks, candidates) = (
            Marks::from_fn(|cell| position.digits(cell)),
            *position.candidates(),
        );
        let mut spots = [[0; 27]; 9];
        for Candidate { cell, digit } in candidates.iter() {
            for house in houses_of(cell) {
                spots[digit.index()][house.index()] += 1;
            }
        }
        Self {
            marks,
            candidates,
            empty: position.empty(),
            losses: 0,
            spots,
        }
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.marks[candidate.cell].contains(candidate.digit)
    }

    /// Counts a candidate's cell and houses as served. Its rivals are still to be removed.
    pub fn fill(&mut self, Candidate { cell, digit }: Candidate) {
        self.empty.remove(cell);
        for house in houses_of(cell) {
            self.spots[digit.index()][house.index()] = SERVED;
        }
    }

    /// Removes a candidate that stands, and reports each need that is left with one candidate or none.
    #[inline]
    pub fn remove(&mut self, candidate: Candidate, mut scarce: impl FnMut(Need, bool)) {
        let Candidate { cell, digit } = candidate;
        self.losses += 1;
        self.candidates.remove(candidate);
        self.marks[cell].remove(digit);
        if self.marks[cell].rest().is_empty() {
            scarce(Need::Cell(cell), self.marks[cell].is_empty());
        }
        for house in houses_of(cell) {
            let spots = &mut self.spots[digit.index()][house.index()];
            *spots -= 1;
            if *spots < 2 {
                scarce(Need::House(house, digit), *spots == 0);
            }
        }
    }

    /// The number of candidates that could meet a cell's or a house's need.
    pub fn count(&self, need: Need) -> usize {
        match need {
            Need::Cell(cell) => self.marks[cell].len(),
            Need::House(house, digit) => self.spots[digit.index()][house.index()].into(),
            Need::Sum(_) => 0,
        }
    }

    /// Those candidates.
    pub fn ways(&self, need: Need) -> Candidates {
        self.candidates
            & match need {
                Need::Cell(cell) => Candidates::of(cell, Digits::ALL),
                Need::House(house, digit) => Candidates::of(house, digit),
                Need::Sum(_) => Candidates::NONE,
            }
    }

    /// The one candidate left for a need, if its cell is still to be filled.
    #[inline]
    pub fn single(&self, need: Need) -> Option<Candidate> {
        let single = match need {
            Need::Cell(cell) => Candidate::new(cell, self.marks[cell].only()?),
            Need::House(house, digit) if self.count(need) == 1 => {
                Candidate::new((self.candidates[digit] & house).first()?, digit)
            }
            _ => return None,
        };
        self.empty.contains(single.cell).then_some(single)
    }

    /// The needs of every empty cell, then of every house.
    pub fn needs(&self) -> impl Iterator<Item = Need> + use<> {
        let houses = Digits::ALL.iter().flat_map(|digit| {
            Houses::ALL
                .iter()
                .map(move |house| Need::House(house, digit))
        });
        self.empty.iter().map(Need::Cell).chain(houses)
    }
}

/// A cell's box, row and column, from a table.
pub(super) fn houses_of(cell: Cell) -> [House; 3] {
    static HOUSES: PerCell<[House; 3]> = {
        let mut houses = [[House::from_index(0); 3]; 81];
        let mut index = 0;
        while index < 81 {
            let cell = Cell::from_index(index);
            houses[index] = [cell.block(), cell.row(), cell.column()];
            index += 1;
        }
        PerCell(houses)
    };
    HOUSES[cell]
}
