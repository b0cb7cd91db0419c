//! [`Figure`]: the whole drawing of a board, and the order of its layers.

use super::board::Board;
use super::digits::{self, Spacing};
use super::font::TextStyle;
use super::outline::CELL;
use super::palette::Palette;
use super::shapes::{Drawing, Point, point};
use super::{grid, hint, outside, setter};
use crate::grid::Candidate;

/// Room for the outer half of the grid's border.
const BORDER_MARGIN: f32 = 2.0;
/// Room for the names of the rows at the left, and of the columns at the top.
const LABEL_MARGIN: Point = point(23.0, 16.0);
const LABEL_FONT: TextStyle = TextStyle::regular(14.0);

#[derive(Clone, PartialEq)]
pub(crate) struct Figure {
    /// Its origin and size are those of the grid. Outside sums and labels lie beyond that, in the margins.
    pub grid: Drawing,
    /// The margins at the left and the top.
    pub before: Point,
    /// The margins at the right and the bottom.
    after: Point,
    spacing: Spacing,
}

impl Figure {
    pub fn new(board: &Board, palette: &Palette) -> Self {
        let side = board.size.side() as f32 * CELL;
        let spacing = Spacing::of(board);
        let mut drawing = Drawing::new(point(side, side));
        grid::draw(&mut drawing, board, palette);
        outside::draw(&mut drawing, board, palette);
        // A hint's lines run under all digits and marks, so that they hide none.
        hint::draw_lines(&mut drawing, board, palette);
        grid::draw_sums(&mut drawing, board, palette);
        digits::draw(&mut drawing, board, palette);

        let (sums, drawn) = (outside::margins(board), setter::margins(board));
        let border = point(BORDER_MARGIN, BORDER_MARGIN);
        let [before, after] = [0, 1].map(|side| sums[side].max(drawn[side]) + border);
        Self {
            grid: drawing,
            before,
            after,
            spacing,
        }
    }

    /// With the names of the rows and columns, as hints use them.
    pub fn labeled(mut self, palette: &Palette) -> Self {
        let aside = (self.before + LABEL_MARGIN * 0.55) * -1.0;
        let color = palette.mark.over(palette.paper, 80);
        for n in 1..=(self.grid.size.x / CELL) as usize {
            let along = (n as f32 - 0.5) * CELL;
            for (letter, middle) in [('r', point(aside.x, along)), ('c', point(along, aside.y))] {
                let name = format!("{letter}{n}");
                self.grid.center(name, middle, LABEL_FONT, color);
            }
        }
        self.before = self.before + LABEL_MARGIN;
        self
    }

    /// With its margins.
    pub fn size(&self) -> Point {
        self.before + self.grid.size + self.after
    }

    /// The middle of a center mark.
    pub fn position_of(&self, mark: Candidate) -> Point {
        self.spacing.position_of(mark)
    }

    /// A drawing that includes the margins.
    pub fn into_drawing(self) -> Drawing {
        let mut whole = Drawing::new(self.size());
        whole.inset(self.grid, self.before, 1.0);
        whole
    }
}
