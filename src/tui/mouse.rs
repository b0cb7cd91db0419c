//! What the mouse points at, and what it does there.

use super::action::Action;
use crate::generate::Track;
use crate::grid::{Candidate, Cell, House};

/// Something on the screen that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hotspot {
    Cell(Cell),
    /// The label of a row or a column.
    House(House),
    /// One mark of a cell, on a screen that asks for those.
    Mark(Candidate),
    Item(usize),
    Action(Action),
    /// A tab of the course's map.
    Track(Track),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Click,
    Drag,
}
