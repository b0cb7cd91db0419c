//! Turns a drawing into pixels.
//!
//! Finding which pixels a shape covers is slow, and painting them is fast. From one frame to the next most shapes only
//! move or change color, so what each one covers is kept.

use rustc_hash::FxHashMap;
use ttf_parser::OutlineBuilder;
use zeno::{Cap, Command, Join, Mask, Stroke};

use super::font::TextStyle;
use super::shapes::{
    Color, Drawing, LineCap, Path, Point, Segment, Shape, StrokeStyle, Style, point,
};

/// The edge of a shape is blurred in this many steps. More would look no better, and make the picture longer to send.
const SHADES: u16 = 5;
/// A glyph that is this many pixels tall needs fewer still.
const LARGE_GLYPH: f32 = 36.0;
const SHADES_OF_LARGE_GLYPH: u16 = 3;
/// When more shapes than this are kept, all are forgotten.
const MOST_KEPT: usize = 1500;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Image {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub pixels: Vec<Color>,
}

impl Image {
    /// Makes it this large and blank. It keeps its memory, which is slow to get anew for every frame.
    pub fn reset(&mut self, width: usize, height: usize, paper: Color) {
        (self.width, self.height) = (width, height);
        self.pixels.clear();
        self.pixels.resize(width * height, paper);
    }

    pub fn row(&self, y: usize) -> &[Color] {
        &self.pixels[y * self.width..][..self.width]
    }

    fn paint(&mut self, runs: &[Run], origin: Point, color: Color) {
        for run in runs {
            let y = i32::from(run.y) + origin.y as i32;
            if !(0..self.height as i32).contains(&y) {
                continue;
            }
            let start = i32::from(run.x) + origin.x as i32;
            let [start, end] = [start, start + i32::from(run.length)]
                .map(|x| y as usize * self.width + x.clamp(0, self.width as i32) as usize);
            let pixels = &mut self.pixels[start..end];
            if run.percent == 100 {
                pixels.fill(color);
            } else {
                for pixel in pixels {
                    *pixel = color.over(*pixel, run.percent);
                }
            }
        }
    }
}

/// Pixels side by side that a shape covers equally.
struct Run {
    x: i16,
    y: i16,
    length: u16,
    percent: u16,
}

/// What decides the pixels that a shape covers, with each number as its bits.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Glyph(char, super::font::Weight, u32),
    Path(Vec<u32>),
}

#[derive(Default)]
pub(crate) struct Rasterizer {
    kept: FxHashMap<Key, Vec<Run>>,
}

impl Rasterizer {
    /// Paints the drawing with its origin at this pixel, and `scale` pixels to each of its units.
    pub fn paint(&mut self, image: &mut Image, drawing: &Drawing, origin: Point, scale: f32) {
        if self.kept.len() > MOST_KEPT {
            self.kept.clear();
        }
        let to_pixels = |at: Point| origin + at * scale;
        let scaled = |path: &Path| path.iter().map(|part| part.map(to_pixels)).collect();
        for shape in &drawing.shapes {
            match shape {
                Shape::Fill(path, color) => self.path(image, scaled(path), None, *color),
                Shape::Stroke(path, style) => {
                    let stroke = StrokeStyle {
                        width: style.width * scale,
                        dash: style.dash.map(|lengths| lengths.map(|it| it * scale)),
                        ..*style
                    };
                    self.path(image, scaled(path), Some(stroke), style.color);
                }
                Shape::Text(text, at, style) => {
                    self.text(image, text, to_pixels(*at), *style, scale)
                }
                Shape::Inset(inner, at, by) => self.paint(image, inner, to_pixels(*at), scale * by),
            }
        }
    }

    fn path(
        &mut self,
        image: &mut Image,
        mut path: Path,
        mut stroke: Option<StrokeStyle>,
        color: Color,
    ) {
        if is_rectilinear(&path) {
            snap_to_pixels(&mut path, stroke.as_mut());
        }
        let Some(&Segment::Move(start)) = path.first() else {
            return;
        };
        // It is measured from its own first pixel, so that the same shape in another cell has the same key.
        let origin = point(start.x.floor(), start.y.floor());
        let eighths = |length: f32| (length * 8.0).round() / 8.0;
        for segment in &mut path {
            *segment = segment.map(|at| point(eighths(at.x - origin.x), eighths(at.y - origin.y)));
        }
        let runs = self.kept.entry(path_key(&path, stroke));
        image.paint(
            runs.or_insert_with(|| coverage(&path, stroke, SHADES)),
            origin,
            color,
        );
    }

    /// Each glyph starts on a whole pixel, and digits are a whole number of pixels tall, which keeps them sharp.
    fn text(&mut self, image: &mut Image, text: &str, at: Point, mut style: Style, scale: f32) {
        let height = style.font.figure_height();
        style.font.size *= (height * scale).round() / height;
        let font = style.font;
        if style.angle != 0.0 {
            let mut x = -style.lead(text);
            for symbol in text.chars() {
                let place = |corner: Point| at + (corner + point(x, 0.0)).rotated(style.angle);
                let path = glyph_path(symbol, font)
                    .iter()
                    .map(|part| part.map(place))
                    .collect();
                self.path(image, path, None, style.color);
                x += font.advance(symbol);
            }
            return;
        }
        let is_large = font.figure_height() >= LARGE_GLYPH;
        let shades = if is_large {
            SHADES_OF_LARGE_GLYPH
        } else {
            SHADES
        };
        let mut x = at.x - style.lead(text);
        for symbol in text.chars() {
            let runs = self
                .kept
                .entry(Key::Glyph(symbol, font.weight, font.size.to_bits()));
            let runs = runs.or_insert_with(|| coverage(&glyph_path(symbol, font), None, shades));
            image.paint(runs, point(x.round(), at.y.round()), style.color);
            x += font.advance(symbol);
        }
    }
}

