//! The parts of a death blossom: its stem, and a petal for each case.

use crate::grid::{Cell, Cells, Digit, Digits, House};
use crate::puzzle::Position;
use crate::technique::chain::Node;

pub(in crate::technique) const RATING: u8 = 76;
/// Stems of several cells are harder to see.
pub(super) const WIDE_RATING: u8 = 78;

#[derive(Clone, Copy)]
pub(super) enum Stem {
    /// The candidates of a cell.
    Cell(Cell),
    /// The spots of a digit in a house.
    House(House, Digit),
    /// Three digits of cells that have only two to spare.
    Als(Cells, Digits),
}

impl Stem {
    pub fn cases(self, position: &Position) -> Vec<Node> {
        let each = |cells: Cells, digits: Digits| {
            let node = |digit| Node::within(position, cells, digit);
            digits.iter().map(node).collect()
        };
        match self {
            Self::Cell(cell) => each(cell.into(), position.digits(cell)),
            Self::House(house, digit) => position
                .among(house, digit)
                .iter()
                .map(Node::from)
                .collect(),
            Self::Als(cells, digits) => each(cells, digits),
        }
    }

    pub fn cells(self, position: &Position) -> Cells {
        match self {
            Self::Cell(cell) => cell.into(),
            Self::House(house, _) => position.cells(house),
            Self::Als(cells, _) => cells,
        }
    }

    pub fn size(self) -> usize {
        match self {
            Self::Als(cells, _) => cells.len(),
            Self::Cell(_) | Self::House(..) => 1,
        }
    }
}

pub(super) struct Blossom {
    pub stem: Stem,
    /// The digit that is removed.
    pub digit: Digit,
    /// Each case with the set that it takes a digit from. A case that is not listed rules out the victims directly.
    pub petals: Vec<(Node, Cells)>,
}

impl Blossom {
    pub fn petal_cells(&self) -> Cells {
        self.petals.iter().map(|&(_, set)| set).collect()
    }

    /// The set that `case` takes a digit from. `None` if the case rules out the victims directly.
    pub fn petal_of(&self, case: Node) -> Option<Cells> {
        let (_, set) = self.petals.iter().find(|&&(cause, _)| cause == case)?;
        Some(*set)
    }
}
