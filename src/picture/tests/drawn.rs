//! Draws the pictures that the tests read, and spoils them as a camera would.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};

use crate::drawing::font::TextStyle;
use crate::drawing::outline::CELL;
use crate::drawing::shapes::{Color, Drawing, Point, point};
use crate::drawing::{Board, Figure, Image, Palette, Rasterizer};
use crate::picture::gray::bilinear;
use crate::puzzle::Puzzle;

/// The pixels around the grid, and across one cell.
pub(crate) const BORDER: usize = 60;
pub(crate) const SIDE: usize = 60;

pub(crate) fn board(puzzle: &Puzzle) -> Board<'_> {
    Board {
        values: puzzle.values(),
        givens: puzzle.givens.filled(),
        marks: puzzle.progress_or_default().notes.unwrap_or_default(),
        ..Board::empty(puzzle.rules())
    }
}

/// The board with some print above it. `add` draws more, with `CELL` units to a cell.
pub(crate) fn draw(board: &Board, palette: &Palette, add: impl FnOnce(&mut Drawing)) -> Image {
    let mut drawing = Figure::new(board, palette).grid;
    let font = TextStyle::bold(18.0);
    drawing.center(
        "Sudoku 1,234",
        point(2.0 * CELL, -0.5 * CELL),
        font,
        palette.given,
    );
    add(&mut drawing);
    let mut image = Image::default();
    let side = board.size.side() * SIDE + 2 * BORDER;
    image.reset(side, side, palette.paper);
    let origin = point(BORDER as f32, BORDER as f32);
    Rasterizer::default().paint(&mut image, &drawing, origin, SIDE as f32 / CELL);
    image
}

pub(crate) fn screenshot(puzzle: &Puzzle) -> Image {
    draw(&board(puzzle), &Palette::print(), |_| {})
}

/// The page turned by `degrees`, tilted away, curved, dim, grainy and half in shadow.
pub(crate) fn photograph(page: &Image, degrees: f32) -> Image {
    const LENGTH: usize = 900;
    let mut rng = fastrand::Rng::with_seed(1);
    let middle = |length: usize| point(0.5, 0.5) * length as f32;
    let color = |index: usize| {
        let at = point((index % LENGTH) as f32, (index / LENGTH) as f32) - middle(LENGTH);
        let tilted = at * (1.0 + at.y / 3000.0 + at.x / 6000.0).recip();
        let Point { x, y } = tilted.rotated(degrees);
        let on_page = point(x, y + 9.0 * (x / 140.0).sin()) + middle(page.width);
        let light = if at.x + 0.4 * at.y > 50.0 { 0.4 } else { 0.65 };
        let grain = rng.f32() * 10.0;
        let color = bilinear([page.width, page.height], on_page, |it| {
            page.pixels[it].rgb()
        });
        Color::from_rgb(color.map(|part| ((part * 0.8 + 40.0) * light + grain) as u8))
    };
    Image {
        width: LENGTH,
        height: LENGTH,
        pixels: (0..LENGTH * LENGTH).map(color).collect(),
    }
}

pub(crate) fn encode(image: &Image, format: ImageFormat) -> Vec<u8> {
    let bytes = image.pixels.iter().flat_map(|color| color.rgb()).collect();
    let rgb = RgbImage::from_raw(image.width as u32, image.height as u32, bytes).unwrap();
    let mut file = Cursor::new(Vec::new());
    rgb.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// A PDF as any other program would have made it, without the puzzles that Ninefold stores in its own.
pub(crate) fn foreign(mut pdf: Vec<u8>) -> Vec<u8> {
    let key = crate::format::PDF_KEY;
    let place = pdf.windows(key.len()).position(|it| it == key).unwrap();
    pdf[place] = b'X';
    pdf
}
