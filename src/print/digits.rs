//! The digits and marks in a grid.

use super::drawing::{Color, Drawing, Point, point};
use super::font::TextStyle;
use super::outline::center;
use super::palette::{BLACK, PLACED};
use crate::grid::{Candidate, Candidates, Cells, Size, Values};
use crate::rules::Rules;

pub(super) const GIVEN: TextStyle = TextStyle::bold(36.0);
const FILLED_IN: TextStyle = TextStyle::regular(36.0);

/// Where a grid's digits and marks go. Marks lie as on a telephone's keypad, and in a killer keep clear of cage sums.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    pub font: TextStyle,
    /// Where a step puts its letter, from the top left corner of the cell.
    pub badge: Point,
    /// From one mark to the next.
    pitch: Point,
    /// From the middle of the cell down to the middle mark.
    mark_drop: f32,
    /// The same for a large digit.
    digit_drop: f32,
    /// The marks of a cell are arranged like the cells of a box of this grid.
    size: Size,
}

impl Spacing {
    pub fn of(rules: &Rules) -> Self {
        let size = rules.size();
        if rules.cages().is_empty() {
            Self {
                font: TextStyle::regular(14.0),
                badge: point(54.5, 5.5),
                pitch: point(17.0, 17.0),
                mark_drop: 0.0,
                digit_drop: 0.0,
                size,
            }
        } else {
            Self {
                font: TextStyle::regular(12.0),
                badge: point(50.5, 9.5),
                pitch: point(14.5, 12.6),
                mark_drop: 5.6,
                digit_drop: 2.5,
                size,
            }
        }
    }

    /// The middle of a mark.
    pub fn position_of(self, mark: Candidate) -> Point {
        let (rows, columns) = self.size.box_shape();
        let from_middle = |place: usize, count: usize| place as f32 - (count - 1) as f32 / 2.0;
        let column = from_middle(mark.digit.index() % columns, columns);
        let row = from_middle(mark.digit.index() / columns, rows);
        center(mark.cell) + point(column * self.pitch.x, row * self.pitch.y + self.mark_drop)
    }

    /// The radius of the disk behind a colored mark: the largest at which neighbors hardly overlap.
    pub fn radius(self) -> f32 {
        (self.pitch.x + self.pitch.y) / 4.0
    }

    pub fn draw_marks(self, drawing: &mut Drawing, marks: Candidates, color: Color) {
        for mark in marks.iter() {
            drawing.center(mark.digit, self.position_of(mark), self.font, color);
        }
    }

    pub fn draw_digit(
        self,
        drawing: &mut Drawing,
        placed: Candidate,
        font: TextStyle,
        color: Color,
    ) {
        let middle = center(placed.cell) + point(0.0, self.digit_drop);
        drawing.center(placed.digit, middle, font, color);
    }

    /// Givens are bold and black. `color` may choose another for any digit.
    pub fn draw_digits(
        self,
        drawing: &mut Drawing,
        values: &Values,
        givens: Cells,
        color: impl Fn(Candidate) -> Option<Color>,
    ) {
        for (cells, font, usual) in [(givens, GIVEN, BLACK), (!givens, FILLED_IN, PLACED)] {
            for placed in values.within(cells).placements() {
                self.draw_digit(drawing, placed, font, color(placed).unwrap_or(usual));
            }
        }
    }
}
