//! Shapes that tint the board's background, in pixels one character wide and half a character tall.
//!
//! A tint needs no character of its own, so a line runs on unbroken under any number of marks.

use std::collections::HashMap;

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::occupancy::Occupant;
use super::painter::Painter;
use crate::tui::theme::{Charset, Tint};

/// A column, and a row of half characters.
pub(super) type Pixel = (u16, u16);

/// How far a stroke reaches from its middle, in pixels across and down.
#[derive(Clone, Copy)]
pub(super) struct StrokeWidth(f32, f32);

impl StrokeWidth {
    /// Three characters wide, or one tall.
    pub const BROAD: Self = Self(1.45, 1.15);
    /// One character either way.
    pub const FINE: Self = Self(0.8, 0.8);

    /// The pixels of a straight stroke between the middles of two characters.
    pub fn stroke(self, from: Position, to: Position) -> Vec<Pixel> {
        let Self(across, down) = self;
        let relative = |(x, y): (f32, f32)| {
            let (from_x, from_y) = middle(from);
            ((x - from_x) / across, (y - from_y) / down)
        };
        let (end_x, end_y) = relative(middle(to));
        let length = (end_x * end_x + end_y * end_y).max(f32::EPSILON);
        let is_covered = |&(x, y): &Pixel| {
            let (x, y) = relative((x.into(), y.into()));
            let along = ((x * end_x + y * end_y) / length).clamp(0.0, 1.0);
            (x - along * end_x).hypot(y - along * end_y) <= 1.0
        };
        let left = from.x.min(to.x).saturating_sub(1);
        let width = from.x.max(to.x) + 2 - left;
        let bounds = Rect::new(left, from.y.min(to.y), width, from.y.abs_diff(to.y) + 1);
        block(bounds).into_iter().filter(is_covered).collect()
    }
}

fn middle(place: Position) -> (f32, f32) {
    (place.x.into(), 2.0 * f32::from(place.y) + 0.5)
}

pub(super) fn block(area: Rect) -> Vec<Pixel> {
    let halves = |Position { x, y }| [(x, 2 * y), (x, 2 * y + 1)];
    area.positions().flat_map(halves).collect()
}

/// An area with its corners cut off.
pub(super) fn disk(area: Rect) -> Vec<Pixel> {
    // A taller area loses more of each corner, and an area of one row loses nothing.
    let cut = area.height - 1;
    let is_inside = |&(x, y): &Pixel| {
        let from_side = (x - area.left()).min(area.right() - 1 - x);
        let from_end = (y - 2 * area.top()).min(2 * area.bottom() - 1 - y);
        from_side + from_end >= cut
    };
    block(area).into_iter().filter(is_inside).collect()
}

pub(super) fn character_of((x, y): Pixel) -> Position {
    Position::new(x, y / 2)
}

/// The tint on the upper and the lower half of each character. The last one added wins.
#[derive(Default)]
pub(super) struct Tints(HashMap<Position, [Option<Tint>; 2]>);

impl Tints {
    pub fn add(&mut self, pixels: &[Pixel], tint: Tint) {
        for &pixel in pixels {
            let half = usize::from(pixel.1 % 2);
            self.0.entry(character_of(pixel)).or_default()[half] = Some(tint);
        }
    }
}

impl Painter<'_> {
    /// A blank character can show two tints, as a half block. Any other character takes one tint as a whole.
    pub(super) fn apply_tints(&mut self, tints: Tints) {
        let mut mixed: HashMap<(Color, Tint), Color> = HashMap::new();
        for (place, [upper, lower]) in tints.0 {
            if self.chips.contains(&place) || !self.occupancy.area.contains(place) {
                continue;
            }
            let Some(character) = self.buffer.cell_mut(place) else {
                continue;
            };
            let paper = character.bg;
            let mut mix = |tint: Option<Tint>| match tint {
                Some(tint) => *mixed
                    .entry((paper, tint))
                    .or_insert_with(|| self.theme.tinted(paper, tint)),
                None => paper,
            };
            let is_blank = self.occupancy.at(place) == Occupant::Open
                && !character.modifier.contains(Modifier::UNDERLINED)
                && character.symbol() == " ";
            if upper != lower && is_blank && self.theme.charset == Charset::Unicode {
                character
                    .set_char('▄')
                    .set_bg(mix(upper))
                    .set_fg(mix(lower));
                character.modifier = Modifier::empty();
            } else {
                character.set_bg(mix(upper.or(lower)));
            }
        }
    }
}
