//! The marks of an empty cell: the player's center and corner marks, and a hint's candidates.

use ratatui::style::Style;

use super::cell_buffer::{CellBuffer, Glyph, beside};
use super::numerals::{lowered, raised};
use super::painter::Painter;
use crate::grid::{Candidate, Cell, Digit, Digits};
use crate::step::Role;
use crate::tui::theme::{Charset, Inks};

/// How a mark stands out from the others.
#[derive(Clone, Copy)]
struct Emphasis {
    chip: Style,
    sign: Option<Glyph>,
}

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
            let stands_out = |&digit: &Digit| self.emphasis(cell, digit).is_some();
            centers = Digits::from_iter(centers.iter().find(stands_out));
            self.center_marks(contents, cell, centers, inks);
        }

        // A dot says that the cell is empty: where no lines show the cell, and beside a lone mark of a digit's size.
        let slot = self.cell_layout.digit();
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

    fn role_of(&self, cell: Cell, digit: Digit) -> Option<Role> {
        let frame = self.board.frame?;
        frame.role_of_candidate(Candidate::new(cell, digit))
    }

    fn emphasis(&self, cell: Cell, digit: Digit) -> Option<Emphasis> {
        let Self { board, theme, .. } = self;
        let style = match (self.role_of(cell, digit), board.paint(cell, Some(digit))) {
            (Some(role), _) => theme.role(role),
            (None, Some(paint)) => theme.paint(paint),
            _ if board.highlight.contains(digit) => {
                return Some(Emphasis {
                    chip: theme.highlight.chip,
                    sign: None,
                });
            }
            _ => return None,
        };
        Some(Emphasis {
            chip: style.chip,
            sign: style.sign_glyph(),
        })
    }

    fn center_marks(&self, contents: &mut CellBuffer, cell: Cell, digits: Digits, inks: &Inks) {
        for digit in digits {
            let style = self
                .emphasis(cell, digit)
                .map_or(inks.mark, |emphasis| emphasis.chip);
            let slot @ (_, row) = self.cell_layout.mark(digit);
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
            let Some(sign) = self
                .emphasis(cell, digit)
                .and_then(|emphasis| emphasis.sign)
            else {
                continue;
            };
            // A sign that is not beside its mark is unclear, so it goes elsewhere only if there is no color.
            if !contents.put_in_first_free(beside(self.cell_layout.mark(digit)), sign)
                && self.theme.is_plain
            {
                contents.put_anywhere(&[], sign);
            }
        }
    }

    /// Each goes in its corner slot or, if that is taken, where its center mark would go.
    fn corner_marks(&self, contents: &mut CellBuffer, cell: Cell, digits: Digits, inks: &Inks) {
        for digit in digits {
            let style = self
                .emphasis(cell, digit)
                .map_or(inks.corner, |emphasis| emphasis.chip);
            let own = self.cell_layout.mark(digit);
            // In ASCII a corner mark is full size, and beside its center mark it would read as a repeat.
            let is_doubled = self.theme.charset == Charset::Ascii && !contents.is_free(own);
            let rim = self
                .cell_layout
                .corner(digit)
                .filter(|&slot| contents.is_free(slot) && !is_doubled);
            let slot = rim.unwrap_or(own);
            let (_, row) = slot;
            // Corner marks sit away from the cell's middle, which tells them from small center marks.
            let is_raised = row + 1 < self.cell_layout.size.height;
            let small = if is_raised { raised } else { lowered };
            let glyph = (small(digit.to_char()), style);
            contents.set(slot, glyph);
        }
    }
}
