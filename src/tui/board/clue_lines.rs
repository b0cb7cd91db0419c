//! The clues that have a shape: lines, bulbs, circles, and odd and even cells.
//!
//! With color each is a wash. Without, it is a texture in the characters that marks leave free.

use ratatui::layout::{Margin, Position, Rect};

use super::occupancy::Occupant;
use super::painter::Painter;
use super::tint::{Pixel, StrokeWidth, Tints, block, character_of, disk};
use crate::grid::{Cell, Cells};
use crate::rules::{Clue, ClueKind, ClueShape};
use crate::tui::theme::{ClueEmphasis, Tint};

/// The steps of a clue's line, from the nearest cell of its circle if it has one.
pub(super) fn shaft(clue: &Clue) -> Vec<[Cell; 2]> {
    let start = clue.cells.first().and_then(|&first| {
        let distance = |cell: &&Cell| {
            let (down, right) = cell.stride_to(first);
            down.abs() + right.abs()
        };
        Some([*clue.circle.iter().min_by_key(distance)?, first])
    });
    start.into_iter().chain(clue.steps()).collect()
}

/// The thin line that runs so many rows down and columns right.
pub(super) fn slope((down, right): (isize, isize)) -> char {
    match (down.signum(), right.signum()) {
        (0, _) => '─',
        (_, 0) => '│',
        (1, 1) | (-1, -1) => '╲',
        _ => '╱',
    }
}

impl Painter<'_> {
    pub(super) fn ribbons(&mut self) {
        // Thin lines go over broad ones, and what the cursor is on goes over both.
        let mut clues: Vec<&Clue> = self.board.clues.iter().collect();
        clues.sort_by_key(|clue| {
            (
                clue.kind.form() != ClueShape::Cell,
                self.stress(clue),
                clue.kind,
            )
        });

        let mut tints = Tints::default();
        let mut bulbs = Vec::new();
        for &clue in &clues {
            let wash = Tint::new(clue.kind, self.stress(clue));
            tints.lay(&self.shape(clue), wash);
            if let (ClueKind::Thermo, Some(&bulb)) = (clue.kind, clue.cells.first()) {
                bulbs.push((disk(self.body(bulb)), wash.deeper()));
            }
            match clue.kind.form() {
                ClueShape::Arrow => self.thin_line(clue),
                ClueShape::Line if self.theme.has_signs => self.texture(clue),
                _ => {}
            }
        }
        for (pixels, wash) in bulbs {
            tints.lay(&pixels, wash);
        }
        if !self.theme.is_plain {
            self.stain(tints);
        }
    }

    /// A clue stands out under the cursor, and fades under a hint that is about other cells.
    pub(super) fn stress(&self, clue: &Clue) -> ClueEmphasis {
        let span = clue.span();
        let is_idle = match clue.kind.form() {
            // These play a part only as a whole. A line or a region may be what a cell sees along.
            ClueShape::Edge | ClueShape::Ray | ClueShape::Lane => span.intersects(self.idle),
            _ => span.is_subset(self.idle),
        };
        if self
            .board
            .cursor
            .is_some_and(|cursor| span.contains(cursor))
        {
            ClueEmphasis::Strong
        } else if is_idle {
            ClueEmphasis::Faint
        } else {
            ClueEmphasis::Usual
        }
    }

    fn shape(&self, clue: &Clue) -> Vec<Pixel> {
        let stylus = if self.geometry.has_marks() {
            StrokeWidth::BROAD
        } else {
            StrokeWidth::FINE
        };
        let heads = clue.cells.iter().take(1).map(|&cell| self.body(cell));
        let mut pixels = Vec::new();
        match clue.kind {
            ClueKind::Even => pixels.extend(heads.flat_map(block)),
            ClueKind::Odd => pixels.extend(heads.flat_map(disk)),
            _ => {
                // On a ruled board the circle's sides take a column each.
                let sides = Margin::new(self.geometry.is_ruled.into(), 0);
                let circles = self.circles(clue).into_iter();
                pixels.extend(circles.flat_map(|circle| block(circle.inner(sides))));
            }
        }
        match clue.kind.form() {
            ClueShape::Line => pixels.extend(self.trace(clue, stylus)),
            ClueShape::Arrow => pixels.extend(self.trace(clue, StrokeWidth::FINE)),
            // A diagonal is hard to follow by eye, and all of them at once would be a net.
            ClueShape::Ray if self.stress(clue) == ClueEmphasis::Strong => {
                pixels.extend(self.trace(clue, StrokeWidth::FINE))
            }
            _ => {}
        }
        pixels
    }

    /// The part of a cell that lies evenly round its digit.
    pub(super) fn body(&self, cell: Cell) -> Rect {
        let place = self.geometry.cell(cell);
        let center = self.cell_layout.center();
        let reach = center.min(place.width - 1 - center);
        Rect {
            x: place.x + center - reach,
            width: 2 * reach + 1,
            ..place
        }
    }

    /// An arrow's circle, as one pill if its cells lie in a row or a column, and otherwise cell by cell.
    pub(super) fn circles(&self, clue: &Clue) -> Vec<Rect> {
        let bodies = clue.circle.iter().map(|&cell| self.body(cell));
        let cells: Cells = clue.circle.iter().copied().collect();
        if cells.is_connected() && cells.lines().len() == cells.len() + 1 {
            bodies.reduce(Rect::union).into_iter().collect()
        } else {
            bodies.collect()
        }
    }

    /// The places that one step passes through. It goes by the joint, where there is always room to show it.
    pub(super) fn waypoints(&self, [from, to]: [Cell; 2]) -> [Position; 3] {
        let [start, end] = [from, to].map(|cell| self.geometry.center(cell));
        [start, self.geometry.joint(from, to).unwrap_or(start), end]
    }

    fn trace(&self, clue: &Clue, stylus: StrokeWidth) -> Vec<Pixel> {
        let mut pixels = Vec::new();
        for step in shaft(clue) {
            let [start, joint, end] = self.waypoints(step);
            pixels.extend(stylus.stroke(start, joint));
            pixels.extend(stylus.stroke(joint, end));
        }
        pixels
    }

    fn texture(&mut self, clue: &Clue) {
        let glyph = self.theme.emblem(clue.kind, self.stress(clue));
        for pixel in self.trace(clue, StrokeWidth::FINE) {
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

    fn thin_line(&mut self, clue: &Clue) {
        let (_, style) = self.theme.emblem(clue.kind, self.stress(clue));
        let circles = self.circles(clue);
        for step @ [from, to] in shaft(clue) {
            let glyph = (slope(from.stride_to(to)), style);
            for place in self.track(step) {
                if !circles.iter().any(|circle| circle.contains(place)) {
                    self.put_if_free(place, glyph, Occupant::Line);
                }
            }
        }
    }
}
