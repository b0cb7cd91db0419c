//! [`Painter`]: the state of a board while it is being drawn, which all the layers share.

use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::background;
use super::cell_buffer::{ClueGlyph, Glyph};
use super::geometry::Geometry;
use super::marking::Marking;
use super::numerals;
use super::occupancy::{Occupancy, Occupant};
use crate::drawing::Board;
use crate::grid::{Candidate, Candidates, Cell, Cells, PerCell};
use crate::step::Frame;
use crate::tui::theme::Theme;

pub(super) struct Painter<'a> {
    pub board: &'a Board<'a>,
    pub markings: &'a [Marking],
    pub geometry: Geometry,
    pub theme: &'a Theme,
    pub buffer: &'a mut Buffer,
    /// The index of each cell's box or region.
    pub region_of: PerCell<usize>,
    /// The index of each cell's cage.
    pub cage_of: PerCell<Option<usize>>,
    pub paper: PerCell<Color>,
    /// The cells that play no part in the hint being shown.
    pub idle: Cells,
    /// The candidates that the hint marks or links.
    pub hinted: Candidates,
    pub occupancy: Occupancy,
    /// Where each candidate of the hint has been drawn.
    pub hinted_areas: Vec<(Candidate, Rect)>,
    /// The single characters of clues. They are planned before the cells are drawn, and drawn after them.
    pub clue_glyphs: Vec<ClueGlyph>,
    /// The characters with a background of their own, which no tint changes.
    pub chips: HashSet<Position>,
}

impl<'a> Painter<'a> {
    pub fn new(
        board: &'a Board<'a>,
        markings: &'a [Marking],
        geometry: Geometry,
        theme: &'a Theme,
        buffer: &'a mut Buffer,
    ) -> Self {
        let cages = || board.cages.iter();
        let cage_of = PerCell::from_fn(|cell| cages().position(|cage| cage.cells.contains(cell)));
        let tints = background::tints(board, markings, theme);
        let paper =
            PerCell::from_fn(|cell| background::paper(board, markings, cell, tints[cell], theme));

        Self {
            board,
            markings,
            geometry,
            theme,
            buffer,
            region_of: PerCell::from_fn(|cell| board.region_of(cell)),
            cage_of,
            paper,
            idle: board.idle(),
            hinted: board.frame.map(Frame::marked).unwrap_or_default(),
            occupancy: Occupancy::new(geometry.area()),
            hinted_areas: Vec::new(),
            clue_glyphs: Vec::new(),
            chips: HashSet::new(),
        }
    }

    pub fn put(&mut self, place: impl Into<Position>, (symbol, style): Glyph, occupant: Occupant) {
        let place = place.into();
        self.occupancy.set(place, occupant);
        if let Some(character) = self.buffer.cell_mut(place) {
            character.set_char(symbol).set_style(style);
        }
    }

    /// Are digits several rows tall? If not, marks are drawn as superscripts and subscripts, to tell them from digits.
    pub fn has_large_digits(&self) -> bool {
        self.theme.has_large_digits && self.geometry.cell_size.height >= numerals::SIDE
    }

    pub fn is_free(&self, place: Position) -> bool {
        self.occupancy.area.contains(place) && self.occupancy.at(place).is_free()
    }

    /// Draws a part of a clue, unless that would hide something. On the cursor it takes the cursor's ink.
    pub fn put_if_free(&mut self, place: Position, (symbol, mut style): Glyph, occupant: Occupant) {
        if let Some(cursor) = self.board.cursor
            && self.geometry.cell(cursor).contains(place)
            && style.bg.is_none()
        {
            style.fg = self.theme.cursor.fg;
        }
        if self.is_free(place) {
            self.put(place, (symbol, style), occupant);
        }
    }

    pub fn share_cage(&self, one: Option<Cell>, other: Option<Cell>) -> bool {
        let (Some(one), Some(other)) = (one, other) else {
            return false;
        };
        self.cage_of[one].is_some() && self.cage_of[one] == self.cage_of[other]
    }

    /// The cage sum to show in a cell, if any. A cage in several pieces shows it in each, so that they can be matched.
    pub fn sum(&self, cell: Cell) -> Option<String> {
        const LARGEST_THAT_FITS: u8 = 99;

        let cage = self.board.cages[self.cage_of[cell]?];
        let piece = cage.cells.connected_to(cell);
        if piece.first() != Some(cell) {
            return None;
        }
        match cage.sum {
            Some(sum) => Some(sum.min(LARGEST_THAT_FITS).to_string()),
            None if piece != cage.cells || self.board.leaves_room_for_cages => Some("·".into()),
            None => None,
        }
    }
}
