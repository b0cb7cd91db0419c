//! A picture as numbers into a short list of colors, which sixel needs and which makes a PNG small.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use rustc_hash::FxHashMap;

use crate::drawing::Image;
use crate::drawing::shapes::Color;

const MOST_COLORS: usize = 256;

pub(super) struct IndexedImage {
    pub width: usize,
    pub height: usize,
    /// The commonest first.
    pub colors: Vec<Color>,
    /// Row by row.
    pub pixels: Vec<u8>,
}

impl IndexedImage {
    /// A part of an image. If it has too many colors, the rarest become their nearest, which shows only in the blur of edges.
    pub fn of(image: &Image, part: Rect) -> Self {
        let (width, height) = (usize::from(part.width), usize::from(part.height));
        let mut runs: Vec<(Color, usize)> = Vec::new();
        for y in part.top()..part.bottom() {
            let row = &image.row(y.into())[part.x.into()..][..width];
            runs.extend(row.chunk_by(Color::eq).map(|run| (run[0], run.len())));
        }

        let mut counts: FxHashMap<Color, usize> = FxHashMap::default();
        for &(color, length) in &runs {
            *counts.entry(color).or_default() += length;
        }
        let mut all: Vec<Color> = counts.keys().copied().collect();
        all.sort_by_key(|color| (Reverse(counts[color]), color.0));
        let colors = all[..all.len().min(MOST_COLORS)].to_vec();
        let number = |(n, &color): (usize, &Color)| {
            (
                color,
                u8::try_from(n).unwrap_or_else(|_| nearest(&colors, color)),
            )
        };
        let numbers: FxHashMap<Color, u8> = all.iter().enumerate().map(number).collect();

        let mut pixels = Vec::with_capacity(width * height);
        for (color, length) in runs {
            pixels.resize(pixels.len() + length, numbers[&color]);
        }
        Self {
            width,
            height,
            colors,
            pixels,
        }
    }

    pub fn to_png(&self) -> Vec<u8> {
        /// A picture with more pixels than this is compressed less, to be quick.
        const LARGE: usize = 100_000;

        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(Vec::from_iter(
            self.colors.iter().flat_map(|color| color.rgb()),
        ));
        let level = if self.pixels.len() > LARGE { 1 } else { 6 };
        encoder.set_deflate_compression(png::DeflateCompression::Level(level));
        encoder.set_filter(png::Filter::NoFilter);
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.pixels));
        written.expect("a patch is never empty, and is written to memory");
        file
    }
}

fn nearest(colors: &[Color], wanted: Color) -> u8 {
    let nearest = (0..=u8::MAX)
        .zip(colors)
        .min_by_key(|&(_, &color)| color.squared_distance(wanted));
    nearest.map_or(0, |(number, _)| number)
}
