//! Draws a grid. It knows roles and cues, but no technique.

mod border;
mod cell;
mod contents;
mod floorplan;
mod geometry;
mod keypad;
mod lines;
mod links;
mod marks;
mod numerals;
mod painter;
mod post;
mod ribbons;
mod route;
mod stage;
mod stain;
mod stamps;
mod terrain;
#[cfg(test)]
mod tests;
mod tile;
mod walls;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::theme::Theme;
use crate::grid::Candidate;
use painter::Painter;

pub(crate) use contents::{Board, BoardOptions};
pub(crate) use floorplan::Floorplan;
pub(crate) use geometry::Geometry;
pub(crate) use numerals::raised;
pub(crate) use stage::Stage;

pub(super) fn draw(
    board: &Board,
    geometry: Geometry,
    theme: &Theme,
    options: BoardOptions,
    buffer: &mut Buffer,
) {
    let mut painter = Painter::new(board, geometry, theme, options, buffer);
    painter.grid();
    if let Some(frame) = board.frame {
        painter.links(&frame.links);
    }
    painter.cell_lines();
}

/// The one character that shows a mark.
pub(super) fn place_of(mark: Candidate, geometry: Geometry) -> Rect {
    let cell = geometry.cell(mark.cell);
    let (x, y) = geometry.keypad().mark(mark.digit);
    Rect::new(cell.x + x, cell.y + y, 1, 1)
}

impl Painter<'_> {
    /// All but the links, and the faint lines that give way to them.
    fn grid(&mut self) {
        self.stamps = self.plan_stamps();
        self.lines();
        self.border();
        for cell in self.board.size.cells() {
            self.cell(cell);
        }
        self.stamp();
        self.ribbons();
    }
}
