//! Separates a straightened grid's ink from its paper, whatever the light, the theme and the highlighted cells.

use super::gray::luma;
use super::network::Tensor;
use super::straight::{CELL, MARGIN, corner};
use crate::drawing::Image;
use crate::drawing::shapes::Color;
use crate::grid::{Cell, PerCell, Size};

/// How much darker each pixel is than the paper of its cell. Strong ink is about 1. The networks were trained on the
/// same, by `ink` in assets/recognizer/training/camera.py.
pub(super) struct Ink {
    side: usize,
    values: Vec<f32>,
}

/// A part of the grid for a network to look at. It is measured in pixels, from a cell's top left corner.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub start: [isize; 2],
    pub size: [usize; 2],
    /// How many pixels across and down become one.
    pub shrink: [usize; 2],
}

/// The colors of one cell.
#[derive(Clone, Copy)]
pub(super) struct Colors {
    pub paper: Color,
    pub ink: Color,
}

/// Every other pixel of a cell, leaving out `border` pixels on each side.
fn pixels_of(image: &Image, cell: Cell, border: usize) -> Vec<Color> {
    let [left, top] = corner(cell);
    let mut pixels = Vec::with_capacity(CELL * CELL / 4);
    for y in (top + border..top + CELL - border).step_by(2) {
        pixels.extend(
            image.row(y)[left + border..left + CELL - border]
                .iter()
                .step_by(2),
        );
    }
    pixels
}

/// The color that is this share of the way through them, in the order of `key`.
fn quantile(colors: &[Color], share: f32, key: impl Fn(u8) -> u8) -> Color {
    let mut keyed: Vec<u32> = colors
        .iter()
        .map(|&it| u32::from(key(luma(it))) << 24 | it.0)
        .collect();
    Color(
        *keyed
            .select_nth_unstable((colors.len() as f32 * share) as usize)
            .1
            & Color::WHITE.0,
    )
}

pub(super) fn colors(image: &Image, size: Size) -> PerCell<Colors> {
    PerCell::from_fn(|cell| {
        let cell = if size.cells().contains(cell) {
            cell
        } else {
            Cell::at(0, 0)
        };
        let paper = quantile(&pixels_of(image, cell, 0), 0.5, |level| level);
        let ink = quantile(&pixels_of(image, cell, CELL / 4), 0.98, |level| {
            level.abs_diff(luma(paper))
        });
        Colors { paper, ink }
    })
}

impl Ink {
    pub fn new(image: &Image, size: Size, colors: &PerCell<Colors>) -> Self {
        let paper = |cell: Cell| f32::from(luma(colors[cell].paper));
        // Cubes let the few pixels of ink outweigh the many of paper.
        let skew = |cell| {
            let cube = |&color: &Color| (f32::from(luma(color)) - paper(cell)).powi(3);
            pixels_of(image, cell, 4).iter().map(cube).sum::<f32>()
        };
        let is_dark_theme = size.cells().iter().map(skew).sum::<f32>() > 0.0;
        let darkness = |cell: Cell| {
            let paper = paper(cell);
            let per_level = if is_dark_theme {
                -(255.0 - paper).max(48.0)
            } else {
                paper.max(48.0)
            }
            .recip();
            move |color: &Color| (paper - f32::from(luma(*color))) * per_level
        };
        let mut inner = Vec::new();
        for cell in size.cells() {
            inner.extend(pixels_of(image, cell, 0).iter().map(darkness(cell)));
        }
        let place = inner.len() * 99 / 100;
        let gain = inner
            .select_nth_unstable_by(place, f32::total_cmp)
            .1
            .max(0.05)
            .recip();

        let side = image.width;
        let line = |pixel: usize| (pixel.saturating_sub(MARGIN) / CELL).min(size.side() - 1);
        let mut values = Vec::with_capacity(side * side);
        for (index, within_cell) in image.pixels.chunks(MARGIN).enumerate() {
            let cell = Cell::at(line(index * MARGIN / side), line(index * MARGIN % side));
            values.extend(
                within_cell
                    .iter()
                    .map(darkness(cell))
                    .map(|it| (it * gain).clamp(-1.5, 1.5)),
            );
        }
        Self { side, values }
    }

    /// The same with rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        let side = self.side;
        let mut values = Vec::with_capacity(side * side);
        for column in 0..side {
            values.extend(self.values[column..].iter().step_by(side));
        }
        Self { side, values }
    }

    pub fn patch(&self, cell: Cell, window: Window) -> Tensor {
        let [left, top] =
            [0, 1].map(|axis| corner(cell)[axis].saturating_add_signed(window.start[axis]));
        let ([across, down], [width, height]) = (
            window.shrink,
            [0, 1].map(|it| window.size[it] / window.shrink[it]),
        );
        let mut values = vec![0.0; width * height];
        for y in 0..height * down {
            let row = self.values[(top + y) * self.side + left..].chunks(across);
            for (value, block) in values[y / down * width..][..width].iter_mut().zip(row) {
                *value += block.iter().sum::<f32>() / (across * down) as f32;
            }
        }
        Tensor {
            width,
            height,
            values,
        }
    }
}
