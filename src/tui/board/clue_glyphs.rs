//! The parts of clues that are single characters: dots and letters on edges, arrowheads, and the sides of rings.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::cell_buffer::{ClueGlyph, Glyph};
use super::clue_lines::slope;
use super::marking::Marking;
use super::occupancy::Occupant;
use super::painter::Painter;
use crate::grid::{Candidate, Cell, Cells};
use crate::rules::look::{EdgeMark, Graphic, LineEnds};
use crate::tui::theme::Charset;

/// Picks the symbol for a direction. `symbols` is a 3×3 square in reading order, whose middle stands for no direction.
pub(super) fn pointing(symbols: &str, (down, right): (isize, isize)) -> char {
    let index = 3 * (down.signum() + 1) + right.signum() + 1;
    symbols.chars().nth(index as usize).unwrap_or(' ')
}

fn shifted(place: Position, right: i16, down: i16) -> Position {
    Position::new(
        place.x.saturating_add_signed(right),
        place.y.saturating_add_signed(down),
    )
}

impl Painter<'_> {
    /// Decides where the glyphs would best go, before the cells are drawn, so that the cells can leave those places free.
    pub(super) fn plan_clue_glyphs(&self) -> Vec<ClueGlyph> {
        // Earlier glyphs get their places first: marks on edges matter most, and diagonals least.
        let mut clues: Vec<&Marking> = self.markings.iter().collect();
        clues.sort_by_key(|clue| match clue.look.graphic {
            Graphic::Edge(_) => 0,
            graphic => 1 + u8::from(graphic.is_area()),
        });

        let mut glyphs = Vec::new();
        let mut ringed = Cells::NONE;
        for clue in clues {
            let glyph @ (_, style) = self.glyph_of(clue);
            match clue.look.graphic {
                Graphic::Edge(mark) => {
                    let glyph = (clue.label.chars().next().unwrap_or(glyph.0), style);
                    glyphs.extend(clue.ends().and_then(|ends| self.on_edge(mark, ends, glyph)))
                }
                Graphic::Diagonal => glyphs.extend(self.along_diagonal(clue, style)),
                Graphic::Line { ends, .. } => match ends {
                    LineEnds::Arrow => {
                        let last_step = clue.steps().last();
                        glyphs.extend(last_step.map(|step| self.arrowhead(step, style)));
                        for ring in self.rings(clue) {
                            glyphs.extend(self.ring_sides(ring, ['(', ')'], style));
                        }
                    }
                    // Lines that end in the same cell share one ring.
                    LineEnds::Rings | LineEnds::Diamonds => {
                        let sides = if ends == LineEnds::Rings {
                            ['(', ')']
                        } else {
                            ['<', '>']
                        };
                        for cell in Cells::from_iter(clue.ends().into_iter().flatten()) - ringed {
                            ringed.insert(cell);
                            glyphs.extend(self.ring_sides(self.body(cell), sides, style));
                        }
                    }
                    LineEnds::Bulb if self.theme.has_signs => {
                        let (sides, bold) = (self.theme.bulb(), style.not_dim().bold());
                        for &bulb in clue.cells.iter().take(1) {
                            glyphs.extend(self.ring_sides(self.body(bulb), sides, bold));
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        glyphs
    }

    /// Writes each text that lies in a cell, on an edge or on a corner. One that does not fit whole leaves its symbol.
    pub(super) fn draw_labels(&mut self) {
        for marking in self
            .markings
            .iter()
            .filter(|it| it.look.graphic == Graphic::Corner)
        {
            let Some([first, last]) = marking.ends() else {
                continue;
            };
            let (symbol, style) = self.glyph_of(marking);
            let style = self.theme.base.patch(style);
            let top = Position::new(self.geometry.center(first).x, self.geometry.cell(first).y);
            let middle = self.geometry.joint(first, last).unwrap_or(top);
            let fit = |text: &str| {
                let width = text.chars().count() as i16;
                let starts = [(0, 0), (1, 0), (-1, 0), (0, -1), (width / 2, 0), (-2, 0)];
                let starts = starts.map(|(right, down)| shifted(middle, right - width / 2, down));
                let places = |start| (0..width).map(move |n| shifted(start, n, 0));
                let start = starts
                    .into_iter()
                    .find(|&start| places(start).all(|it| self.is_free(it)))?;
                Some(Vec::from_iter(places(start).zip(text.chars())))
            };
            for (place, symbol) in fit(&marking.label)
                .or_else(|| fit(&symbol.to_string()))
                .unwrap_or_default()
            {
                self.put(place, (symbol, style), Occupant::Ink);
                self.chips.insert(place);
            }
        }
    }

    pub(super) fn draw_clue_glyphs(&mut self) {
        let mut planned = std::mem::take(&mut self.clue_glyphs);
        planned.sort_by_key(|glyph| !glyph.is_essential);
        for part in planned {
            let places = || part.places.iter().copied();
            let mut place = places().find(|&place| self.is_free(place));
            if place.is_none() && part.is_essential {
                place = places().find(|&place| self.push_aside(place));
            }
            if let Some(place) = place {
                self.put_if_free(place, part.glyph, Occupant::Ink);
                if part.glyph.1.bg.is_some() {
                    self.chips.insert(place);
                }
            }
        }
    }

    /// Moves the mark at `place` to a free character of its cell, and returns whether it could. Only a small cell with a
    /// cage's sum is ever so full.
    fn push_aside(&mut self, place: Position) -> bool {
        let mut empty = (self.board.size.cells() - self.board.values.filled()).iter();
        let Some(cell) = empty.find(|&cell| self.geometry.cell(cell).contains(place)) else {
            return false;
        };
        let area = self.geometry.cell(cell);
        let is_there = |digit| place == self.geometry.mark(Candidate::new(cell, digit));
        let is_plain_mark = self.occupancy.at(place) == Occupant::Ink
            && !self.chips.contains(&place)
            && self.board.marks[cell].iter().any(is_there);
        match area.positions().find(|&spare| self.is_free(spare)) {
            Some(spare) if is_plain_mark => {
                self.buffer[spare] = self.buffer[place].clone();
                self.occupancy.set(spare, Occupant::Ink);
                self.occupancy.set(place, Occupant::Open);
                true
            }
            _ => false,
        }
    }

    /// The mark between two cells. It has the board's own background, so that a dot keeps its color under the cursor.
    fn on_edge(
        &self,
        mark: EdgeMark,
        [one, other]: [Cell; 2],
        (symbol, style): Glyph,
    ) -> Option<ClueGlyph> {
        let joint = self.geometry.joint(one, other)?;
        let symbol = match mark {
            EdgeMark::Chevron => pointing(" ∧ < > ∨ ", one.stride_to(other)),
            _ => symbol,
        };
        let nearby: &[(i16, i16)] = if one.row() == other.row() {
            &[(0, 0), (0, -1), (1, 0), (-1, 0)]
        } else {
            &[(0, 0), (1, 0), (-1, 0), (2, 0), (1, -1), (-1, -1), (0, -1)]
        };
        Some(ClueGlyph {
            glyph: (symbol, self.theme.base.not_reversed().patch(style)),
            is_essential: true,
            places: nearby
                .iter()
                .map(|&(right, down)| shifted(joint, right, down))
                .collect(),
        })
    }

    fn along_diagonal(&self, clue: &Marking, style: Style) -> Vec<ClueGlyph> {
        let on_joint = |[from, to]: [Cell; 2]| {
            Some(ClueGlyph {
                glyph: (slope(from.stride_to(to)), style),
                places: vec![self.geometry.joint(from, to)?],
                is_essential: false,
            })
        };
        clue.steps().filter_map(on_joint).collect()
    }

    /// The head of an arrow, as near the last cell's digit as marks allow.
    fn arrowhead(&self, step @ [from, to]: [Cell; 2], style: Style) -> ClueGlyph {
        let mut places = self.track(step);
        places.pop();
        places.reverse();
        let symbol = pointing("◤▲◥◀ ▶◣▼◢", from.stride_to(to));
        ClueGlyph {
            glyph: (symbol, style.bold()),
            places,
            is_essential: true,
        }
    }

    /// The left and right sides of a ring or a bulb.
    fn ring_sides(&self, body: Rect, [open, close]: [char; 2], style: Style) -> Vec<ClueGlyph> {
        // Where marks fill the body, the sides go in the columns between cells.
        let out = u16::from(self.geometry.has_marks() && !self.geometry.is_ruled);
        let sides = [
            (body.left() - out, 1, open, ['╭', '│', '╰']),
            (body.right() - 1 + out, -1, close, ['╮', '│', '╯']),
        ];
        let is_rounded =
            open == '(' && self.geometry.has_marks() && self.theme.charset == Charset::Unicode;
        let mut glyphs = Vec::new();
        for (x, inward, bracket, [top, middle, bottom]) in sides {
            for y in body.top()..body.bottom() {
                let symbol = match y {
                    _ if !is_rounded => bracket,
                    _ if y == body.top() => top,
                    _ if y == body.bottom() - 1 => bottom,
                    _ => middle,
                };
                let place = Position::new(x, y);
                glyphs.push(ClueGlyph {
                    glyph: (symbol, style),
                    places: vec![place, shifted(place, inward, 0)],
                    is_essential: false,
                });
            }
        }
        glyphs
    }
}
