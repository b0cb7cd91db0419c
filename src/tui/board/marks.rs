//! The marks of an empty cell: the player's center and corner marks, and a hint's candidates.

use ratatui::style::Style;

use super::cell_buffer::{CellBuffer, Slot, beside};
use super::numerals::{lowered, raised};
use super::painter::Painter;
use crate::grid::{Candidate, Cell, Digit, Digits};
use crate::step::Role;
use crate::tui::theme::{Charset, Inks, RoleStyle};

impl Painter<'_> {
    pub(super) fn marks(&self, contents: &mut CellBuffer, cell: Cell, inks: &Inks) {
        // A hint's candidate shows even where the player has no mark.
        let hinted = self.hinted.in_cell(cell);
        let corners = self.board.corners[cell] - hinted;
        let mut centers = self.board.marks[cell] | hinted;
        if self.geometry.has_marks() {
            self.center_marks(contents, cell, centers, inks);
            self.corner_marks(contents, cell, corners, inks);
        } else {
            // One row has room for one mark, and only one that stands out is worth it.
            let stands_out = |&digit: &Digit| self.chip(cell, digit).is_some();
            centers = Digits::from_iter(centers.iter().find(stands_out));
            self.center_marks(contents, cell, centers, inks);
        }

        // A dot says that the cell is empty: where no lines show the cell, and beside a lone mark of a digit's size.
        let slot = self.geometry.digit_slot();
        let dot = ('·', inks.mark);
        let is_outlined = if self.geometry.is_ruled {
            self.cage_of[cell].is_none()
        } else {
            self.has_cell_lines()
        };
        let is_full_size = self.theme.charset == Charset::Ascii && !self.has_large_digits();
        if centers.is_empty() && !is_outlined {
            contents.put_in_first_free([slot], dot);
        } else if (centers | corners).len() == 1 && is_full_size {
            contents.put_in_first_free([slot].into_iter().chain(beside(slot)), dot);
        }
    }

    pub(super) fn role_of(&self, cell: Cell, digit: Digit) -> Option<Role> {
        let frame = self.board.frame?;
        frame.role_of_candidate(Candidate::new(cell, digit))
    }

    /// The style of a mark that has a role in the hint, or that the player has painted.
    fn role_style(&self, cell: Cell, digit: Digit) -> Option<&RoleStyle> {
        match self.role_of(cell, digit) {
            Some(role) => Some(self.theme.role(role)),
            None => Some(self.theme.paint(self.board.paint(cell, Some(digit))?)),
        }
    }

    /// The text style of a mark that stands out from the others.
    fn chip(&self, cell: Cell, digit: Digit) -> Option<Style> {
        let is_lit = self.board.highlight.contains(digit);
        let highlight = is_lit.then_some(&self.theme.highlight);
        Some(self.role_style(cell, digit).or(highlight)?.chip)
    }

    fn center_marks(&self, contents: &mut CellBuffer, cell: Cell, digits: Digits, inks: &Inks) {
        for digit in digits {
            let style = self.chip(cell, digit).unwrap_or(inks.mark);
            let slot @ (_, row) = self.geometry.mark_slot(digit);
            // Small digits sit toward the cell's middle. A hint's candidates keep their full size, to be easy to read.
            let is_hinted = self.role_of(cell, digit).is_some() && self.geometry.has_marks();
            let symbol = match row {
                _ if is_hinted || self.has_large_digits() => digit.to_char(),
                0 => lowered(digit.to_char()),
                _ => raised(digit.to_char()),
            };
            contents.set(slot, (symbol, style));
        }
        for digit in digits {
            let Some(sign) = self.role_style(cell, digit).and_then(RoleStyle::sign_glyph) else {
                continue;
            };
            // A sign that is not beside its mark is unclear, so it goes elsewhere only if there is no color.
            if !contents.put_in_first_free(beside(self.geometry.mark_slot(digit)), sign)
                && self.theme.is_plain
            {
                contents.put_anywhere(&[], sign);
            }
        }
    }

    /// Each goes in its corner slot or, if that is taken, where its center mark would go.
    fn corner_marks(&self, contents: &mut CellBuffer, cell: Cell, digits: Digits, inks: &Inks) {
        for digit in digits {
            let style = self.chip(cell, digit).unwrap_or(inks.corner);
            let own = self.geometry.mark_slot(digit);
            // In ASCII a corner mark is full size, and beside its center mark it would read as a repeat.
            let is_doubled = self.theme.charset == Charset::Ascii && !contents.is_free(own);
            let is_open = |&slot: &Slot| contents.is_free(slot) && !is_doubled;
            let rim = self.geometry.corner_slot(digit).filter(is_open);
            let slot @ (_, row) = rim.unwrap_or(own);
            // Corner marks sit away from the cell's middle, which tells them from small center marks.
            let is_raised = row + 1 < self.geometry.cell_size.height;
            let small = if is_raised { raised } else { lowered };
            let glyph = (small(digit.to_char()), style);
            contents.set(slot, glyph);
        }
    }
}
