//! What an exocet is made of.

use std::ops::ControlFlow;

use crate::grid::{Cells, Digit, House, Houses};
use crate::puzzle::Position;
use crate::technique::fish::each_cover;

/// The three cross lines need a digit three times. If no more than this fit outside the band, one is inside.
const MOST_OUTSIDE: usize = 2;

pub(super) struct Exocet {
    /// The line of the base cells.
    pub line: House,
    pub base: Cells,
    pub targets: Cells,
    /// The lines across the band through the targets, and through the third cell beside the base.
    pub crosses: Houses,
    /// Their cells outside the band.
    pub outside: Cells,
}

impl Exocet {
    /// The cells of the cross lines outside the band that hold `digit` or could hold it.
    pub fn outer_places(&self, position: &Position, digit: Digit) -> Cells {
        self.outside
            .filter(|cell| position.options(cell).contains(digit))
    }

    /// The fewest houses that hold all the outer places of `digit`, if two are enough.
    pub fn cover(&self, position: &Position, digit: Digit) -> Option<Houses> {
        let places = self.outer_places(position, digit);
        (1..=MOST_OUTSIDE).find_map(|most| {
            let stop = &mut ControlFlow::Break;
            each_cover(position, Houses::ALL, places, most, Houses::NONE, stop).break_value()
        })
    }

    /// The nine cells of the cross lines within the band.
    pub fn inside(&self, position: &Position) -> Cells {
        position.cells(self.crosses) - self.outside
    }

    /// The three lines that hold the base and the targets.
    pub fn band(&self, position: &Position) -> Houses {
        position.houses_across(self.inside(position)) & self.line.kind().houses()
    }
}
