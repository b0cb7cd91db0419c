//! What each character of a drawn board holds. This decides where a clue's glyph or a link may go.

use ratatui::layout::{Position, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Across,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occupant {
    Open,
    /// A line of the grid or a cage's wall, which a link may cover.
    Line,
    /// A digit, a mark or a sum, which a link passes under.
    Ink,
    /// A candidate of the hint. A link that passed under it would seem to end there.
    Chip,
    /// An earlier link, straight along an axis or else at a bend.
    Link(Option<Axis>),
}

impl Occupant {
    pub fn is_free(self) -> bool {
        matches!(self, Self::Open | Self::Line)
    }
}

pub(super) struct Occupancy {
    pub area: Rect,
    occupants: Vec<Occupant>,
}

impl Occupancy {
    pub fn new(area: Rect) -> Self {
        Self {
            area,
            occupants: vec![Occupant::Open; area.area() as usize],
        }
    }

    /// The index of a character in reading order. `place` must be within the area.
    pub fn index(&self, place: Position) -> usize {
        usize::from(place.y - self.area.y) * usize::from(self.area.width)
            + usize::from(place.x - self.area.x)
    }

    pub fn at(&self, place: Position) -> Occupant {
        self.occupants[self.index(place)]
    }

    pub fn set(&mut self, place: Position, occupant: Occupant) {
        if self.area.contains(place) {
            let index = self.index(place);
            self.occupants[index] = occupant;
        }
    }
}
