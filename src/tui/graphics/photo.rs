//! [`Photo`]: the picture that a puzzle was read from, shown beside the board so that the two can be compared.

use std::ops::Range;
use std::sync::Arc;

use ratatui::layout::Rect;

use crate::drawing::Image;
use crate::drawing::shapes::{Color, Point, point};
use crate::grid::Cell;
use crate::picture::straight::{CELL, corner};

/// A cell is shown with at least this many pixels across. Where the whole grid does not fit then, the part around the
/// cursor is shown.
const LEAST_CELL: usize = 24;
const LEAST_CELL_WITH_SUMS: usize = 44;
/// How far outside the cursor's cell its frame lies, in the photo's own pixels.
const FRAME: Range<f32> = 2.0..8.0;
/// It shows on light paper and on dark.
const FRAME_COLOR: Color = Color(0xff7a00);

#[derive(Clone, PartialEq)]
pub(crate) struct Photo {
    /// A straightened grid.
    pub image: Arc<Image>,
    pub cursor: Cell,
    pub has_sums: bool,
}

impl Photo {
    /// Fills a square in the top left corner of `room`, which is in pixels of `target`.
    pub(super) fn paint(&self, target: &mut Image, room: Rect) {
        let side = usize::from(room.width.min(room.height));
        let least = if self.has_sums {
            LEAST_CELL_WITH_SUMS
        } else {
            LEAST_CELL
        };
        // The side of the part that is shown, in the photo's own pixels.
        let shown = (side * CELL / least).min(self.image.width);
        let cursor = corner(self.cursor);
        let start = cursor.map(|it| {
            (it + CELL / 2)
                .saturating_sub(shown / 2)
                .min(self.image.width - shown)
        });
        let scale = shown as f32 / side as f32;
        let middle = point(cursor[0] as f32, cursor[1] as f32) + point(0.5, 0.5) * CELL as f32;

        for (x, y) in (0..side * side).map(|it| (it % side, it / side)) {
            let at = point(start[0] as f32, start[1] as f32)
                + point(x as f32 + 0.5, y as f32 + 0.5) * scale;
            let beyond_cell =
                (at.x - middle.x).abs().max((at.y - middle.y).abs()) - CELL as f32 / 2.0;
            let is_frame = FRAME.contains(&beyond_cell);
            target.pixels[(usize::from(room.y) + y) * target.width + usize::from(room.x) + x] =
                if is_frame {
                    FRAME_COLOR
                } else {
                    posterized(self.mean_around(at, scale / 4.0))
                };
        }
    }

    fn mean_around(&self, at: Point, reach: f32) -> [i32; 3] {
        let mut sums = [0; 3];
        for (right, down) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            let near = at + point(right, down) * reach;
            let [x, y] = [near.x, near.y].map(|it| (it as usize).min(self.image.width - 1));
            for (sum, part) in sums.iter_mut().zip(self.image.row(y)[x].rgb()) {
                *sum += i32::from(part);
            }
        }
        sums.map(|sum| sum / 4)
    }
}

/// A terminal takes 256 colors at a time. The eye minds coarse hues less than coarse shades.
fn posterized(rgb: [i32; 3]) -> Color {
    let round = |value: i32, step: i32| (value + step / 2).div_euclid(step) * step;
    let gray = rgb.iter().sum::<i32>() / 3;
    Color::from_rgb(rgb.map(|part| (round(gray, 6) + round(part - gray, 8)).clamp(0, 255) as u8))
}
