//! Draws a grid in terminal characters. It knows the roles that a hint gives to cells and candidates, but no technique.
//!
//! A [`Board`] says what to show. Its [`Requirements`] and the window's size choose a [`Geometry`], which says where
//! each cell and line goes. A `Painter` then draws it in layers: grid lines, labels, cells, clues, and a hint's links.
//! Each layer's methods are in a file of their own. An `Occupancy` records what every character holds, so that a later
//! layer never covers a digit or a mark.

mod background;
mod border;
mod cell;
mod cell_buffer;
mod cell_layout;
mod clue_glyphs;
mod clue_lines;
mod geometry;
mod layout;
mod lines;
mod links;
mod marking;
mod marks;
mod numerals;
mod occupancy;
mod painter;
mod requirements;
mod route;
#[cfg(test)]
mod tests;
mod tint;
mod walls;

use ratatui::buffer::Buffer;

use super::theme::Theme;
use crate::drawing::Board;
use marking::{Marking, all_cages};
use painter::Painter;

pub(crate) use geometry::Geometry;
pub(crate) use layout::BoardLayout;
pub(crate) use numerals::raised;
pub(crate) use requirements::Requirements;

pub(super) fn draw(board: &Board, geometry: Geometry, theme: &Theme, buffer: &mut Buffer) {
    let (cages, markings) = (all_cages(board), Marking::all(board));
    let board = &Board {
        cages: &cages,
        ..board.clone()
    };
    let mut painter = Painter::new(board, &markings, geometry, theme, buffer);
    painter.grid();
    if let Some(frame) = board.frame {
        painter.links(&frame.links);
    }
    painter.cell_lines();
}

impl Painter<'_> {
    /// Draws everything except the links, and the faint lines between cells, which come last so that links get the room.
    fn grid(&mut self) {
        self.clue_glyphs = self.plan_clue_glyphs();
        self.lines();
        self.border();
        for cell in self.board.size.cells() {
            self.cell(cell);
        }
        self.draw_labels();
        self.draw_clue_glyphs();
        self.clue_lines();
    }
}
