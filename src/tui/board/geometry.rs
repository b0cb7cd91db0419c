//! Where a board of one size puts its cells and lines. The *frame* is the line round the whole grid.

use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::Padding;

use super::cell_buffer::Slot;
use super::requirements::Requirements;
use crate::grid::{Candidate, Cell};

/// The width of the longest outside sum, such as "15↘".
const SUM_WIDTH: u16 = 3;

/// How much room there is outside the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Surround {
    /// Outside sums lie on the frame, with one more column for their second digit.
    Tight,
    /// Outside sums have room beyond the frame. Without any, a large ruled board has its labels there.
    Roomy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    /// The top left corner of the frame.
    x: u16,
    y: u16,
    pub requirements: Requirements,
    pub cell_size: Size,
    /// There is a line between all cells, not only between boxes.
    pub is_ruled: bool,
    pub(super) surround: Surround,
}

impl Geometry {
    /// With cells of this size, and lines between boxes only.
    pub(super) fn unruled(plan: Requirements, width: u16, height: u16) -> Self {
        Self {
            x: 0,
            y: 0,
            requirements: plan,
            cell_size: Size::new(width, height),
            is_ruled: false,
            surround: Surround::Tight,
        }
    }

    pub(super) fn ruled(plan: Requirements, width: u16, height: u16) -> Self {
        Self {
            is_ruled: true,
            ..Self::unruled(plan, width, height)
        }
    }

    pub(super) fn roomy(self) -> Self {
        Self {
            surround: Surround::Roomy,
            ..self
        }
    }

    /// The smallest board, which shows digits but no marks. A 4×4 or a 6×6 is small enough to be ruled even so.
    pub fn tiny(plan: Requirements) -> Self {
        match plan.size {
            crate::grid::Size::Nine => Self::unruled(plan, 3 + u16::from(plan.has_cages), 1),
            _ => Self::ruled(plan, 3, 1),
        }
    }

    /// Moved so that the top left corner of everything, labels and sums included, is at `x`, `y`.
    pub fn at(self, x: u16, y: u16) -> Self {
        let Padding { left, top, .. } = self.margin();
        Self {
            x: x + left,
            y: y + top,
            ..self
        }
    }

    pub fn has_marks(self) -> bool {
        self.cell_size.height > 1
    }

    /// Is a part of some clue lost, because there is no character between a cell and the one below it?
    pub fn hides_clues(self) -> bool {
        self.requirements.has_joints && !self.has_marks() && !self.is_ruled
    }

    pub(super) fn side(self) -> usize {
        self.requirements.size.side()
    }

    /// The rows and the columns from one line to the next.
    fn spacing(self) -> (usize, usize) {
        if self.is_ruled {
            (1, 1)
        } else {
            self.requirements.bands()
        }
    }

    /// How far from the frame the `n`th column starts.
    fn column_start(self, n: usize) -> u16 {
        1 + n as u16 * self.cell_size.width + (n / self.spacing().1) as u16
    }

    fn row_start(self, n: usize) -> u16 {
        1 + n as u16 * self.cell_size.height + (n / self.spacing().0) as u16
    }

    /// The column of the line before the grid's `n`th column, from 0 to its side, if it has one.
    pub fn line_x(self, n: usize) -> Option<u16> {
        n.is_multiple_of(self.spacing().1)
            .then(|| self.x + self.column_start(n) - 1)
    }

    pub fn line_y(self, n: usize) -> Option<u16> {
        n.is_multiple_of(self.spacing().0)
            .then(|| self.y + self.row_start(n) - 1)
    }

    /// Is there a line between two neighbors?
    pub(super) fn has_line_between(self, one: Cell, other: Cell) -> bool {
        let later = one.max(other);
        if one.row() == other.row() {
            self.line_x(later.column().number()).is_some()
        } else {
            self.line_y(later.row().number()).is_some()
        }
    }

    pub fn cell(self, cell: Cell) -> Rect {
        let Size { width, height } = self.cell_size;
        Rect::new(
            self.x + self.column_start(cell.column().number()),
            self.y + self.row_start(cell.row().number()),
            width,
            height,
        )
    }

    /// The place of a cell's digit.
    pub fn center(self, cell: Cell) -> Position {
        self.place_in(cell, self.digit_slot())
    }

    /// The place of a center mark.
    pub fn mark(self, Candidate { cell, digit }: Candidate) -> Position {
        self.place_in(cell, self.mark_slot(digit))
    }

    pub(super) fn place_in(self, cell: Cell, (x, y): Slot) -> Position {
        let area = self.cell(cell);
        Position::new(area.x + x, area.y + y)
    }

    /// The character between two cells that touch at an edge or a corner: on their line, or else where no mark goes.
    pub(super) fn joint(self, one: Cell, other: Cell) -> Option<Position> {
        let (down, right) = one.stride_to(other);
        if down.abs().max(right.abs()) != 1 {
            return None;
        }
        let row = one.row().number().max(other.row().number());
        let column = one.column().number().max(other.column().number());
        let later = self.cell(Cell::at(row, column));

        let mut joint = self.center(one);
        if right != 0 {
            joint.x = self.line_x(column).unwrap_or(later.x);
        }
        if down != 0 {
            joint.y = self.line_y(row).or(self.has_marks().then_some(later.y))?;
        }
        Some(joint)
    }

    /// Labels sit in the frame, or outside it on a large ruled board, whose lines carry cage sums.
    pub(super) fn label_margin(self) -> (u16, u16) {
        let is_large = self.is_ruled && self.cell_size.height == 3;
        if is_large && self.surround == Surround::Roomy && !self.requirements.has_sums() {
            (2, 1)
        } else {
            (0, 0)
        }
    }

    /// The room round the frame.
    pub(super) fn margin(self) -> Padding {
        let (columns, rows) = match self.surround {
            Surround::Roomy => (SUM_WIDTH, 1),
            // In a cell of one row, a sum's arrow cannot go above or below it.
            Surround::Tight if !self.has_marks() => (SUM_WIDTH - 1, 0),
            Surround::Tight => (1, 0),
        };
        let sums = self.requirements.sums;
        let (left, top) = self.label_margin();
        Padding {
            left: if sums.left { columns } else { left },
            right: if sums.right { columns } else { 0 },
            top: if sums.top { rows } else { top },
            bottom: if sums.bottom { rows } else { 0 },
        }
    }

    /// The frame and all within it.
    pub fn area(self) -> Rect {
        let height = self.row_start(self.side());
        Rect::new(self.x, self.y, self.column_start(self.side()), height)
    }

    pub fn size(self) -> Size {
        let (margin, area) = (self.margin(), self.area());
        let width = margin.left + area.width + margin.right;
        Size::new(width, margin.top + area.height + margin.bottom)
    }
}
