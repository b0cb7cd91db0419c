//! How a clue's cells are arranged on the grid, and the check that a clue is arranged as its kind requires.

use super::Clue;
use crate::grid::{Cell, Cells, Digits, Size};
use crate::text::{Text, ToText};

/// The most cells on a line, counting a cell each time that the line enters it.
const LONGEST_LINE: usize = 82;
/// The most cells in an arrow's circle. No line adds up to a number of more digits.
const LARGEST_CIRCLE: usize = 3;

/// The shape decides how a clue is entered in the editor, and which fields it has in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClueShape {
    /// Any cells, in no order.
    Area,
    Cell,
    /// Two cells that share an edge.
    Edge,
    /// The same, with a number.
    NumberedEdge,
    /// The four cells round a corner, with one to four digits.
    Corner,
    /// Pairs of cells: each cell is followed by its twin.
    Twins,
    /// Cells in order. A loop ends on its first cell.
    Line,
    /// A circle, and the line that leaves it.
    Arrow,
    /// A sum outside the grid, and the diagonal that it points along.
    Ray,
    /// A sum outside the grid, and its row or column.
    Lane,
}

impl ClueShape {
    pub const fn is_outside(self) -> bool {
        matches!(self, Self::Ray | Self::Lane)
    }

    pub const fn is_edge(self) -> bool {
        matches!(self, Self::Edge | Self::NumberedEdge)
    }

    pub const fn has_number(self) -> bool {
        self.is_outside() || matches!(self, Self::NumberedEdge)
    }
}

/// Each message completes "the thermo at r2c3 …".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShapeError {
    OffGrid(Cell, Size),
    TooLong,
    Revisits(Cell),
    MissingSum,
    MissingNumber,
    UnwantedDigits,
    NotACorner,
    DigitCount,
    DigitTooLarge(Size),
    MissingTwin,
    UnwantedSum,
    MissingCircle,
    UnwantedCircle,
    CircleTooLarge,
    MissingLine,
    NotOneCell,
    NotAnEdge,
    TooShort,
    NotDiagonal,
    NotRowOrColumn,
}

impl ShapeError {
    /// What is wrong with `clue`, as a clause.
    pub fn about(&self, clue: impl ToText) -> Text {
        match self {
            Self::OffGrid(cell, size) => tr!("shape-off-grid", clue, cell, size),
            Self::TooLong => tr!("shape-too-long", clue, most = LONGEST_LINE),
            Self::Revisits(cell) => tr!("shape-revisits", clue, cell),
            Self::MissingSum => tr!("shape-missing-sum", clue),
            Self::MissingNumber => tr!("shape-missing-number", clue),
            Self::UnwantedDigits => tr!("shape-unwanted-digits", clue),
            Self::NotACorner => tr!("shape-not-a-corner", clue),
            Self::DigitCount => tr!("shape-digit-count", clue),
            Self::DigitTooLarge(size) => tr!("shape-digit-too-large", clue, size),
            Self::MissingTwin => tr!("shape-missing-twin", clue),
            Self::UnwantedSum => tr!("shape-unwanted-sum", clue),
            Self::MissingCircle => tr!("shape-missing-circle", clue),
            Self::UnwantedCircle => tr!("shape-unwanted-circle", clue),
            Self::CircleTooLarge => tr!("shape-circle-too-large", clue),
            Self::MissingLine => tr!("shape-missing-line", clue),
            Self::NotOneCell => tr!("shape-not-one-cell", clue),
            Self::NotAnEdge => tr!("shape-not-an-edge", clue),
            Self::TooShort => tr!("shape-too-short", clue),
            Self::NotDiagonal => tr!("shape-not-diagonal", clue),
            Self::NotRowOrColumn => tr!("shape-not-row-or-column", clue),
        }
    }
}

pub(super) fn check(clue: &Clue, size: Size) -> Result<(), ShapeError> {
    use ShapeError::*;

    if let Some(cell) = (clue.span() - size.cells()).first() {
        return Err(OffGrid(cell, size));
    }
    if clue.cells.len() > LONGEST_LINE {
        return Err(TooLong);
    }
    if let Some(cell) = revisited(clue) {
        return Err(Revisits(cell));
    }
    let shape = clue.kind.shape();
    let is_diagonal = is_straight(clue, |down, right| down.abs() == 1 && right.abs() == 1);
    let is_lane = is_straight(clue, |down, right| down.abs() + right.abs() == 1);
    Err(match (shape, &clue.cells[..]) {
        (ClueShape::NumberedEdge, _) if clue.number.is_none() => MissingNumber,
        _ if shape.has_number() && clue.number.is_none() => MissingSum,
        _ if !shape.has_number() && clue.number.is_some() => UnwantedSum,
        _ if shape != ClueShape::Corner && !clue.digits.is_empty() => UnwantedDigits,
        (ClueShape::Corner, _) if !is_square(clue.span()) => NotACorner,
        (ClueShape::Corner, _) if !(1..=4).contains(&clue.digits.len()) => DigitCount,
        (ClueShape::Corner, _)
            if !Digits::from_iter(clue.digits.clone()).is_subset(size.digits()) =>
        {
            DigitTooLarge(size)
        }
        (ClueShape::Twins, cells) if cells.len() % 2 != 0 => MissingTwin,
        _ if shape != ClueShape::Arrow && !clue.circle.is_empty() => UnwantedCircle,
        (ClueShape::Cell, [_, _, ..]) => NotOneCell,
        (_, &[one, other]) if shape.is_edge() && one.neighbors().contains(other) => return Ok(()),
        _ if shape.is_edge() => NotAnEdge,
        (ClueShape::Line, [_]) => TooShort,
        (ClueShape::Arrow, _) if clue.circle.is_empty() => MissingCircle,
        (ClueShape::Arrow, _) if clue.circle.len() > LARGEST_CIRCLE => CircleTooLarge,
        (ClueShape::Arrow, []) => MissingLine,
        (ClueShape::Ray, _) if !is_diagonal => NotDiagonal,
        (ClueShape::Lane, cells) if cells.len() != size.side() || !is_lane => NotRowOrColumn,
        _ => return Ok(()),
    })
}

fn is_square(cells: Cells) -> bool {
    cells.len() == 4 && cells.lines().len() == 4 && cells.is_connected()
}

/// A cell that the clue lists twice and must not. Even a line that may cross itself cannot stay in one cell.
fn revisited(clue: &Clue) -> Option<Cell> {
    if clue.kind.shape() == ClueShape::Line && clue.kind.rule().meaning.may_revisit {
        let [cell, _] = clue.steps().find(|[one, other]| one == other)?;
        return Some(cell);
    }
    if clue.kind.shape() == ClueShape::Twins {
        let [cell, _] = clue.twins().find(|[one, other]| one == other)?;
        return Some(cell);
    }
    let mut seen = Cells::NONE;
    clue.path().find(|&cell| {
        let is_repeat = seen.contains(cell);
        seen.insert(cell);
        is_repeat
    })
}

/// Do all the clue's steps go the same way? `allows` is asked about that way, in rows down and columns right.
fn is_straight(clue: &Clue, allows: fn(isize, isize) -> bool) -> bool {
    let mut strides = clue.steps().map(|[from, to]| from.stride_to(to));
    strides
        .next()
        .is_none_or(|first| allows(first.0, first.1) && strides.all(|stride| stride == first))
}
