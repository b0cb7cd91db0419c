//! What a setter draws without saying what it means: lines, arrows, circles, boxes, text, cages and shading.

use serde::Deserialize;

use super::look::ClueColor;
use crate::grid::{Cell, Cells, Size};
use crate::text::Text;

pub(super) const MOST_DRAWINGS: usize = 1000;
const MOST_POINTS: usize = 200;
const LONGEST_TEXT: usize = 200;
/// In cells: how far beyond the grid's edge a point may lie, and the greatest width or height.
const FARTHEST: f32 = 6.0;
const LARGEST: f32 = 21.0;
/// In cells: a point this near to the middle of a cell, or to its edge, counts as lying there.
const NEAR: f32 = 0.12;

/// A row and a column. `(1.0, 1.0)` is the middle of r1c1, and `(1.0, 1.5)` its right edge.
pub(crate) type Spot = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DrawingKind {
    Line,
    /// A line with a head at its last point.
    Arrow,
    Circle,
    Box,
    Text,
    /// A dashed line round the cells of its points, with its text in the first.
    Cage,
    /// The cells of its points are colored.
    Shade,
}

/// `0xrrggbb`, as it would be on white paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgb(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SetterDrawing {
    pub kind: DrawingKind,
    /// A circle, a box or a text has just its middle.
    pub points: Vec<Spot>,
    /// In cells. A line's width is its thickness, and a text's height its size.
    pub width: f32,
    pub height: f32,
    /// Degrees clockwise.
    pub angle: f32,
    /// Of its line, its rim or its letters.
    pub color: Option<Rgb>,
    pub fill: Option<Rgb>,
    pub text: String,
}

/// [`SetterDrawing::check`] lets no NaN in.
impl Eq for SetterDrawing {}

/// Each message completes "drawing 3 …".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawingError {
    PointCount,

    TooFar,

    Measures,
    TextTooLong,
}

impl DrawingError {
    /// What is wrong with the drawing that has this number.
    pub fn about(&self, number: usize) -> Text {
        match self {
            Self::PointCount => tr!("drawing-point-count", number, most = MOST_POINTS),
            Self::TooFar => tr!("drawing-too-far", number, most = FARTHEST),
            Self::Measures => tr!("drawing-measures", number, most = LARGEST),
            Self::TextTooLong => tr!("drawing-text-too-long", number, most = LONGEST_TEXT),
        }
    }
}

impl Rgb {
    pub const BLACK: Self = Self(0x000000);
    pub const WHITE: Self = Self(0xffffff);

    /// Its name in a setter's rules, and the nearest color that themes have.
    pub fn name(self) -> (&'static str, ClueColor) {
        let [_, red, green, blue] = self.0.to_be_bytes().map(i32::from);
        let (low, high) = (red.min(green).min(blue), red.max(green).max(blue));
        let chroma = high - low;
        if chroma < 20 {
            let name = match high {
                ..60 => "black",
                245.. => "white",
                _ => "gray",
            };
            return (name, ClueColor::Text);
        }
        let hue = match high {
            _ if high == red => 60 * (green - blue) / chroma,
            _ if high == green => 120 + 60 * (blue - red) / chroma,
            _ => 240 + 60 * (red - green) / chroma,
        };
        match hue.rem_euclid(360) {
            15..42 => ("orange", ClueColor::Orange),
            42..70 => ("yellow", ClueColor::Yellow),
            70..165 => ("green", ClueColor::Green),
            165..190 => ("cyan", ClueColor::Cyan),
            190..255 => ("blue", ClueColor::Blue),
            255..310 => ("purple", ClueColor::Purple),
            310..345 => ("pink", ClueColor::Purple),
            _ => ("red", ClueColor::Red),
        }
    }
}

impl SetterDrawing {
    pub fn new(kind: DrawingKind, points: impl IntoIterator<Item = Spot>) -> Self {
        Self {
            kind,
            points: points.into_iter().collect(),
            width: 0.0,
            height: 0.0,
            angle: 0.0,
            color: None,
            fill: None,
            text: String::new(),
        }
    }

