//! The parts of clues that cover an area: lines, bulbs, the insides of rings, and odd and even cells.
//!
//! With color, each is a tint on the background. Without, a line is drawn in the characters that marks leave free.

use ratatui::layout::{Margin, Position, Rect};

use super::cell_buffer::Glyph;
use super::marking::Marking;
use super::occupancy::Occupant;
use super::painter::Painter;
use super::tint::{Pixel, StrokeWidth, Tints, block, character_of, disk};
use crate::grid::{Cell, Cells};
use crate::rules::look::{Graphic, LineEnds, LineStyle, OutsideMark};
use crate::tui::theme::{ClueEmphasis, Tint};

/// The character for a thin line that runs so many rows down and columns right.
pub(super) fn slope((down, right): (isize, isize)) -> char {
    match (down.signum(), right.signum()) {
        (0, _) => '─',
        (_, 0) => '│',
        (1, 1) | (-1, -1) => '╲',
        _ => '╱',
    }
}

impl Painter<'_> {
    pub(super) fn clue_lines(&mut self) {
        // Later clues cover earlier ones. Odd and even cells stay on the bottom, and the cursor's clues come to the top.
        let mut clues: Vec<&Marking> = self.markings.iter().collect();
        clues.sort_by_key(|clue| {
            let is_in_cell = clue.look.graphic.is_in_cell();
            (!is_in_cell, self.emphasis_of(clue))
        });

        let mut tints = Tints::default();
        let mut bulbs = Vec::new();
        for clue in clues {
            let look = clue.look;
            let tint = Tint::new(look, self.emphasis_of(clue));
            tints.add(&self.tinted_pixels(clue), tint);
            if look.graphic.line_ends() == Some(LineEnds::Bulb)
                && let Some(&bulb) = clue.cells.first()
            {
                bulbs.push((disk(self.body(bulb)), tint.deeper()));
            }
            match look.graphic.line_style() {
                Some(LineStyle::Thin) => self.thin_line(clue),
                Some(_) if self.theme.has_signs => self.texture(clue),
                _ => {}
            }
        }
        for (pixels, tint) in bulbs {
            tints.add(&pixels, tint);
        }
        if !self.theme.is_plain {
            self.apply_tints(tints);
        }
    }

    /// A clue stands out under the cursor, and fades under a hint that is about other cells.
    fn emphasis_of(&self, clue: &Marking) -> ClueEmphasis {
        let span = clue.span();
        let is_idle = match clue.look.graphic {
            // A hint can use these only as a whole. It can use a part of a line or a region, whose cells see each other.
            Graphic::Edge(_) | Graphic::Corner | Graphic::Outside(_) => span.intersects(self.idle),
            _ => span.is_subset(self.idle),
        };
        match self.board.cursor {
            Some(cursor) if span.contains(cursor) => ClueEmphasis::Strong,
            _ if is_idle => ClueEmphasis::Faint,
            _ => ClueEmphasis::Usual,
        }
    }

    /// The clue's symbol, in the style that it has on this board.
    pub(super) fn glyph_of(&self, clue: &Marking) -> Glyph {
        self.theme.clue_glyph(clue.look, self.emphasis_of(clue))
    }

    fn tinted_pixels(&self, clue: &Marking) -> Vec<Pixel> {
        let bodies = clue.cells.iter().map(|&cell| self.body(cell));
        match clue.look.graphic {
            Graphic::Square => bodies.flat_map(block).collect(),
            Graphic::Disk => bodies.flat_map(disk).collect(),
            Graphic::Line { style, .. } => {
                let is_broad = style != LineStyle::Thin && self.geometry.has_marks();
                let width = if is_broad {
                    StrokeWidth::BROAD
                } else {
                    StrokeWidth::FINE
                };
                // On a ruled board the sides of a ring take a column each.
                let sides = Margin::new(self.geometry.is_ruled.into(), 0);
                let rings = self.rings(clue).into_iter();
                let insides = rings.flat_map(|ring| block(ring.inner(sides)));
                insides.chain(self.line_pixels(clue, width)).collect()
            }
            // A diagonal is hard to follow by eye, but showing all of them at once would clutter the grid.
            Graphic::Outside(OutsideMark::Arrow)
                if self.emphasis_of(clue) == ClueEmphasis::Strong =>
            {
                self.line_pixels(clue, StrokeWidth::FINE)
            }
            _ => Vec::new(),
        }
    }

    /// The widest part of a cell that has the digit in its middle.
    pub(super) fn body(&self, cell: Cell) -> Rect {
        let place = self.geometry.cell(cell);
        let center = self.geometry.center_column();
        let reach = center.min(place.width - 1 - center);
        Rect {
            x: place.x + center - reach,
            width: 2 * reach + 1,
            ..place
        }
    }

    /// The areas that a line's rings enclose. An arrow's circle is one pill if its cells lie in a row or a column.
    pub(super) fn rings(&self, clue: &Marking) -> Vec<Rect> {
        if let Some(LineEnds::Rings | LineEnds::Diamonds) = clue.look.graphic.line_ends() {
            let ends = Cells::from_iter(clue.ends().into_iter().flatten());
            return ends.iter().map(|cell| self.body(cell)).collect();
        }
        let bodies = clue.circle.iter().map(|&cell| self.body(cell));
        let cells: Cells = clue.circle.iter().copied().collect();
        if cells.is_connected() && cells.lines().len() == cells.len() + 1 {
            bodies.reduce(Rect::union).into_iter().collect()
        } else {
            bodies.collect()
        }
    }

    /// The start, the bend and the end of one step. It bends at the joint between the cells, which is always free.
    fn waypoints(&self, [from, to]: [Cell; 2]) -> [Position; 3] {
        let [start, end] = [from, to].map(|cell| self.geometry.center(cell));
        [start, self.geometry.joint(from, to).unwrap_or(start), end]
    }

    fn line_pixels(&self, clue: &Marking, width: StrokeWidth) -> Vec<Pixel> {
        let mut pixels = Vec::new();
        for step in clue.steps() {
            let [start, joint, end] = self.waypoints(step);
            pixels.extend(width.stroke(start, joint));
            pixels.extend(width.stroke(joint, end));
        }
        pixels
    }

    /// Fills a line's free characters with its symbol.
    fn texture(&mut self, clue: &Marking) {
        let glyph = self.glyph_of(clue);
        for pixel in self.line_pixels(clue, StrokeWidth::FINE) {
            self.put_if_free(character_of(pixel), glyph, Occupant::Line);
        }
    }

    /// The characters of one step, from start to end: one in each row, or each column if it is level.
    pub(super) fn track(&self, step: [Cell; 2]) -> Vec<Position> {
        let [start, joint, end] = self.waypoints(step);
        let mut places = vec![start];
        for (from, to) in [(start, joint), (joint, end)] {
            let count = if from.y == to.y {
                from.x.abs_diff(to.x)
            } else {
                from.y.abs_diff(to.y)
            };
            let part =
                |from: u16, to: u16, n: u16| (from * (count - n) + to * n + count / 2) / count;
            places.extend(
                (1..=count).map(|n| Position::new(part(from.x, to.x, n), part(from.y, to.y, n))),
            );
        }
        places
    }

    fn thin_line(&mut self, clue: &Marking) {
        let (_, style) = self.glyph_of(clue);
        let rings = self.rings(clue);
        for step @ [from, to] in clue.steps() {
            let glyph = (slope(from.stride_to(to)), style);
            for place in self.track(step) {
                if !rings.iter().any(|ring| ring.contains(place)) {
                    self.put_if_free(place, glyph, Occupant::Line);
                }
            }
        }
    }
}
