//! Whether a clue has the form of its kind.

use crate::grid::{Cell, Cells, Size};
use crate::rules::clue::{Clue, ClueKind, ClueShape};

/// No line passes through more cells, counting each time that it does.
const LONGEST_LINE: usize = 82;
/// No line adds up to a number of more digits.
const LARGEST_CIRCLE: usize = 3;

/// What is wrong with it. Fits "the thermo at r2c3 …".
pub(super) fn flaw(clue: &Clue, size: Size) -> Option<String> {
    let form = clue.kind.form();
    if let Some(cell) = (clue.span() - size.cells()).first() {
        return Some(format!("has {cell}, which is off the {size} grid"));
    }
    if clue.cells.len() > LONGEST_LINE {
        return Some(format!("is longer than {LONGEST_LINE} cells"));
    }
    if let Some(cell) = repeated(clue) {
        return Some(format!("passes through {cell} twice"));
    }
    let flaw = match (form, &clue.cells[..]) {
        _ if form.has_sum() && clue.sum.is_none() => "has no sum",
        _ if !form.has_sum() && clue.sum.is_some() => "takes no sum",
        _ if form != ClueShape::Arrow && !clue.circle.is_empty() => "takes no circle",
        (ClueShape::Cell, [_, _, ..]) => "must be one cell",
        (ClueShape::Edge, &[one, other]) if one.neighbors().contains(other) => return None,
        (ClueShape::Edge, _) => "must join two cells that share an edge",
        (ClueShape::Line, [_]) => "needs two cells or more",
        (ClueShape::Arrow, _) if clue.circle.is_empty() => "has no circle",
        (ClueShape::Arrow, _) if clue.circle.len() > LARGEST_CIRCLE => {
            "has a circle of more than three cells"
        }
        (ClueShape::Arrow, []) => "has no line",
        (ClueShape::Ray, _)
            if !is_straight(clue, |down, right| down.abs() == 1 && right.abs() == 1) =>
        {
            "must run along a diagonal"
        }
        (ClueShape::Lane, cells)
            if cells.len() != size.side()
                || !is_straight(clue, |down, right| down.abs() + right.abs() == 1) =>
        {
            "must be a whole row or column, in order"
        }
        _ => return None,
    };
    Some(flaw.to_owned())
}

/// Most lines may cross themselves, or close into a loop.
fn repeated(clue: &Clue) -> Option<Cell> {
    if clue.kind.form() == ClueShape::Line && clue.kind != ClueKind::Thermo {
        return clue
            .steps()
            .find(|[one, other]| one == other)
            .map(|[cell, _]| cell);
    }
    let mut seen = Cells::NONE;
    clue.path().find(|&cell| {
        let is_repeat = seen.contains(cell);
        seen.insert(cell);
        is_repeat
    })
}

/// Are all its steps alike, in rows down and columns right, and such as `allows`?
fn is_straight(clue: &Clue, allows: fn(isize, isize) -> bool) -> bool {
    let mut strides = clue.steps().map(|[from, to]| from.stride_to(to));
    strides
        .next()
        .is_none_or(|first| allows(first.0, first.1) && strides.all(|stride| stride == first))
}
