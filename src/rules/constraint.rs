//! [`Constraint`]: what every rule beyond rows, columns and boxes tells the rest of the program.

use super::sum::Sum;
use super::unit::Unit;
use crate::grid::{Cell, Cells, Size, Values};
use crate::text::{Noun, Text};

/// A rule that filled cells break.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Conflict {
    pub cells: Cells,
    /// Such as "two 5s in row 1".
    pub text: Text,
}

/// The validator, the solver and the techniques know a rule only through these answers.
///
/// Two of the answers remove candidates: a cell differs from its `peers`, and the `sum` holds. A rule that says
/// more has a [`Propagator`](super::Propagator) as well.
pub(super) trait Constraint {
    /// What two cells share, or how far apart they lie: "cage", "knight's move".
    fn noun(&self) -> Noun;

    /// The cells that it touches.
    fn cells(&self) -> Cells;

    /// Would it still hold if the digits of `cells` changed places, and each unit kept the digits that it had?
    ///
    /// Uniqueness techniques rest on this answer, so it must be no wherever that is in doubt.
    fn survives_swap(&self, cells: Cells) -> bool;

    /// Its cells, if no digit may repeat among them.
    fn unit(&self) -> Option<Unit> {
        None
    }

    /// The cells that it keeps from holding the same digit as `cell`.
    fn peers(&self, cell: Cell) -> Cells {
        match self.unit() {
            Some(unit) if unit.cells.contains(cell) => unit.cells - cell,
            _ => Cells::NONE,
        }
    }

    fn sum(&self, _size: Size) -> Option<Sum> {
        None
    }

    /// How filled cells break it, apart from repeats in its unit.
    fn conflicts(&self, _values: &Values, _size: Size) -> Vec<Conflict> {
        Vec::new()
    }
}
