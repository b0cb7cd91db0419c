//! The colors that a player can paint with.

use crate::grid::Digit;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Paint(u8);

impl Paint {
    pub const COUNT: usize = 4;

    /// From 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The next paint in the cycle, which goes from no paint through each color and back to none.
    pub fn after(paint: Option<Self>) -> Option<Self> {
        let next = paint.map_or(0, |paint| paint.0 + 1);
        (usize::from(next) < Self::COUNT).then_some(Self(next))
    }

    /// Files count the paints from 1.
    pub(super) fn number(self) -> Digit {
        Digit::from_index(self.index())
    }

    pub(super) fn from_number(number: Digit) -> Option<Self> {
        (number.index() < Self::COUNT).then_some(Self(number.index() as u8))
    }
}
