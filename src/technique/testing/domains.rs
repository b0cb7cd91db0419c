//! What each cell could still hold, if only a step's basis has to be true.

use crate::grid::{Candidate, Cell, Cells, Digit, Digits, Marks};
use crate::puzzle::Position;

/// Some facts cannot all be true. These cells are where it showed.
pub(super) struct Clash(pub Cells);

#[derive(Clone, Copy)]
pub(super) struct Domains {
    pub options: Marks,
    /// The cells that must hold a digit. Any other may run out of options.
    pub bound: Cells,
    /// The cells whose premises have yet to be looked at again.
    pub changed: Cells,
}

impl Domains {
    pub fn new(position: &Position, named: Cells) -> Self {
        Self {
            options: Marks::from_fn(|cell| position.options(cell)),
            bound: named | position.filled(),
            changed: position.rules().all_cells(),
        }
    }

    /// The digit that a cell is sure to hold.
    pub fn value(&self, cell: Cell) -> Option<Digit> {
        self.options[cell]
            .only()
            .filter(|_| self.bound.contains(cell))
    }

    pub fn spots(&self, cells: Cells, digit: Digit) -> Cells {
        cells.filter(|cell| self.options[cell].contains(digit))
    }

    pub fn digits_in(&self, cells: Cells) -> Digits {
        cells.iter().map(|cell| self.options[cell]).collect()
    }

    /// Makes a cell hold one of `digits`.
    pub fn require(&mut self, cell: Cell, digits: Digits) {
        if !self.bound.contains(cell) {
            self.bound.insert(cell);
            self.changed.insert(cell);
        }
        self.forbid(cell.into(), !digits);
    }

    pub fn forbid(&mut self, cells: Cells, digits: Digits) {
        for cell in cells {
            if self.options[cell].intersects(digits) {
                self.options[cell] -= digits;
                self.changed.insert(cell);
            }
        }
    }

    /// These domains, with each of `cells` holding one of `digits`.
    pub fn with(mut self, cells: impl Into<Cells>, digits: impl Into<Digits>) -> Self {
        let digits = digits.into();
        for cell in cells.into() {
            self.require(cell, digits);
        }
        self
    }

    pub fn without(mut self, candidate: Candidate) -> Self {
        self.forbid(candidate.cell.into(), candidate.digit.into());
        self
    }

    /// Draws what follows from one of `cells` having to hold `digit`.
    pub fn confine(
        &mut self,
        position: &Position,
        cells: Cells,
        digit: Digit,
    ) -> Result<(), Clash> {
        let spots = self.spots(cells, digit);
        if spots.is_empty() {
            return Err(Clash(cells));
        }
        if let Some(spot) = spots.only() {
            self.require(spot, digit.into());
        }
        self.forbid(position.common_peers(spots), digit.into());
        Ok(())
    }
}