    /// With the usual measures and ink in place of any that it lacks, so that it can be seen.
    pub fn or_usual(mut self) -> Self {
        let (width, height) = match self.kind {
            DrawingKind::Line | DrawingKind::Arrow => (0.05, 0.0),
            DrawingKind::Circle | DrawingKind::Box => (0.8, 0.8),
            DrawingKind::Text => (0.0, 0.4),
            DrawingKind::Cage | DrawingKind::Shade => (0.0, 0.0),
        };
        for (length, usual) in [(&mut self.width, width), (&mut self.height, height)] {
            if *length == 0.0 {
                *length = usual;
            }
        }
        match self.kind {
            DrawingKind::Shade => _ = self.fill.get_or_insert(Rgb(0xbbbbbb)),
            _ if self.fill.is_none() => _ = self.color.get_or_insert(Rgb::BLACK),
            _ => {}
        }
        self
    }

    pub fn spot_of(cell: Cell) -> Spot {
        let [row, column] = [cell.row(), cell.column()].map(|line| line.number() as f32 + 1.0);
        (row, column)
    }

    pub(super) fn check(&self, size: Size) -> Result<(), DrawingError> {
        let reach = 0.5 - FARTHEST..=size.side() as f32 + 0.5 + FARTHEST;
        let is_near = |(row, column): &Spot| reach.contains(row) && reach.contains(column);
        let is_measure = |length: f32| (0.0..=LARGEST).contains(&length);
        if !(1..=MOST_POINTS).contains(&self.points.len()) {
            Err(DrawingError::PointCount)
        } else if !self.points.iter().all(is_near) {
            Err(DrawingError::TooFar)
        } else if !(is_measure(self.width) && is_measure(self.height) && self.angle.abs() <= 360.0)
        {
            Err(DrawingError::Measures)
        } else if self.text.chars().count() > LONGEST_TEXT {
            Err(DrawingError::TextTooLong)
        } else {
            Ok(())
        }
    }

    /// Its middle, or where its line starts.
    pub fn start(&self) -> Spot {
        self.points.first().copied().unwrap_or_default()
    }

    pub fn is_line(&self) -> bool {
        matches!(self.kind, DrawingKind::Line | DrawingKind::Arrow)
    }

    pub fn is_shape(&self) -> bool {
        matches!(self.kind, DrawingKind::Circle | DrawingKind::Box)
    }

    pub fn is_diamond(&self) -> bool {
        self.kind == DrawingKind::Box && (self.angle.rem_euclid(90.0) - 45.0).abs() < 10.0
    }

    /// Is it a text that is written on this shape?
    pub fn is_text_on(&self, shape: &Self) -> bool {
        self.kind == DrawingKind::Text && shape.is_shape() && self.start() == shape.start()
    }

    /// The color that a reader would call it by: that of its inside, or of a colored rim round a white inside.
    pub fn main_color(&self) -> Rgb {
        let is_plain_rim = |rim: Rgb| rim.name().0 == "black";
        match (self.fill, self.color) {
            (Some(Rgb::WHITE), Some(rim)) if !is_plain_rim(rim) => rim,
            (fill, color) => fill.or(color).unwrap_or(Rgb::BLACK),
        }
    }

    /// "purple line", "gray diamond"
    pub fn name(&self, count: usize) -> Text {
        let kind = match self.kind {
            DrawingKind::Line if self.fill.is_some() => "shape",
            DrawingKind::Line => "line",
            DrawingKind::Arrow => "arrow",
            DrawingKind::Circle if self.width.max(self.height) < 0.45 => "dot",
            DrawingKind::Circle => "circle",
            DrawingKind::Box if self.is_diamond() => "diamond",
            DrawingKind::Box => "box",
            DrawingKind::Text => "text",
            DrawingKind::Cage => "cage",
            DrawingKind::Shade => "cell",
        };
        let noun = Text::named("drawn", kind, &[("count", &count)]);
        match self.kind {
            DrawingKind::Text | DrawingKind::Cage => noun,
            _ => tr!(
                "drawing-colored",
                color = Text::key(self.main_color().name().0),
                noun
            ),
        }
    }

