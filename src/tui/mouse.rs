//! What the mouse points at, and what it does there.

use super::action::Action;
use crate::generate::Track;
use crate::grid::{Candidate, Cell};

/// What the mouse is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hotspot {
    Cell(Cell),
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

/// What the wheel scrolls a screen by. Where the arrows move a cursor, it has to be pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wheel {
    Lines,
    Pages,
}

impl Wheel {
    pub fn up(self) -> Action {
        match self {
            Self::Lines => Action::Up,
            Self::Pages => Action::PageUp,
        }
    }

    pub fn down(self) -> Action {
        match self {
            Self::Lines => Action::Down,
            Self::Pages => Action::PageDown,
        }
    }
}
