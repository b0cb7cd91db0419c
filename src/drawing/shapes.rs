//! A vector drawing: lines, filled areas and text on a plane whose origin is at the top left.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use super::font::TextStyle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The area that the two span. It is positive if `other` is clockwise from this one.
    pub fn cross(self, other: Self) -> f32 {
        self.turned().dot(other)
    }

    /// The greater of each of their coordinates.
    pub fn max(self, other: Self) -> Self {
        point(self.x.max(other.x), self.y.max(other.y))
    }

    /// The same direction, with a length of 1.
    pub fn unit(self) -> Self {
        self * self.length().recip()
    }

    /// Turned clockwise round the origin.
    pub fn rotated(self, degrees: f32) -> Self {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        self * cosine + self.turned() * sine
    }

    /// Turned a quarter clockwise.
    pub fn turned(self) -> Self {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// Shown as `#4682b4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Color(pub u32);

impl Color {
    pub const BLACK: Self = Self(0x000000);
    pub const WHITE: Self = Self(0xffffff);

    pub fn from_rgb([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    pub fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = self.0.to_be_bytes();
        rgb
    }

    /// `paper` with `percent` of this color mixed in.
    pub fn over(self, paper: Self, percent: u16) -> Self {
        let (ink, paper) = (self.rgb().map(u16::from), paper.rgb().map(u16::from));
        let mix = |n: usize| ((ink[n] * percent + paper[n] * (100 - percent)) / 100) as u8;
        Self::from_rgb(std::array::from_fn(mix))
    }

    /// How unlike two colors are: the sum of the squares of their differences in red, green and blue.
    pub fn squared_distance(self, other: Self) -> u32 {
        let parts = self.rgb().into_iter().zip(other.rgb());
        parts.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    }

    /// Red, green and blue, each from 0 to 1.
    pub fn shares(self) -> [f32; 3] {
        self.rgb().map(|part| f32::from(part) / f32::from(u8::MAX))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points, then the end.
    Curve([Point; 3]),
    Close,
}

impl Segment {
    /// The same segment with each of its points changed.
    pub fn map(self, change: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Move(to) => Self::Move(change(to)),
            Self::Line(to) => Self::Line(change(to)),
            Self::Curve(points) => Self::Curve(points.map(change)),
            Self::Close => Self::Close,
        }
    }
}

pub(crate) type Path = Vec<Segment>;

pub(crate) fn line(from: Point, to: Point) -> Path {
    vec![Segment::Move(from), Segment::Line(to)]
}

pub(crate) fn polyline(points: &[Point]) -> Path {
    let start = points.first().copied().map(Segment::Move);
    let rest = points.iter().skip(1).copied().map(Segment::Line);
    start.into_iter().chain(rest).collect()
}

pub(crate) fn polygon(corners: &[Point]) -> Path {
    let mut path = polyline(corners);
    path.extend(corners.first().map(|_| Segment::Close));
    path
}

pub(crate) fn rectangle(corner: Point, size: Point) -> Path {
    let across = corner + point(size.x, 0.0);
    let down = corner + point(0.0, size.y);
    polygon(&[corner, across, corner + size, down])
}

pub(crate) fn circle(center: Point, radius: f32) -> Path {
    let spoke = point(radius, 0.0);
    let mut path = vec![Segment::Move(center + spoke)];
    path.extend(half_circle(center, spoke));
    path.extend(half_circle(center, spoke * -1.0));
    path.push(Segment::Close);
    path
}

/// A rounded bar: a circle stretched from one center to another.
pub(crate) fn pill(from: Point, to: Point, radius: f32) -> Path {
    let spoke = (to - from).unit().turned() * radius;
    let mut path = vec![Segment::Move(from + spoke)];
    path.extend(half_circle(from, spoke));
    path.push(Segment::Line(to - spoke));
    path.extend(half_circle(to, spoke * -1.0));
    path.push(Segment::Close);
    path
}

/// Half a circle, clockwise from `center + spoke`.
fn half_circle(center: Point, spoke: Point) -> [Segment; 2] {
    /// How far along its tangents the control points of a quarter circle lie.
    const HANDLE: f32 = 0.5523;
    [spoke, spoke.turned()].map(|from| {
        let to = from.turned();
        let curve = [from + to * HANDLE, to + from * HANDLE, to];
        Segment::Curve(curve.map(|offset| center + offset))
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StrokeStyle {
    pub color: Color,
    pub width: f32,
    /// The lengths of a dash and of a gap. A line starts in the middle of a dash.
    pub dash: Option<[f32; 2]>,
    pub cap: LineCap,
}

/// The shape of a line's ends and bends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineCap {
    Square,
    Round,
}

impl StrokeStyle {
    pub const fn solid(color: Color, width: f32) -> Self {
        Self {
            color,
            width,
            dash: None,
            cap: LineCap::Square,
        }
    }

    pub const fn rounded(self) -> Self {
        Self {
            cap: LineCap::Round,
            ..self
        }
    }

    pub const fn dashed(self, dash: f32, gap: f32) -> Self {
        Self {
            dash: Some([dash, gap]),
            ..self
        }
    }
}

/// Which part of a text is placed at the text's point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub font: TextStyle,
    pub color: Color,
    pub anchor: Anchor,
    /// Degrees clockwise, round the text's point.
    pub angle: f32,
}

impl Style {
    pub const fn new(font: TextStyle, color: Color, anchor: Anchor) -> Self {
        Self {
            font,
            color,
            anchor,
            angle: 0.0,
        }
    }

    /// How far to the left of its point a text starts.
    pub fn lead(self, text: &str) -> f32 {
        match self.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => self.font.width(text) / 2.0,
            Anchor::End => self.font.width(text),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Stroke(Path, StrokeStyle),
    Fill(Path, Color),
    /// With a point on its baseline.
    Text(String, Point, Style),
    /// Another drawing, with where its origin lies and its scale.
    Inset(Drawing, Point, f32),
}

/// Later shapes cover earlier ones.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    pub size: Point,
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub fn new(size: Point) -> Self {
        Self {
            size,
            shapes: Vec::new(),
        }
    }

    pub fn stroke(&mut self, path: Path, stroke_style: StrokeStyle) {
        if !path.is_empty() {
            self.shapes.push(Shape::Stroke(path, stroke_style));
        }
    }

    pub fn fill(&mut self, path: Path, color: Color) {
        self.shapes.push(Shape::Fill(path, color));
    }

    pub fn write(&mut self, text: impl ToString, baseline: Point, style: Style) {
        let text = text.to_string();
        if !text.is_empty() {
            self.shapes.push(Shape::Text(text, baseline, style));
        }
    }

    /// Writes digits or capitals centered on a point.
    pub fn center(&mut self, text: impl ToString, middle: Point, font: TextStyle, color: Color) {
        let baseline = middle + point(0.0, font.figure_height() / 2.0);
        self.write(text, baseline, Style::new(font, color, Anchor::Middle));
    }

    pub fn inset(&mut self, drawing: Self, origin: Point, scale: f32) {
        self.shapes.push(Shape::Inset(drawing, origin, scale));
    }
}
