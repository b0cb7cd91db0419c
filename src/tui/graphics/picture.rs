//! [`Picture`]: a board of pixels, and its place among the characters of the window.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::photo::Photo;
use super::support::Graphics;
use crate::drawing::outline::CELL;
use crate::drawing::shapes::{Color, Point, point};
use crate::drawing::{Figure, Image, Rasterizer};
use crate::grid::{Candidate, Cell};

/// Holds a picture's place while the screens draw. Whatever is drawn over it covers that part of the picture.
const PLACEHOLDER: &str = "\u{2800}";
/// A cell is at most this many lines of text tall, so that a small grid does not fill a large window.
const MOST_ROWS_PER_CELL: u16 = 5;
/// In pixels. A mark in a smaller cell is hard to read.
const LEAST_CELL_FOR_MARKS: u16 = 32;
/// From a mark's middle to the edge of where it can be clicked, in the figure's units.
const MARK_REACH: f32 = 6.5;

#[derive(Clone, PartialEq)]
pub(crate) struct Picture {
    figure: Figure,
    paper: Color,
    pub graphics: Graphics,
    /// The characters that it takes.
    pub area: Rect,
    /// The side of a cell, in pixels.
    cell_side: u16,
    /// The parts of the area that no dialog covers.
    pub visible: Vec<Rect>,
    /// A photo beside the board, and the characters that it takes. They are then part of `area`.
    photo: Option<(Photo, Rect)>,
}

impl Picture {
    /// As large as fits in the top left corner of `room`, with a whole number of pixels to each cell.
    pub fn fit(figure: Figure, paper: Color, graphics: Graphics, room: Rect) -> Self {
        let Size { width, height } = graphics.character;
        let pixels = |characters: u16, each: u16| {
            f32::from(characters.min(graphics.largest_side / each) * each)
        };
        let size = figure.size();
        let scale = (pixels(room.width, width) / size.x).min(pixels(room.height, height) / size.y);
        let cell_side = ((scale * CELL) as u16).clamp(1, MOST_ROWS_PER_CELL * height);

        let used = size * (f32::from(cell_side) / CELL);
        let characters = |pixels: f32, each: u16| (pixels / f32::from(each)).ceil() as u16;
        let area = Rect::new(
            room.x,
            room.y,
            characters(used.x, width),
            characters(used.y, height),
        );
        Self {
            figure,
            paper,
            graphics,
            area: area.intersection(room),
            cell_side,
            visible: Vec::new(),
            photo: None,
        }
    }

    /// Adds a square photo in the bottom left corner of `room`, which must be to the right of the board. Returns the
    /// rows that it takes.
    pub fn add_photo(&mut self, photo: Photo, room: Rect, buffer: &mut Buffer) -> u16 {
        let Size { width, height } = self.graphics.character;
        let within_limit =
            (self.graphics.largest_side / width).saturating_sub(room.x - self.area.x);
        let rows = room
            .height
            .min(room.width.min(within_limit) * width / height);
        let place = Rect::new(
            room.x,
            room.bottom() - rows,
            (rows * height).div_ceil(width),
            rows,
        );
        if rows > 0 {
            reserve(place, buffer);
            self.area = self.area.union(place);
            self.photo = Some((photo, place));
        }
        rows
    }

    /// Can patches turn the other picture into this one?
    pub(super) fn has_place_of(&self, other: &Self) -> bool {
        (self.graphics, self.area, &self.visible) == (other.graphics, other.area, &other.visible)
    }

    pub fn shows_marks(&self) -> bool {
        self.cell_side >= LEAST_CELL_FOR_MARKS
    }

    /// Pixels to each unit of the figure.
    fn scale(&self) -> f32 {
        f32::from(self.cell_side) / CELL
    }

    /// The pixel of the grid's top left corner, within the picture.
    fn origin(&self) -> Point {
        let origin = self.figure.before * self.scale();
        point(origin.x.round(), origin.y.round())
    }

    /// The pixels of the window that a square of the figure takes.
    fn pixels_of(&self, corner: Point, side: f32) -> Rect {
        let start = self.graphics.pixels_of(self.area);
        let corner = self.origin() + corner * self.scale();
        let side = (side * self.scale()).round() as u16;
        Rect::new(
            start.x + corner.x.round() as u16,
            start.y + corner.y.round() as u16,
            side,
            side,
        )
    }

    /// The pixels of the window that it takes.
    pub fn pixels(&self) -> Rect {
        self.graphics.pixels_of(self.area)
    }

    /// In pixels of the window.
    pub fn cell(&self, cell: Cell) -> Rect {
        self.pixels_of(crate::drawing::outline::corner(cell), CELL)
    }

    /// In pixels of the window. `None` if the mouse cannot tell one row of marks from the next.
    pub fn mark(&self, mark: Candidate) -> Option<Rect> {
        let corner = self.figure.position_of(mark) - point(MARK_REACH, MARK_REACH);
        let area = self.pixels_of(corner, 2.0 * MARK_REACH);
        (self.graphics.has_pixel_mouse || area.height >= self.graphics.character.height)
            .then_some(area)
    }

    /// The character in the middle of a cell.
    pub fn center(&self, cell: Cell) -> Position {
        let (area, character) = (self.cell(cell), self.graphics.character);
        Position::new(
            (area.x + area.width / 2) / character.width,
            (area.y + area.height / 2) / character.height,
        )
    }

    /// The pixel of the picture at which each column of cells starts, and each row. The margins count as cells.
    pub(super) fn cell_starts(&self) -> [Vec<usize>; 2] {
        let (origin, size) = (self.origin(), self.graphics.pixels_of(self.area));
        [(origin.x, size.width), (origin.y, size.height)].map(|(first, end)| {
            let starts = (first as usize..end.into()).step_by(self.cell_side.into());
            [0].into_iter().chain(starts).chain([end.into()]).collect()
        })
    }

    pub(super) fn paint(&self, rasterizer: &mut Rasterizer, image: &mut Image) {
        let size = self.graphics.pixels_of(self.area);
        image.reset(size.width.into(), size.height.into(), self.paper);
        rasterizer.paint(image, &self.figure.grid, self.origin(), self.scale());
        if let Some((photo, place)) = &self.photo {
            let within = Rect {
                x: place.x - self.area.x,
                y: place.y - self.area.y,
                ..*place
            };
            photo.paint(image, self.graphics.pixels_of(within));
        }
    }

    pub fn reserve(&self, buffer: &mut Buffer) {
        reserve(self.area, buffer);
    }

    /// Once all screens are drawn, finds the parts that are still visible, and blanks the characters under them.
    pub fn find_visible_parts(&mut self, buffer: &mut Buffer) {
        for place in self.area.intersection(buffer.area).positions() {
            if buffer[place].symbol() != PLACEHOLDER {
                continue;
            }
            buffer[place].set_symbol(" ");
            match self.visible.last_mut() {
                Some(run) if (run.right(), run.y) == (place.x, place.y) => run.width += 1,
                _ => self.visible.push(Rect::new(place.x, place.y, 1, 1)),
            }
        }
        // Each run joins the part that ends just above it, if they are equally wide.
        for run in std::mem::take(&mut self.visible) {
            let is_above =
                |part: &&mut Rect| (part.x, part.width, part.bottom()) == (run.x, run.width, run.y);
            match self.visible.iter_mut().find(is_above) {
                Some(part) => part.height += 1,
                None => self.visible.push(run),
            }
        }
    }
}

fn reserve(area: Rect, buffer: &mut Buffer) {
    for place in area.intersection(buffer.area).positions() {
        buffer[place].set_symbol(PLACEHOLDER);
    }
}
