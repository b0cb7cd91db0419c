//! What a tridagon is made of, and what it removes.

use crate::grid::{Candidates, Cells, Digits, Houses};
use crate::puzzle::Position;

/// How many of the twelve cells may have other candidates.
pub(super) const MOST_GUARDIANS: usize = 3;

pub(super) struct Tridagon {
    pub digits: Digits,
    pub cells: Cells,
    /// The cells that have other candidates too.
    pub guardians: Cells,
}

impl Tridagon {
    pub fn extras(&self, position: &Position) -> Digits {
        position.digits_in(self.guardians) - self.digits
    }

    pub fn could_remove(&self, position: &Position) -> bool {
        self.guardians.len() <= 1
            || (self.guardians.len() <= MOST_GUARDIANS && self.extras(position).len() == 1)
    }

    pub fn blocks(&self, position: &Position) -> Houses {
        position.houses_across(self.cells) & Houses::BOXES
    }

    pub fn rising(&self, position: &Position) -> Houses {
        self.blocks(position)
            .filter(|block| rises(self.cells & position.cells(block)))
    }

    pub fn victims(&self, position: &Position) -> Candidates {
        match self.guardians.len() {
            1 => position.among(self.guardians, self.digits),
            _ => position.among(position.common_peers(self.guardians), self.extras(position)),
        }
    }
}

/// Going down the diagonal, does each cell lie one column to the left, wrapping around the box?
fn rises(diagonal: Cells) -> bool {
    let columns = Vec::from_iter(diagonal.iter().map(|cell| cell.column().number()));
    matches!(columns[..], [top, middle, _] if (middle + 1) % 3 == top % 3)
}
