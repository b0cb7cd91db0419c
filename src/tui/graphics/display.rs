//! Keeps the terminal's picture up to date by sending *patches*: the rectangles of characters in which it has changed.

use std::ops::Range;

use ratatui::layout::{Offset, Rect};

use super::indexed::IndexedImage;
use super::picture::Picture;
use super::protocol::{Protocol, delete_kitty_picture};
use crate::drawing::{Image, Rasterizer};

/// kitty keeps each patch until a later one covers it all. With this many, the whole picture is sent to cover them.
const MOST_PATCHES: usize = 300;

#[derive(Default)]
pub(crate) struct Display {
    rasterizer: Rasterizer,
    /// The pixels that the terminal shows, and those that it is to show next.
    shown: Image,
    next: Image,
    /// The picture that the terminal shows.
    picture: Option<Picture>,
    /// The patches that kitty still holds, with their numbers.
    patches: Vec<(u32, Rect)>,
    last_number: u32,
}

impl Display {
    /// Must the screen be cleared before this picture, or no picture, is shown? Terminals differ in whether text erases
    /// a picture, but clearing always does.
    pub fn is_displaced_by(&self, picture: Option<&Picture>) -> bool {
        self.picture
            .as_ref()
            .is_some_and(|shown| !picture.is_some_and(|next| next.has_place_of(shown)))
    }

    /// Returns the sequences that clear the screen, or none if it shows no picture.
    pub fn erase(&mut self) -> &'static str {
        self.patches.clear();
        self.picture
            .take()
            .map_or("", |shown| shown.graphics.protocol.erase_all())
    }

    /// The escape sequences that bring the terminal up to date. They move its cursor.
    pub fn update(&mut self, picture: &Picture) -> String {
        if self.picture.as_ref() == Some(picture) {
            return String::new();
        }
        picture.paint(&mut self.rasterizer, &mut self.next);
        let is_new = self.picture.replace(picture.clone()).is_none();
        let mut patches = vec![picture.area];
        if !is_new && self.patches.len() < MOST_PATCHES {
            let changes = self.changes(picture);
            // Patches overlap, so once they add up to most of the picture, that is less to send.
            if 3 * changes.iter().map(|patch| patch.area()).sum::<u32>() < 2 * picture.area.area() {
                patches = changes;
            }
        }
        std::mem::swap(&mut self.shown, &mut self.next);

        let mut out = String::new();
        for patch in patches {
            for part in picture.visible.iter().filter(|part| part.intersects(patch)) {
                self.send(picture, part.intersection(patch), &mut out);
            }
        }
        out
    }

    /// A patch for each cell of the board that has changed, unless an earlier patch covers the change.
    fn changes(&self, picture: &Picture) -> Vec<Rect> {
        let character = picture.graphics.character;
        let [columns, rows] = picture.cell_starts();
        let mut patches: Vec<Rect> = Vec::new();
        for (xs, ys) in rows
            .windows(2)
            .flat_map(|ys| columns.windows(2).map(move |xs| (xs, ys)))
        {
            let Some([xs, ys]) = self.changed_within(xs[0]..xs[1], ys[0]..ys[1]) else {
                continue;
            };
            let characters = |pixels: Range<usize>, each: u16| {
                let start = pixels.start as u16 / each;
                (start, (pixels.end as u16).div_ceil(each) - start)
            };
            let ((x, width), (y, height)) = (
                characters(xs, character.width),
                characters(ys, character.height),
            );
            let patch = Rect::new(picture.area.x + x, picture.area.y + y, width, height);
            if !patches.iter().any(|earlier| covers(*earlier, patch)) {
                patches.retain(|earlier| !covers(patch, *earlier));
                patches.push(patch);
            }
        }
        patches
    }

    /// The columns and rows of pixels, among these, that hold all the changes.
    fn changed_within(&self, xs: Range<usize>, ys: Range<usize>) -> Option<[Range<usize>; 2]> {
        let mut bounds: Option<[Range<usize>; 2]> = None;
        for y in ys {
            let [old, new] = [&self.shown, &self.next].map(|image| &image.row(y)[xs.clone()]);
            // Comparing without stopping early is much faster, and most rows have not changed.
            if old
                .iter()
                .zip(new)
                .fold(0, |bits, (old, new)| bits | (old.0 ^ new.0))
                == 0
            {
                continue;
            }
            let differs = |&x: &usize| old[x - xs.start] != new[x - xs.start];
            let (left, right) = (xs.clone().find(differs)?, xs.clone().rfind(differs)? + 1);
            let [across, down] = bounds.get_or_insert([left..right, y..y]);
            *across = across.start.min(left)..across.end.max(right);
            down.end = y + 1;
        }
        bounds
    }

    fn send(&mut self, picture: &Picture, patch: Rect, out: &mut String) {
        let Picture { graphics, area, .. } = *picture;
        let within = patch.offset(Offset::new(-i32::from(area.x), -i32::from(area.y)));
        let image = IndexedImage::of(&self.shown, graphics.pixels_of(within));
        self.last_number += 1;
        *out += &graphics.protocol.show(&image, patch, self.last_number);

        if graphics.protocol == Protocol::Kitty {
            let covered = self
                .patches
                .extract_if(.., |(_, earlier)| covers(patch, *earlier));
            out.extend(covered.map(|(number, _)| delete_kitty_picture(number)));
            self.patches.push((self.last_number, patch));
        }
    }
}

fn covers(outer: Rect, inner: Rect) -> bool {
    outer.union(inner) == outer
}
