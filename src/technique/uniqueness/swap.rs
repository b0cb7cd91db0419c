//! Whether two digits could change places and leave every rule as it was.

use crate::grid::{Cell, Cells};
use crate::puzzle::Position;
use crate::text::{self, Text};

/// Could two digits that fill `cells` be swapped? Each unit must have both of them there, or neither.
pub(super) fn can_swap(position: &Position, cells: Cells) -> bool {
    let keeps_digits = |shared: Cells| shared.is_empty() || shared.pair().is_some();
    let mut units = position.rules().units().iter();
    units.all(|unit| keeps_digits(unit.cells & cells)) && position.rules().survives_swap(cells)
}

/// Where the other neighbor of `corner` may lie. Exactly one shares its box, which keeps a rectangle to two boxes.
pub(super) fn third_corners(position: &Position, corner: Cell, neighbor: Cell) -> Cells {
    let block = position.cells(position.box_of(corner));
    if block.contains(neighbor) {
        !block
    } else {
        block
    }
}

/// What a swap has to keep intact: "row, column and box".
pub(super) fn units_named(position: &Position) -> Text {
    text::and(position.rules().unit_nouns())
}
