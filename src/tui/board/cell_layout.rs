//! Where each thing goes in a cell. A mark's place depends only on its digit, so that it never moves.
//!
//! ```text
//! three rows     two rows    two rows, with a cage's sum
//! ¹1²2³3⁴         12 34      171234
//! ⁵4 5 6⁶         56789       56789
//! ₇7₈8 9₉
//! ```
//!
//! No center mark takes the first column, which is for walls. In two rows the top center is free too, unless
//! the board has cages, which leaves a dot or a line room on every edge.

use super::cell_buffer::Slot;
use super::geometry::Geometry;
use crate::grid::Digit;

const MARKS_IN_TOP_ROW: u16 = 4;

/// The place of each digit's corner mark: columns from the cell's center, and rows from its top.
const CORNER_MARK_SLOTS: [(i16, u16); 9] = [
    (-3, 0),
    (-1, 0),
    (1, 0),
    (3, 0),
    (-3, 1),
    (3, 1),
    (-3, 2),
    (-1, 2),
    (3, 2),
];

impl Geometry {
    /// Does a cage's sum lie in the cell? A ruled board has it on the line above.
    fn holds_sum(self) -> bool {
        self.requirements.has_cages && !self.is_ruled
    }

    /// The column of a cell's digit.
    pub(super) fn center_column(self) -> u16 {
        self.cell_size.width / 2
    }

    /// In a small cell the top row is for a cage's sum, or for what lies on the edge above.
    pub(super) fn digit_slot(self) -> Slot {
        let y = if self.holds_sum() || (self.requirements.has_joints && !self.is_ruled) {
            self.cell_size.height / 2
        } else {
            (self.cell_size.height - 1) / 2
        };
        (self.center_column(), y)
    }

    /// In a cell of one row, all marks share the digit's place.
    pub(super) fn mark_slot(self, digit: Digit) -> Slot {
        let n = digit.index() as u16;
        let left = self.center_column().saturating_sub(2);
        let side = self.requirements.size.side() as u16;
        match self.cell_size.height {
            1 => self.digit_slot(),
            // A small grid's marks lie as the cells of its boxes do.
            height if side < 9 && self.is_ruled => {
                let across = side / 2;
                (
                    left + 4 / (across - 1) * (n % across),
                    (height - 1) * (n / across),
                )
            }
            3 => (left + 2 * (n % 3), n / 3),
            _ if n >= MARKS_IN_TOP_ROW => (left + n - MARKS_IN_TOP_ROW, 1),
            _ if !self.holds_sum() && left + n < self.center_column() => (left + n, 0),
            _ => (2 + n, 0),
        }
    }

    /// The slot of a corner mark. `None` unless the cell has three rows.
    pub(super) fn corner_slot(self, digit: Digit) -> Option<Slot> {
        let (across, y) = CORNER_MARK_SLOTS[digit.index()];
        (self.cell_size.height == 3)
            .then(|| (self.center_column().saturating_add_signed(across), y))
    }
}
