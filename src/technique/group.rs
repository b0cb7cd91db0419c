//! Houses and cages alike: the reasons why cells see each other.

use std::fmt;

use crate::grid::{Cage, Cells, House, Houses, Position};

/// Cells whose digits all differ.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Group {
    House(House),
    Cage(Cage),
}

impl Group {
    /// Every house, then every cage.
    pub fn all(position: &Position) -> impl Iterator<Item = Self> {
        Houses::ALL
            .iter()
            .map(Self::House)
            .chain(position.cages().iter().copied().map(Self::Cage))
    }

    /// The groups that hold every one of `cells`.
    pub fn holding(position: &Position, cells: Cells) -> impl Iterator<Item = Self> {
        Self::all(position).filter(move |group| cells.is_subset(group.cells()))
    }

    /// Names a group through which `cells` see each other, as in "row 3".
    pub fn shared_by(position: &Position, cells: Cells) -> String {
        Self::holding(position, cells).next().map_or_else(
            || "sight of each other".to_owned(),
            |group| group.to_string(),
        )
    }

    pub fn cells(self) -> Cells {
        match self {
            Self::House(house) => house.cells(),
            Self::Cage(cage) => cage.cells,
        }
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::House(house) => house.fmt(f),
            Self::Cage(cage) => cage.fmt(f),
        }
    }
}
