//! What stands round the grid: the row and column labels, outside sums, and the setter's texts.

use ratatui::layout::Position;
use ratatui::style::Style;

use super::clue_glyphs::pointing;
use super::geometry::Surround;
use super::marking::Marking;
use super::occupancy::Occupant;
use super::painter::Painter;
use crate::grid::{Cell, Digit, House};
use crate::rules::OutsidePosition;
use crate::rules::look::{Graphic, OutsideMark};
use crate::tui::page::clip;

impl Painter<'_> {
    pub(super) fn border(&mut self) {
        for marking in self.markings {
            if let Some(position) = marking.outside {
                self.outside_sum(marking, position);
            }
        }
        self.labels();
    }

    /// Labels make way for sums: a column's goes below the grid if it can, and a row's to its cells' other row.
    fn labels(&mut self) {
        let frame = self.geometry.area();
        let (left, top) = self.geometry.label_margin();
        let sums = self.geometry.requirements.sums;
        let has_cage_sums_on_top =
            self.geometry.is_ruled && self.geometry.requirements.has_cages && top == 0;
        let is_below = (sums.top || has_cage_sums_on_top) && !sums.bottom;
        let label_y = if is_below {
            frame.bottom() - 1
        } else {
            frame.y - top
        };
        let label_x = frame.x - left;
        let label_row = if sums.left && self.geometry.has_marks() {
            u16::from(self.geometry.digit_slot().1 == 0)
        } else {
            self.geometry.digit_slot().1
        };

        for n in 0..self.geometry.side() {
            let cell = Cell::at(n, n);
            let place = self.geometry.cell(cell);
            let x = place.x + self.geometry.center_column();
            let y = place.y + label_row;
            for (place, line) in [((x, label_y), cell.column()), ((label_x, y), cell.row())] {
                let glyph = (Digit::from_index(n).to_char(), self.label_style(line));
                if !self.is_beside_sum(place.into()) {
                    self.put(place, glyph, Occupant::Ink);
                }
            }
        }
    }

    /// Is an outside sum at or next to this place? A label there would read as one more digit of the sum.
    fn is_beside_sum(&self, Position { x, y }: Position) -> bool {
        (x.saturating_sub(1)..=x + 1).any(|x| self.chips.contains(&Position::new(x, y)))
    }

    fn label_style(&self, line: House) -> Style {
        match self.board.cursor {
            Some(cursor) if cursor.lines().contains(line) => self.theme.accent,
            _ => self.theme.faint,
        }
    }

    fn outside_sum(&mut self, marking: &Marking, position: OutsidePosition) {
        let (symbol, style) = self.glyph_of(marking);
        let room = self.room_at(position);
        let beyond = self.geometry.side() as isize;
        let is_at_side = (0..beyond).contains(&position.row);
        // A text too long for the margin goes on in the cell's other row.
        let label = Vec::from_iter(marking.label.chars());
        if is_at_side && self.geometry.has_marks() && label.len() > room {
            let (first, rest) = label.split_at(room);
            let top = self.geometry.cell(Cell::at(position.row as usize, 0)).top();
            self.write_outside(position, top, &String::from_iter(first), style);
            return self.write_outside(
                position,
                top + 1,
                &clip(&String::from_iter(rest), room),
                style,
            );
        }
        let mut sum = if marking.label.is_empty() {
            "?".to_owned()
        } else {
            clip(&marking.label, room)
        };
        if marking.look.graphic == Graphic::Outside(OutsideMark::Ring) && sum.len() < room {
            sum.insert(0, symbol);
        }
        let arrow = match marking.look.graphic {
            Graphic::Outside(OutsideMark::Arrow) => {
                pointing("↖ ↗   ↙ ↘", position.stride).to_string()
            }
            _ => String::new(),
        };
        let (down, right) = position.stride;
        let y = self.row_of(position);

        // A narrow margin has room only for the sum's two digits, so the arrow takes the cell's other row.
        let mut rows = Vec::new();
        let margin = self.geometry.margin();
        if is_at_side && !arrow.is_empty() && margin.left.max(margin.right) == 1 {
            rows.extend([(y, arrow), (y.saturating_add_signed(-down as i16), sum)]);
        } else if right < 0 {
            rows.push((y, arrow + &sum));
        } else {
            rows.push((y, sum + &arrow));
        }
        for (y, text) in rows {
            self.write_outside(position, y, &text, style);
        }
    }

    fn write_outside(&mut self, position: OutsidePosition, y: u16, text: &str, style: Style) {
        let start = self.start_of(position, text.chars().count() as u16);
        for (x, symbol) in (start..).zip(text.chars()) {
            self.put((x, y), (symbol, style), Occupant::Ink);
            self.chips.insert(Position::new(x, y));
        }
    }

    /// How many characters fit in a place beside the grid.
    fn room_at(&self, position: OutsidePosition) -> usize {
        let margin = self.geometry.margin();
        let on_frame = u16::from(self.geometry.surround == Surround::Tight);
        usize::from(match usize::try_from(position.column) {
            Ok(column) if column < self.geometry.side() => self.geometry.cell_size.width - 1,
            _ => margin.left.max(margin.right) + on_frame,
        })
    }

    /// The screen row of a sum or its arrow. A slanted one goes in the row nearest the corner that it points at.
    fn row_of(&self, position: OutsidePosition) -> u16 {
        let frame = self.geometry.area();
        let margin = self.geometry.margin();
        match usize::try_from(position.row) {
            Err(_) => frame.top() - margin.top,
            Ok(row) if row == self.geometry.side() => frame.bottom() - 1 + margin.bottom,
            Ok(row) => {
                let cell = Cell::at(row, 0);
                match position.stride.0.signum() {
                    0 => self.geometry.center(cell).y,
                    1 => self.geometry.cell(cell).bottom() - 1,
                    _ => self.geometry.cell(cell).top(),
                }
            }
        }
    }

    /// The screen column where a sum's text of this width starts.
    fn start_of(&self, position: OutsidePosition, width: u16) -> u16 {
        let frame = self.geometry.area();
        let margin = self.geometry.margin();
        let on_frame = u16::from(self.geometry.surround == Surround::Tight);
        match usize::try_from(position.column) {
            Err(_) => (frame.left() + on_frame)
                .saturating_sub(width)
                .max(frame.left() - margin.left),
            Ok(column) if column == self.geometry.side() => {
                (frame.right() - on_frame).min((frame.right() + margin.right).saturating_sub(width))
            }
            Ok(column) => {
                let cell = Cell::at(0, column);
                match position.stride.1.signum() {
                    0 => self.geometry.center(cell).x - width / 2,
                    1 => self.geometry.cell(cell).right().saturating_sub(width),
                    _ => self.geometry.cell(cell).left(),
                }
            }
        }
    }
}