    /// The two barbs of an arrow, with its tip between them.
    pub fn arrowhead(&self) -> Option<[Spot; 3]> {
        const BACK: f32 = 0.16;
        const ASIDE: f32 = 0.12;

        let &[.., before, tip] = &self.points[..] else {
            return None;
        };
        let (down, right) = (tip.0 - before.0, tip.1 - before.1);
        let length = down.hypot(right);
        let barb = |aside: f32| {
            (
                tip.0 - (down * BACK + right * aside) / length,
                tip.1 - (right * BACK - down * aside) / length,
            )
        };
        (self.kind == DrawingKind::Arrow && length > 0.0).then(|| [barb(ASIDE), tip, barb(-ASIDE)])
    }

    /// The cells that a line runs through, in order. A line along the edges of cells has none.
    pub fn path(&self, size: Size) -> Vec<Cell> {
        let inside =
            |(spot, _): &(Spot, bool)| cells_near(*spot, [0.5 - NEAR / 4.0; 2], size).first();
        let samples = Vec::from_iter(self.samples());
        // It must end in a cell, or do more than cut its corner.
        let runs = samples.chunk_by(|one, next| inside(one) == inside(next));
        let runs = runs.filter(|run| run.len() > 2 || run.iter().any(|&(_, is_end)| is_end));
        let mut path = Vec::from_iter(runs.filter_map(|run| inside(&run[0])));
        path.dedup();
        path
    }

    /// Points along its line, less than a quarter of a cell apart. The flag is true for the first and the last.
    fn samples(&self) -> impl Iterator<Item = (Spot, bool)> {
        let steps = self.points.windows(2).flat_map(|step| {
            let (down, right) = (step[1].0 - step[0].0, step[1].1 - step[0].1);
            let count = (down.abs().max(right.abs()) * 5.0).ceil() as u16;
            let part = move |n| f32::from(n) / f32::from(count);
            (1..=count).map(move |n| {
                (
                    (step[0].0 + down * part(n), step[0].1 + right * part(n)),
                    false,
                )
            })
        });
        let end = |spot: Option<&Spot>| spot.map(|&spot| (spot, true));
        end(self.points.first())
            .into_iter()
            .chain(steps)
            .chain(end(self.points.last()))
    }

    /// The cells that it lies in, or between.
    pub fn cells(&self, size: Size) -> Cells {
        let touched = |spot| cells_near(spot, [0.5 + NEAR / 2.0; 2], size);
        if self.is_line() {
            let path = Cells::from_iter(self.path(size));
            let beside = || self.samples().map(|(spot, _)| touched(spot)).collect();
            return if path.is_empty() { beside() } else { path };
        }
        let covered = cells_near(self.start(), [self.height / 2.0, self.width / 2.0], size);
        let points: Cells = self.points.iter().map(|&spot| touched(spot)).collect();
        if self.is_shape() {
            points | covered
        } else {
            points
        }
    }

    /// For a drawing beyond the grid's edge: the place beside the grid that is nearest to it, as a row and a column from
    /// -1 to the grid's side.
    pub fn outside(&self, size: Size) -> Option<(isize, isize)> {
        let side = size.side() as isize;
        let (row, column) = *self.points.get(if self.is_line() {
            self.points.len() / 2
        } else {
            0
        })?;
        let place = [row, column].map(|at| (at.round() as isize - 1).clamp(-1, side));
        self.cells(size).is_empty().then_some(place.into())
    }
}

/// The cells whose middles are no further from `spot` than so many rows and columns.
fn cells_near((row, column): Spot, [rows, columns]: [f32; 2], size: Size) -> Cells {
    let lines = |at: f32, reach: f32| {
        let last = (at + reach).floor().min(size.side() as f32) as usize;
        (at - reach).ceil().max(1.0) as usize..=last
    };
    let in_row =
        |row: usize| lines(column, columns).map(move |column| Cell::at(row - 1, column - 1));
    lines(row, rows).flat_map(in_row).collect()
}
