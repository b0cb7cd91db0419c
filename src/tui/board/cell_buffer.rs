//! The few characters of one cell, filled in before it is drawn.

use ratatui::layout::{Position, Size};
use ratatui::style::Style;

/// A character with its style.
pub(super) type Glyph = (char, Style);

/// A column and a row within a cell.
pub(super) type Slot = (u16, u16);

/// One character of a clue, and the places where it may go, the best first. Only a mark can take the best from it.
pub(super) struct ClueGlyph {
    pub glyph: Glyph,
    pub places: Vec<Position>,
    /// The clue cannot be read without it, so it may push a mark aside.
    pub is_essential: bool,
}

pub(super) struct CellBuffer {
    size: Size,
    glyphs: [[Option<Glyph>; 9]; 3],
    /// Slots that are kept for a [`ClueGlyph`]. Only a mark may take one.
    reserved: Vec<Slot>,
}

impl CellBuffer {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            glyphs: Default::default(),
            reserved: Vec::new(),
        }
    }

    pub fn get(&self, (x, y): Slot) -> Option<Glyph> {
        self.glyphs[usize::from(y)][usize::from(x)]
    }

    pub fn set(&mut self, (x, y): Slot, glyph: Glyph) {
        self.glyphs[usize::from(y)][usize::from(x)] = Some(glyph);
    }

    pub fn reserve(&mut self, slot: Slot) {
        self.reserved.push(slot);
    }

    pub fn is_free(&self, (x, y): Slot) -> bool {
        x < self.size.width
            && y < self.size.height
            && self.get((x, y)).is_none()
            && !self.reserved.contains(&(x, y))
    }

    pub fn write(&mut self, (x, y): Slot, text: impl Iterator<Item = char>, style: Style) {
        for (x, symbol) in (x..self.size.width).zip(text) {
            self.set((x, y), (symbol, style));
        }
    }

    /// Puts a glyph in the first of `slots` that is free. False if none is.
    pub fn put_in_first_free(
        &mut self,
        slots: impl IntoIterator<Item = Slot>,
        glyph: Glyph,
    ) -> bool {
        let Some(slot) = slots.into_iter().find(|&slot| self.is_free(slot)) else {
            return false;
        };
        self.set(slot, glyph);
        true
    }

    /// Puts a glyph in one of `slots` or else anywhere, unless the cell has it already.
    pub fn put_anywhere(&mut self, slots: &[Slot], glyph: Glyph) {
        if self.glyphs.as_flattened().contains(&Some(glyph)) {
            return;
        }
        let Size { width, height } = self.size;
        let anywhere = (0..height).flat_map(|y| (0..width).rev().map(move |x| (x, y)));
        self.put_in_first_free(slots.iter().copied().chain(anywhere), glyph);
    }
}

/// The slots to the right and to the left. One that is off the cell is never free.
pub(super) fn beside((x, y): Slot) -> [Slot; 2] {
    [(x + 1, y), (x.wrapping_sub(1), y)]
}
