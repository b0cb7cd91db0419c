//! Anti-knight and anti-king: cells that are a chess move apart hold different digits.

use super::constraint::{Conflict, Constraint};
use crate::grid::{Cell, Cells, Size, Values};
use crate::text::{Noun, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChessMove {
    Knight,
    King,
}

impl ChessMove {
    pub const ALL: [Self; 2] = [Self::Knight, Self::King];

    /// Its rule's name in files.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Knight => "anti-knight",
            Self::King => "anti-king",
        }
    }

    /// "a knight's move apart"
    pub fn distance(self) -> Text {
        tr!("chess-distance", noun = self.noun())
    }

    /// Half of the moves, in rows down and columns right; the rest are their opposites.
    /// A king's other moves stay within a row or a column.
    const fn steps(self) -> &'static [(isize, isize)] {
        match self {
            Self::Knight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::King => &[(1, -1), (1, 1)],
        }
    }
}

impl Constraint for ChessMove {
    fn noun(&self) -> Noun {
        Noun(self.id())
    }

    fn cells(&self) -> Cells {
        Cells::ALL
    }

    /// After a swap, a digit may lie a move away from the same digit elsewhere.
    fn survives_swap(&self, _: Cells) -> bool {
        false
    }

    fn peers(&self, cell: Cell) -> Cells {
        let ends = |&(down, right): &(isize, isize)| {
            [cell.offset(down, right), cell.offset(-down, -right)]
        };
        self.steps().iter().flat_map(ends).flatten().collect()
    }

    fn conflicts(&self, values: &Values, _: Size) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for placed in values.placements() {
            let later = self.peers(placed.cell).after(placed.cell);
            for twin in later.filter(|peer| values[peer] == Some(placed.digit)) {
                conflicts.push(Conflict {
                    cells: Cells::of(placed.cell) | twin,
                    text: tr!(
                        "chess-broken",
                        digit = placed.digit,
                        distance = self.distance()
                    ),
                });
            }
        }
        conflicts
    }
}
