//! The walls of cages and regions on a board with no characters between cells: a bar at a cell's left, and an
//! underline at its bottom.

use ratatui::style::Modifier;

use super::cell_buffer::Glyph;
use super::painter::Painter;
use crate::grid::{Cell, Cells};
use crate::step::Frame;
use crate::tui::theme::Charset;

const LEFT: (isize, isize) = (0, -1);
const BELOW: (isize, isize) = (1, 0);

/// What separates a cell from a neighbor.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wall {
    /// Between cages.
    Thin,
    /// Between the regions of a jigsaw.
    Thick,
}

/// The walls that one cell draws.
pub(super) struct Walls {
    /// For the first column, which marks leave free.
    upright: Option<Glyph>,
    /// For the free characters of the bottom row, where an underline is not enough.
    floor: Option<Glyph>,
    pub is_underlined: bool,
}

impl Walls {
    pub fn at(&self, x: u16, is_bottom: bool) -> Option<Glyph> {
        let upright = self.upright.filter(|_| x == 0);
        upright.or(self.floor.filter(|_| is_bottom))
    }
}

impl Painter<'_> {
    pub(super) fn walls(&self, cell: Cell) -> Walls {
        let strong = self.theme.region_wall();
        let (thick, floor) = match self.theme.charset {
            Charset::Unicode => ('▎', '▁'),
            Charset::Ascii => ('#', '_'),
        };

        let upright = self.wall(cell, LEFT).map(|wall| match wall {
            Wall::Thin => ('▏', self.theme.wall),
            Wall::Thick => (thick, strong),
        });
        let below = self.wall(cell, BELOW);
        Walls {
            upright,
            floor: (below == Some(Wall::Thick)).then_some((floor, strong)),
            is_underlined: below.is_some(),
        }
    }

    /// Without tints, faint lines between cells would look like the walls of cages and regions. A hint hides the tints.
    pub(super) fn has_cell_lines(&self) -> bool {
        let plan = self.geometry.requirements;
        let has_walls = plan.is_jigsaw || plan.has_cages;
        let has_tints = !self.theme.is_plain && !self.board.frame.is_some_and(Frame::has_picture);
        self.geometry.has_marks() && (has_tints || !has_walls)
    }

    /// Draws the faint lines between cells, in the characters that are still blank.
    pub(super) fn cell_lines(&mut self) {
        if !self.has_cell_lines() {
            return;
        }
        let cursor = Cells::from_iter(self.board.cursor);
        for cell in self.board.size.cells() - cursor {
            let area = self.geometry.cell(cell);
            let has_upright = self.adjoining(cell, LEFT).is_some();
            let has_floor = self.adjoining(cell, BELOW).is_some();
            for place in area.positions() {
                let Some(character) = self.buffer.cell_mut(place) else {
                    continue;
                };
                let is_wall = character.modifier.contains(Modifier::UNDERLINED);
                if character.symbol() != " " || is_wall || self.chips.contains(&place) {
                    continue;
                }
                character.set_style(self.theme.cell_line);
                if has_upright && place.x == area.x {
                    character.set_char('▏');
                }
                if has_floor && place.y + 1 == area.bottom() {
                    character.modifier |= Modifier::UNDERLINED;
                }
            }
        }
    }

    /// The neighbor that way, unless a line of the grid runs between the two.
    fn adjoining(&self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        cell.offset(down, right).filter(|&neighbor| {
            self.board.size.cells().contains(neighbor)
                && !self.geometry.has_line_between(cell, neighbor)
        })
    }

    fn wall(&self, cell: Cell, way: (isize, isize)) -> Option<Wall> {
        let neighbor = self.adjoining(cell, way)?;
        if self.region_of[cell] != self.region_of[neighbor] {
            Some(Wall::Thick)
        } else {
            (self.cage_of[cell] != self.cage_of[neighbor]).then_some(Wall::Thin)
        }
    }
}
