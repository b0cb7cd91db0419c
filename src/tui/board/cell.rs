//! One cell: its digit or marks, its cage's sum, and the signs that stand in for color.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::background::letters_of;
use super::cell_buffer::{CellBuffer, Glyph, beside};
use super::marking::Marking;
use super::numerals::{self, Font, raised};
use super::occupancy::Occupant;
use super::painter::Painter;
use crate::grid::{Candidate, Cell, Digit, Digits};
use crate::rules::look::Graphic;
use crate::step::Role;
use crate::tui::theme::{Charset, ClueEmphasis, Inks};

/// A cell's digit, as it is to be drawn.
struct DrawnDigit {
    digit: Digit,
    font: Font,
    style: Style,
    sign: Option<Glyph>,
}

impl Painter<'_> {
    pub(super) fn cell(&mut self, cell: Cell) {
        let inks = self.inks(cell);
        let mut contents = self.empty_cell_buffer(cell);
        let sum = self.sum(cell).unwrap_or_default();
        if self.geometry.is_ruled {
            self.sum_on_line(cell, &sum);
        } else if self.geometry.has_marks() {
            contents.write((0, 0), sum.chars(), self.sum_ink(cell, &inks));
        } else {
            // In a cell of one row the sum touches the digit, so it is written as a superscript.
            contents.write((0, 0), sum.chars().map(raised), self.sum_ink(cell, &inks));
        }
        let drawn = self.drawn_digit(cell, &inks);
        match &drawn {
            Some(drawn) => self.write_digit(&mut contents, drawn),
            None => self.marks(&mut contents, cell, &inks),
        }
        self.annotate(&mut contents, cell, &inks);
        let large = Some(self.digit_area()).filter(|area| drawn.is_some() && area.height > 1);
        self.draw(cell, &contents, large.unwrap_or_default());
        self.record_hinted_areas(cell, drawn.as_ref());
    }

    fn empty_cell_buffer(&self, cell: Cell) -> CellBuffer {
        let area = self.geometry.cell(cell);
        let mut contents = CellBuffer::new(area.as_size());
        let wanted = self.clue_glyphs.iter().filter_map(|it| it.places.first());
        for place in wanted.filter(|&&place| area.contains(place)) {
            contents.reserve((place.x - area.x, place.y - area.y));
        }
        contents
    }

    fn inks(&self, cell: Cell) -> Inks {
        if self.board.cursor == Some(cell) {
            self.theme.cursor_inks
        } else if self.idle.contains(cell) {
            self.theme.faded_inks
        } else {
            self.theme.inks
        }
    }

    /// A sum fades only if its whole cage does.
    fn sum_ink(&self, cell: Cell, inks: &Inks) -> Style {
        let is_in_hint = self.cage_of[cell]
            .is_some_and(|cage| !self.board.cages[cage].cells.is_subset(self.idle));
        if is_in_hint && self.idle.contains(cell) {
            self.theme.inks.sum
        } else {
            inks.sum
        }
    }

    /// A ruled board has room for a cage's sum on the line above the cell.
    fn sum_on_line(&mut self, cell: Cell, sum: &str) {
        let place = self.geometry.cell(cell);
        let inks = if self.idle.contains(cell) {
            &self.theme.faded_inks
        } else {
            &self.theme.inks
        };
        let style = self.sum_ink(cell, inks).bg(self.paper[cell]);
        for (x, symbol) in (place.x..).zip(sum.chars()) {
            self.put((x, place.y - 1), (symbol, style), Occupant::Ink);
        }
    }

    /// The cell's digit, or the one that a hint is about to place.
    fn drawn_digit(&self, cell: Cell, inks: &Inks) -> Option<DrawnDigit> {
        let board = self.board;
        let Some(digit) = board.values[cell] else {
            return self.placement(cell);
        };
        let (font, style, sign) = if (board.conflicts | board.wrong).contains(cell) {
            (Font::Heavy, inks.error, Some('!'))
        } else if board.provisional.contains(cell) {
            (Font::Light, inks.provisional, Some('?'))
        } else if self.idle.contains(cell) {
            // A small digit that faded as far as the marks do would be lost among them.
            let style = if self.has_large_digits() {
                inks.given
            } else {
                self.theme.faint.bold()
            };
            (Font::Light, style, None)
        } else if board.is_only_in_painted_house(cell) {
            (Font::Light, inks.mark.bold(), None)
        } else if board.givens.contains(cell) {
            (Font::Heavy, inks.given, None)
        } else {
            (Font::Light, inks.placed, None)
        };
        Some(DrawnDigit {
            digit,
            font,
            style,
            sign: sign.map(|sign| (sign, style)),
        })
    }

    fn placement(&self, cell: Cell) -> Option<DrawnDigit> {
        let is_placed = |&digit: &Digit| self.role_of(cell, digit) == Some(Role::Placed);
        let placed = self.theme.role(Role::Placed);
        Some(DrawnDigit {
            digit: Digits::ALL.iter().find(is_placed)?,
            font: Font::Heavy,
            style: placed.chip,
            sign: placed.sign_glyph(),
        })
    }

    /// The part of a cell that its digit takes.
    fn digit_area(&self) -> Rect {
        let (x, y) = self.geometry.digit_slot();
        if self.has_large_digits() {
            Rect::new(x - 1, 0, numerals::SIDE, numerals::SIDE)
        } else {
            Rect::new(x, y, 1, 1)
        }
    }

    fn write_digit(&self, contents: &mut CellBuffer, drawn: &DrawnDigit) {
        let area = self.digit_area();
        if area.height == 1 {
            contents.set((area.x, area.y), (drawn.digit.to_char(), drawn.style));
        } else {
            let (font, style) = match self.theme.charset {
                Charset::Ascii => (Font::Ascii, drawn.style),
                // Slanted or thickened, the strokes would not meet.
                Charset::Unicode => (drawn.font, drawn.style.not_italic().not_bold()),
            };
            for (y, row) in (0..).zip(font.rows(drawn.digit)) {
                contents.write((area.x, y), row, style);
            }
        }
        if let Some(sign) = drawn.sign {
            let (_, y) = self.geometry.digit_slot();
            contents.put_in_first_free([(area.right(), y)], sign);
        }
        // The digit that a hint places gets a wider background than the candidates that it colors.
        if area.height == 1 && drawn.style.bg.is_some() {
            for slot in beside((area.x, area.y)) {
                contents.put_in_first_free([slot], (' ', drawn.style));
            }
        }
    }

    /// Puts a hint's letter and the cell's signs in the characters that are still free.
    fn annotate(&self, contents: &mut CellBuffer, cell: Cell, inks: &Inks) {
        let Size { width, height } = self.geometry.cell_size;
        if let Some(badge) = self.board.frame.and_then(|frame| frame.badge_of(cell)) {
            contents.put_anywhere(&[(0, 0), (0, 2)], (badge, inks.given));
        }
        // Not in the first column, which is the wall: there a sign would seem to belong to the neighbor.
        let corners = [(width - 1, 0), (width - 1, height - 1), (1, 0)];
        for sign in [self.letters(cell, inks), self.signs(cell, inks)].concat() {
            contents.put_anywhere(&corners, sign);
        }
    }

    /// Records where the hint's candidates were drawn, so that its links can be routed to them.
    fn record_hinted_areas(&mut self, cell: Cell, drawn: Option<&DrawnDigit>) {
        for digit in self.hinted.in_cell(cell) {
            let (x, y) = self.geometry.mark_slot(digit);
            let within = match drawn {
                None => Rect::new(x, y, 1, 1),
                Some(drawn) if drawn.digit == digit => self.digit_area(),
                Some(_) => continue,
            };
            let corner = self.geometry.place_in(cell, (within.x, within.y));
            let spot = Rect::from((corner, within.as_size()));
            for character in spot.positions() {
                self.occupancy.set(character, Occupant::Chip);
            }
            self.hinted_areas.push((Candidate::new(cell, digit), spot));
        }
    }

    /// The symbol of an odd or even cell, and the letters of the regions that need one.
    fn letters(&self, cell: Cell, inks: &Inks) -> Vec<Glyph> {
        let is_here = |it: &&Marking| it.look.graphic.is_in_cell() && it.cells.contains(&cell);
        let here = self.markings.iter().filter(is_here);
        let mut letters: Vec<Glyph> = here.map(|it| self.glyph_of(it)).collect();
        for letter in letters_of(self.board, cell) {
            letters.push((letter, inks.provisional));
        }
        if self.board.cursor == Some(cell) {
            for (_, style) in &mut letters {
                *style = inks.mark;
            }
        }
        letters
    }

    /// Signs that repeat what the cell's background says, for a player who cannot see its color.
    fn signs(&self, cell: Cell, inks: &Inks) -> Vec<Glyph> {
        let Self { board, theme, .. } = self;
        let mut signs = Vec::new();

        if let Some(frame) = board.frame {
            let roles = [frame.role_of_cell(cell), frame.second_role_of(cell)];
            for role in roles.into_iter().flatten() {
                signs.extend(theme.role(role).sign_glyph());
            }
        }
        if let Some(paint) = board.paint(cell, None) {
            signs.extend(theme.paint(paint).sign_glyph());
        }
        if board.is_lit(cell) {
            signs.extend(theme.highlight.sign_glyph());
        }

        let is_background_hidden = theme.is_plain || board.cursor == Some(cell);
        if board.selection.contains(cell) && is_background_hidden {
            // In a puzzle with dots or lines, a dot would be taken for a clue.
            let sign = if self.geometry.requirements.has_joints {
                '◆'
            } else {
                '●'
            };
            signs.push((sign, inks.given));
        }
        for &(letter, sum) in &board.hidden_cages {
            if sum.span().contains(cell) && board.values[cell].is_none() {
                signs.push((letter, inks.provisional));
            }
        }
        if board.conflicts.contains(cell) && board.values[cell].is_none() {
            signs.push(('!', inks.error));
        }
        signs
    }

    /// The background of one column of a cell. A second role takes the right half, and a role or paint shows at both sides of the cursor.
    fn background(&self, cell: Cell, x: u16) -> Style {
        let Self { board, theme, .. } = self;
        let width = self.geometry.cell_size.width;
        if board.cursor == Some(cell) {
            let is_side = x == 0 || x == width - 1;
            let role = board.frame.and_then(|frame| frame.role_of_cell(cell));
            let paint = board.paint(cell, None).map(|paint| theme.paint(paint).ink);
            return match role.map(|role| theme.role(role).ink).or(paint) {
                Some(color) if is_side && !theme.is_plain => theme.cursor.bg(color),
                _ => theme.cursor,
            };
        }
        match board.frame.and_then(|frame| frame.second_role_of(cell)) {
            Some(role) if x >= width / 2 => Style::new().bg(theme.role(role).paper),
            _ => Style::new().bg(self.paper[cell]),
        }
    }

    fn draw(&mut self, cell: Cell, contents: &CellBuffer, large: Rect) {
        let place = self.geometry.cell(cell);
        let walls = self.walls(cell);
        let blank = self.blank(cell);
        for x in 0..place.width {
            let background = self.background(cell, x);
            for y in 0..place.height {
                let is_bottom = y == place.height - 1;
                let ((symbol, mut style), occupant) =
                    match (contents.get((x, y)), walls.at(x, is_bottom)) {
                        (Some(glyph), _) => (glyph, Occupant::Ink),
                        (None, Some(wall)) => (wall, Occupant::Line),
                        (None, None) => (blank, Occupant::Open),
                    };
                // An underline has the color of its text, and would pass for a stroke of a large digit.
                if walls.is_underlined && is_bottom && !large.contains((x, y).into()) {
                    style = style.underlined();
                }
                let character = Position::new(place.x + x, place.y + y);
                if style.bg.is_some() {
                    self.chips.insert(character);
                }
                self.put(character, (symbol, background.patch(style)), occupant);
            }
        }
    }

    /// What fills a cell's free characters. Without color, that shades an extra region.
    fn blank(&self, cell: Cell) -> Glyph {
        let theme = self.theme;
        let is_here = |it: &&Marking| {
            matches!(it.look.graphic, Graphic::Shade | Graphic::Twins) && it.cells.contains(&cell)
        };
        match self
            .markings
            .iter()
            .find(is_here)
            .filter(|_| theme.is_plain)
        {
            Some(shading) => theme.clue_glyph(shading.look, ClueEmphasis::Faint),
            None => (' ', theme.wall),
        }
    }
}