/// Are all its lines level or upright?
fn is_rectilinear(path: &[Segment]) -> bool {
    let (mut start, mut last) = (point(0.0, 0.0), point(0.0, 0.0));
    path.iter().all(|segment| {
        let to = match *segment {
            Segment::Move(to) => {
                (start, last) = (to, to);
                to
            }
            Segment::Line(to) => to,
            Segment::Close => start,
            Segment::Curve(_) => return false,
        };
        let step = to - std::mem::replace(&mut last, to);
        step.x.abs().min(step.y.abs()) < 0.01
    })
}

/// Moves a path so that its edges fall between pixels, where they need no blur.
fn snap_to_pixels(path: &mut Path, stroke: Option<&mut StrokeStyle>) {
    let mut shift = 0.0;
    if let Some(stroke) = stroke {
        stroke.width = stroke.width.round().max(1.0);
        shift = stroke.width % 2.0 / 2.0;
    }
    for segment in path {
        *segment = segment.map(|at| point(at.x.round() + shift, at.y.round() + shift));
    }
}

fn path_key(path: &[Segment], stroke: Option<StrokeStyle>) -> Key {
    let mut numbers = Vec::new();
    if let Some(stroke) = stroke {
        numbers.extend([f32::NAN, stroke.width, f32::from(stroke.cap as u8)]);
        numbers.extend(stroke.dash.unwrap_or_default());
    }
    for segment in path {
        match *segment {
            Segment::Move(to) => numbers.extend([0.0, to.x, to.y]),
            Segment::Line(to) => numbers.extend([1.0, to.x, to.y]),
            Segment::Curve([a, b, to]) => numbers.extend([2.0, a.x, a.y, b.x, b.y, to.x, to.y]),
            Segment::Close => numbers.push(3.0),
        }
    }
    Key::Path(numbers.into_iter().map(f32::to_bits).collect())
}

/// The pixels that a path covers, when it is stroked or else filled.
fn coverage(path: &[Segment], stroke: Option<StrokeStyle>, shades: u16) -> Vec<Run> {
    let vector = |at: Point| zeno::Vector::new(at.x, at.y);
    let command = |segment: &Segment| match *segment {
        Segment::Move(to) => Command::MoveTo(vector(to)),
        Segment::Line(to) => Command::LineTo(vector(to)),
        Segment::Curve([a, b, to]) => Command::CurveTo(vector(a), vector(b), vector(to)),
        Segment::Close => Command::Close,
    };
    let commands: Vec<Command> = path.iter().map(command).collect();
    let dash = stroke.and_then(|style| style.dash);
    let mut mask = Mask::new(&commands);
    if let Some(style) = stroke {
        let mut stroke = Stroke::new(style.width);
        match style.cap {
            LineCap::Square => stroke.cap(Cap::Butt).join(Join::Miter),
            LineCap::Round => stroke.cap(Cap::Round).join(Join::Round),
        };
        if let Some(lengths) = &dash {
            stroke.dash(lengths, lengths[0] / 2.0);
        }
        mask.style(stroke);
    }
    let (alphas, bounds) = mask.render();

    let mut runs = Vec::new();
    for (y, row) in (bounds.top..).zip(alphas.chunks(bounds.width.max(1) as usize)) {
        let mut x = bounds.left;
        for alike in row.chunk_by(u8::eq) {
            // Rounding a little upward keeps thin strokes from looking pale.
            let shade = (u16::from(alike[0]) * shades + 160) / 255;
            if shade > 0 {
                runs.push(Run {
                    x: x as i16,
                    y: y as i16,
                    length: alike.len() as u16,
                    percent: shade * 100 / shades,
                });
            }
            x += alike.len() as i32;
        }
    }
    runs
}

/// The outline of a character, from the start of its baseline.
fn glyph_path(symbol: char, font: TextStyle) -> Path {
    let face = font.weight.face();
    let mut outline = GlyphOutline(Path::new());
    face.outline_glyph(font.weight.glyph(symbol).unwrap_or_default(), &mut outline);
    let scale = font.size / f32::from(face.units_per_em());
    let flip = |at: Point| point(at.x, -at.y) * scale;
    outline.0.iter().map(|segment| segment.map(flip)).collect()
}

struct GlyphOutline(Path);

impl OutlineBuilder for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(Segment::Move(point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.push(Segment::Line(point(x, y)));
    }

    /// Never called: an OpenType font of this kind has only cubic curves.
    fn quad_to(&mut self, _: f32, _: f32, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0
            .push(Segment::Curve([point(x1, y1), point(x2, y2), point(x, y)]));
    }

    fn close(&mut self) {
        self.0.push(Segment::Close);
    }
}
