//! One cell: its digit or marks, its cage's sum, and the signs that stand in for color.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::cell_buffer::{CellBuffer, Glyph, beside};
use super::numerals::{self, Font, raised};
use super::occupancy::Occupant;
use super::painter::Painter;
use crate::grid::{Candidate, Cell, Digit, Digits};
use crate::rules::{Clue, ClueKind, ClueShape};
use crate::step::Role;
use crate::tui::theme::{Charset, ClueEmphasis, Inks};

/// A cell's digit, as it is to be drawn.
struct Figure {
    digit: Digit,
    font: Font,
    style: Style,
    sign: Option<Glyph>,
}

impl Painter<'_> {
    pub(super) fn cell(&mut self, cell: Cell) {
        let inks = self.inks(cell);
        let mut tile = self.empty_tile(cell);
        let sum = self.sum(cell).unwrap_or_default();
        if self.geometry.is_ruled {
            self.sum_on_line(cell, &sum);
        } else if self.geometry.has_marks() {
            tile.write((0, 0), sum.chars(), self.sum_ink(cell, &inks));
        } else {
            // In one row the sum touches the digit, and at full size would run into it.
            tile.write((0, 0), sum.chars().map(raised), self.sum_ink(cell, &inks));
        }
        let figure = self.figure(cell, &inks);
        match &figure {
            Some(figure) => self.write_figure(&mut tile, figure),
            None => self.marks(&mut tile, cell, &inks),
        }
        self.annotate(&mut tile, cell, &inks);
        let large = Some(self.figure_area()).filter(|area| figure.is_some() && area.height > 1);
        self.draw(cell, &tile, large.unwrap_or_default());
        self.note_spots(cell, figure.as_ref());
    }

    fn empty_tile(&self, cell: Cell) -> CellBuffer {
        let area = self.geometry.cell(cell);
        let mut tile = CellBuffer::new(area.as_size());
        let wanted = self.stamps.iter().filter_map(|stamp| stamp.places.first());
        for place in wanted.filter(|&&place| area.contains(place)) {
            tile.reserve((place.x - area.x, place.y - area.y));
        }
        tile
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
        let is_at_work = self.cage_of[cell]
            .is_some_and(|cage| !self.board.cages[cage].cells.is_subset(self.idle));
        if is_at_work && self.idle.contains(cell) {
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
    fn figure(&self, cell: Cell, inks: &Inks) -> Option<Figure> {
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
        } else if self.is_bystander(cell) {
            (Font::Light, inks.mark.bold(), None)
        } else if board.givens.contains(cell) {
            (Font::Heavy, inks.given, None)
        } else {
            (Font::Light, inks.placed, None)
        };
        Some(Figure {
            digit,
            font,
            style,
            sign: sign.map(|sign| (sign, style)),
        })
    }

    /// Is the cell painted only for lying in a house, in a frame that is about candidates?
    fn is_bystander(&self, cell: Cell) -> bool {
        let Some(frame) = self.board.frame else {
            return false;
        };
        let is_about_candidates =
            frame.is_spotlit && self.board.cages.is_empty() && frame.marks_premises();
        let is_filled = |cell| self.board.values[cell].is_some();
        let mut layers = frame.cells.iter().map(|&(cells, _)| cells);
        is_about_candidates
            && !layers.any(|cells| cells.contains(cell) && cells.iter().all(is_filled))
    }

    fn placement(&self, cell: Cell) -> Option<Figure> {
        let frame = self.board.frame?;
        let is_placed = |&digit: &Digit| {
            frame.role_of_candidate(Candidate::new(cell, digit)) == Some(Role::Placed)
        };
        let look = self.theme.role(Role::Placed);
        Some(Figure {
            digit: Digits::ALL.iter().find(is_placed)?,
            font: Font::Heavy,
            style: look.chip,
            sign: look.sign_glyph(),
        })
    }

    /// The part of a cell that its digit takes.
    fn figure_area(&self) -> Rect {
        let (x, y) = self.cell_layout.digit();
        if self.has_large_digits() {
            Rect::new(x - 1, 0, numerals::SIDE, numerals::SIDE)
        } else {
            Rect::new(x, y, 1, 1)
        }
    }

    fn write_figure(&self, tile: &mut CellBuffer, figure: &Figure) {
        let area = self.figure_area();
        if area.height == 1 {
            tile.set((area.x, area.y), (figure.digit.to_char(), figure.style));
        } else {
            let (font, style) = match self.theme.charset {
                Charset::Ascii => (Font::Ascii, figure.style),
                // Slanted or thickened, the strokes would not meet.
                Charset::Unicode => (figure.font, figure.style.not_italic().not_bold()),
            };
            for (y, row) in (0..).zip(font.rows(figure.digit)) {
                tile.write((area.x, y), row, style);
            }
        }
        if let Some(sign) = figure.sign {
            let (_, y) = self.cell_layout.digit();
            tile.offer([(area.right(), y)], sign);
        }
        // A hint's answer is wider than the candidates that it colors.
        if area.height == 1 && figure.style.bg.is_some() {
            for slot in beside((area.x, area.y)) {
                tile.offer([slot], (' ', figure.style));
            }
        }
    }

    /// Tucks a hint's letter and the cell's signs into the space that is left.
    fn annotate(&self, tile: &mut CellBuffer, cell: Cell, inks: &Inks) {
        let Size { width, height } = self.geometry.cell_size;
        if let Some(badge) = self.board.frame.and_then(|frame| frame.badge_of(cell)) {
            tile.tuck(&[(0, 0), (0, 2)], (badge, inks.given));
        }
        // Away from the cell's wall, on which a sign would seem to be the neighbor's.
        let corners = [(width - 1, 0), (width - 1, height - 1), (1, 0)];
        for sign in self
            .letters(cell, inks)
            .into_iter()
            .chain(self.signs(cell, inks))
        {
            tile.tuck(&corners, sign);
        }
    }

    /// Tells the links where the hint's candidates are.
    fn note_spots(&mut self, cell: Cell, figure: Option<&Figure>) {
        let place = self.geometry.cell(cell);
        for digit in self.hinted.in_cell(cell) {
            let (x, y) = self.cell_layout.mark(digit);
            let within = match figure {
                None => Rect::new(x, y, 1, 1),
                Some(figure) if figure.digit == digit => self.figure_area(),
                Some(_) => continue,
            };
            let spot = Rect {
                x: place.x + within.x,
                y: place.y + within.y,
                ..within
            };
            for character in spot.positions() {
                self.occupancy.set(character, Occupant::Chip);
            }
            self.spots.push((Candidate::new(cell, digit), spot));
        }
    }

    /// Says that the cell is odd or even, and names its region where nothing else tells which that is.
    fn letters(&self, cell: Cell, inks: &Inks) -> Vec<Glyph> {
        let is_parity =
            |clue: &&Clue| clue.kind.form() == ClueShape::Cell && clue.cells.contains(&cell);
        let parities = self.board.clues.iter().filter(is_parity);
        let mut letters: Vec<Glyph> = parities
            .map(|clue| self.theme.emblem(clue.kind, self.stress(clue)))
            .collect();
        letters.extend(
            self.board
                .letters_of(cell)
                .into_iter()
                .map(|letter| (letter, inks.provisional)),
        );
        if self.board.cursor == Some(cell) {
            for (_, style) in &mut letters {
                *style = inks.mark;
            }
        }
        letters
    }

    /// What says the same as the cell's background, for those who cannot see that.
    fn signs(&self, cell: Cell, inks: &Inks) -> Vec<Glyph> {
        let Self { board, theme, .. } = self;
        let mut signs = Vec::new();

        if let Some(frame) = board.frame {
            let roles = [frame.role_of_cell(cell), frame.second_role_of(cell)];
            signs.extend(
                roles
                    .into_iter()
                    .flatten()
                    .filter_map(|role| theme.role(role).sign_glyph()),
            );
        }
        if let Some(paint) = board.paint(cell, None) {
            signs.extend(theme.paint(paint).sign_glyph());
        }
        if board.is_lit(cell) {
            signs.extend(theme.highlight.sign_glyph());
        }

        let is_ground_hidden = theme.is_plain || board.cursor == Some(cell);
        if board.selection.contains(cell) && is_ground_hidden {
            // Among clues, a dot would be taken for one.
            let sign = if self.geometry.plan.has_joints {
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

    /// The background of one column of a cell. A second role takes the right half, and a paint shows at both sides of the cursor.
    fn backdrop(&self, cell: Cell, x: u16) -> Style {
        let Self { board, theme, .. } = self;
        let width = self.geometry.cell_size.width;
        if board.cursor == Some(cell) {
            let is_side = x == 0 || x == width - 1;
            return match board.paint(cell, None) {
                Some(paint) if is_side && !theme.is_plain => {
                    theme.cursor.bg(theme.paint(paint).ink)
                }
                _ => theme.cursor,
            };
        }
        match board.frame.and_then(|frame| frame.second_role_of(cell)) {
            Some(role) if x >= width / 2 => Style::new().bg(theme.role(role).paper),
            _ => Style::new().bg(self.paper[cell]),
        }
    }

    fn draw(&mut self, cell: Cell, tile: &CellBuffer, large: Rect) {
        let place = self.geometry.cell(cell);
        let walls = self.walls(cell);
        let blank = self.blank(cell, walls.style);
        for x in 0..place.width {
            let backdrop = self.backdrop(cell, x);
            for y in 0..place.height {
                let is_bottom = y == place.height - 1;
                let ((symbol, mut style), ground) = match (tile.get((x, y)), walls.at(x, is_bottom))
                {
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
                self.put(character, (symbol, backdrop.patch(style)), ground);
            }
        }
    }

    /// What fills a cell's free characters. Without color, that shades an extra region.
    fn blank(&self, cell: Cell, style: Style) -> Glyph {
        let shades = |area: &Clue| area.kind == ClueKind::ExtraRegion && area.cells.contains(&cell);
        if self.theme.is_plain && self.board.areas().any(shades) {
            self.theme
                .emblem(ClueKind::ExtraRegion, ClueEmphasis::Faint)
        } else {
            (' ', style)
        }
    }
}
