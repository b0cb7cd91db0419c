//! Which cells have few candidates, and which houses have few spots for a digit. Most patterns start from these.

use super::{Analysis, Derived};
use crate::grid::{Cells, Digit, Digits, Houses, tally};

/// Counting stops here: no pattern needs to tell six from more.
const MANY: usize = 6;

pub(super) struct CandidateCounts {
    /// At index `n`, the cells with more than `n` candidates.
    cells: [Cells; MANY],
    /// For each digit, at index `n`, the houses with more than `n` spots.
    houses: [[Houses; MANY]; 9],
}

impl Derived for CandidateCounts {
    fn derive(analysis: &Analysis) -> Self {
        let position = analysis.position;
        let spots = Digits::ALL.iter().map(|digit| position.spots(digit));
        let mut houses = [[Houses::NONE; MANY]; 9];
        for digit in Digits::ALL {
            let spots = position.spots(digit).iter();
            houses[digit.index()] = tally(spots.map(|cell| position.houses_of(cell)));
        }
        Self {
            cells: tally(spots),
            houses,
        }
    }
}

/// The cells that have exactly two candidates.
pub(super) fn bivalue_cells(analysis: &Analysis) -> Cells {
    analysis.get::<CandidateCounts>().cells_up_to(2)
}

impl CandidateCounts {
    /// The cells with two to `most` candidates, `most` being five or less.
    pub fn cells_up_to(&self, most: usize) -> Cells {
        self.cells[1] - self.cells[most]
    }

    /// The houses with two to `most` spots for `digit`. Above five, `most` sets no limit.
    pub fn houses_up_to(&self, most: usize, digit: Digit) -> Houses {
        let over = &self.houses[digit.index()];
        over[1] - over.get(most).copied().unwrap_or_default()
    }

    /// The houses with two or more spots for `digit`.
    pub fn open_houses(&self, digit: Digit) -> Houses {
        self.houses[digit.index()][1]
    }
}
