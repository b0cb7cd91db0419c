//! The single characters of clues: dots and letters on edges, arrowheads, and the sides of circles.

use ratatui::layout::{Position, Rect};

use super::cell_buffer::{ClueGlyph, Glyph};
use super::clue_lines::{shaft, slope};
use super::occupancy::Occupant;
use super::painter::Painter;
use crate::grid::Cell;
use crate::rules::{Clue, ClueKind, ClueShape};
use crate::tui::theme::Charset;

/// The symbols for the eight ways, in reading order round a middle.
pub(super) fn pointing(symbols: &str, (down, right): (isize, isize)) -> char {
    let index = 3 * (down.signum() + 1) + right.signum() + 1;
    symbols.chars().nth(index as usize).unwrap_or(' ')
}

fn aside(place: Position, right: i16, down: i16) -> Position {
    Position::new(
        place.x.saturating_add_signed(right),
        place.y.saturating_add_signed(down),
    )
}

impl Painter<'_> {
    /// Those that say most come first, and so get their places.
    pub(super) fn plan_stamps(&self) -> Vec<ClueGlyph> {
        let mut clues: Vec<&Clue> = self.board.clues.iter().collect();
        clues.sort_by_key(|clue| {
            (
                clue.kind.form() != ClueShape::Edge,
                clue.kind.form() == ClueShape::Area,
            )
        });

        let mut stamps = Vec::new();
        for clue in clues {
            let glyph = self.theme.emblem(clue.kind, self.stress(clue));
            match clue.kind {
                kind if kind.form() == ClueShape::Edge => {
                    stamps.extend(
                        clue.steps()
                            .filter_map(|step| self.on_edge(kind, step, glyph)),
                    );
                }
                ClueKind::Diagonal => stamps.extend(self.along_diagonal(clue, glyph)),
                ClueKind::Arrow => {
                    stamps.extend(shaft(clue).pop().map(|step| self.arrowhead(step, glyph)));
                    for circle in self.circles(clue) {
                        stamps.extend(self.round(circle, ['(', ')'], glyph));
                    }
                }
                ClueKind::Thermo if self.theme.has_signs => {
                    for &bulb in clue.cells.iter().take(1) {
                        let bold = (glyph.0, glyph.1.not_dim().bold());
                        stamps.extend(self.round(self.body(bulb), self.theme.bulb(), bold));
                    }
                }
                _ => {}
            }
        }
        stamps
    }

    pub(super) fn stamp(&mut self) {
        let mut stamps = std::mem::take(&mut self.stamps);
        stamps.sort_by_key(|stamp| !stamp.is_vital);
        for ClueGlyph {
            glyph,
            places,
            is_vital,
        } in stamps
        {
            let mut place = places.iter().copied().find(|&place| self.is_free(place));
            if place.is_none() && is_vital {
                place = places.into_iter().find(|&place| self.push_aside(place));
            }
            if let Some(place) = place {
                self.put_if_free(place, glyph, Occupant::Ink);
                if glyph.1.bg.is_some() {
                    self.chips.insert(place);
                }
            }
        }
    }

    /// Moves the mark at `place` to a free character of its cell. Only a small cell with a cage's sum is ever so full.
    fn push_aside(&mut self, place: Position) -> bool {
        let mut empty = self
            .board
            .size
            .cells()
            .iter()
            .filter(|&cell| self.board.values[cell].is_none());
        let Some(cell) = empty.find(|&cell| self.geometry.cell(cell).contains(place)) else {
            return false;
        };
        let area = self.geometry.cell(cell);
        let is_there = |digit| {
            let (x, y) = self.cell_layout.mark(digit);
            place == Position::new(area.x + x, area.y + y)
        };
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

    /// On the board's own background, so that a dot keeps its color under the cursor.
    fn on_edge(
        &self,
        kind: ClueKind,
        [one, other]: [Cell; 2],
        (symbol, style): Glyph,
    ) -> Option<ClueGlyph> {
        let joint = self.geometry.joint(one, other)?;
        let symbol = match kind {
            ClueKind::Greater => pointing(" ∧ < > ∨ ", one.stride_to(other)),
            _ => symbol,
        };
        let nearby: &[(i16, i16)] = if one.row() == other.row() {
            &[(0, 0), (0, -1), (1, 0), (-1, 0)]
        } else {
            &[(0, 0), (1, 0), (-1, 0), (2, 0), (1, -1), (-1, -1), (0, -1)]
        };
        Some(ClueGlyph {
            glyph: (symbol, self.theme.base.patch(style).not_reversed()),
            is_vital: true,
            places: nearby
                .iter()
                .map(|&(right, down)| aside(joint, right, down))
                .collect(),
        })
    }

    fn along_diagonal(&self, clue: &Clue, (_, style): Glyph) -> Vec<ClueGlyph> {
        let stamp = |[from, to]: [Cell; 2]| {
            Some(ClueGlyph {
                glyph: (slope(from.stride_to(to)), style),
                places: vec![self.geometry.joint(from, to)?],
                is_vital: false,
            })
        };
        clue.steps().filter_map(stamp).collect()
    }

    /// As near the last cell's digit as marks allow.
    fn arrowhead(&self, step @ [from, to]: [Cell; 2], (_, style): Glyph) -> ClueGlyph {
        let mut places = self.track(step);
        places.pop();
        places.reverse();
        let symbol = pointing("◤▲◥◀ ▶◣▼◢", from.stride_to(to));
        ClueGlyph {
            glyph: (symbol, style.bold()),
            places,
            is_vital: true,
        }
    }

    /// The two sides of a circle.
    fn round(&self, body: Rect, [open, close]: [char; 2], (_, style): Glyph) -> Vec<ClueGlyph> {
        // Where marks fill the body, the sides go in the columns between cells.
        let out = u16::from(self.geometry.has_marks() && !self.geometry.is_ruled);
        let sides = [
            (body.left() - out, 1, open, ['╭', '│', '╰']),
            (body.right() - 1 + out, -1, close, ['╮', '│', '╯']),
        ];
        let mut stamps = Vec::new();
        for (x, inward, bracket, [top, middle, bottom]) in sides {
            let mut stamp = |y, symbol| {
                let place = Position::new(x, y);
                stamps.push(ClueGlyph {
                    glyph: (symbol, style),
                    places: vec![place, aside(place, inward, 0)],
                    is_vital: false,
                });
            };
            let is_ring =
                open == '(' && self.geometry.has_marks() && self.theme.charset == Charset::Unicode;
            if is_ring {
                stamp(body.top(), top);
                for y in body.top() + 1..body.bottom() - 1 {
                    stamp(y, middle);
                }
                stamp(body.bottom() - 1, bottom);
            } else {
                for y in body.top()..body.bottom() {
                    stamp(y, bracket);
                }
            }
        }
        stamps
    }
}
