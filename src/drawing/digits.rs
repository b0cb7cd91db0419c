//! What a cell holds: its digit or its marks, and the small letters and signs in its corners.

use std::f32::consts::FRAC_1_SQRT_2;

use super::board::Board;
use super::font::TextStyle;
use super::grid::{capital, cell_colors, lettered_regions};
use super::outline::{CELL, center, corner};
use super::palette::{Palette, RoleColors};
use super::shapes::{Color, Drawing, Point, StrokeStyle, circle, line, point, rectangle};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits, Size};
use crate::step::{Frame, Role};
use crate::text;

const GIVEN: TextStyle = TextStyle::bold(37.0);
const FILLED_IN: TextStyle = TextStyle::regular(37.0);
/// The ring round the digit that a hint places.
const ANSWER_RADIUS: f32 = 20.5;
/// The size of the line under a twin, and how far it lies below the middle of the digit.
const UNDERLINE: Point = point(22.0, 3.0);
const UNDERLINE_DROP: f32 = 17.0;
const RING_WIDTH: f32 = 1.5;
const BADGE_FONT: TextStyle = TextStyle::bold(12.5);
const BADGE_RADIUS: f32 = 6.8;
const SIGN_FONT: TextStyle = TextStyle::bold(13.0);
/// The order in which corner marks take the nine places of a keypad: corners, then edges, then the middle.
const CORNER_PLACES: [usize; 9] = [0, 2, 6, 8, 1, 7, 3, 5, 4];

/// Where a cell's digit and marks go. Marks lie as on a telephone's keypad, and in a killer keep clear of cage sums.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spacing {
    font: TextStyle,
    /// From one mark to the next.
    pitch: Point,
    /// From the middle of the cell down to the middle mark.
    mark_drop: f32,
    /// The same for a large digit.
    digit_drop: f32,
    /// From the cell's edges to the middle of a letter or a sign in its corner.
    corner_inset: f32,
    /// The marks of a cell are arranged like the cells of a box of this grid.
    size: Size,
}

impl Spacing {
    pub fn of(board: &Board) -> Self {
        let size = board.size;
        if board.cages.is_empty() {
            Self {
                font: TextStyle::regular(15.5),
                pitch: point(16.4, 16.4),
                mark_drop: 0.0,
                digit_drop: 0.0,
                corner_inset: 7.0,
                size,
            }
        } else {
            Self {
                font: TextStyle::regular(13.0),
                pitch: point(15.0, 12.3),
                mark_drop: 5.6,
                digit_drop: 2.5,
                corner_inset: 10.0,
                size,
            }
        }
    }

    /// The middle of a center mark.
    pub fn position_of(self, mark: Candidate) -> Point {
        self.place(mark.cell, mark.digit.index(), self.size)
    }

    /// The `n`th place on a keypad that is shaped like a box of this size.
    fn place(self, cell: Cell, n: usize, size: Size) -> Point {
        let (rows, columns) = size.box_shape();
        let from_middle = |place: usize, count: usize| place as f32 - (count - 1) as f32 / 2.0;
        let column = from_middle(n % columns, columns);
        let row = from_middle(n / columns, rows);
        center(cell) + point(column * self.pitch.x, row * self.pitch.y + self.mark_drop)
    }

    /// The radius of the disk behind a colored mark: the largest at which neighbors hardly overlap.
    fn radius(self) -> f32 {
        (self.pitch.x + self.pitch.y) / 3.9
    }
}

pub(super) fn draw(drawing: &mut Drawing, board: &Board, palette: &Palette) {
    let no_frame = Frame::default();
    let frame = board.frame.unwrap_or(&no_frame);
    let mut painter = CellPainter {
        drawing,
        board,
        palette,
        spacing: Spacing::of(board),
        frame,
        hinted: frame.marked(),
        idle: board.idle(),
        lettered: lettered_regions(board),
    };
    for cell in board.size.cells() {
        match (board.values[cell], painter.answer(cell)) {
            (Some(digit), _) => painter.digit(Candidate::new(cell, digit)),
            (None, Some(answer)) => painter.ringed_answer(answer),
            (None, None) => painter.marks(cell),
        }
        painter.corners(cell);
    }
}

struct CellPainter<'a> {
    drawing: &'a mut Drawing,
    board: &'a Board<'a>,
    palette: &'a Palette,
    spacing: Spacing,
    frame: &'a Frame,
    /// The candidates that the hint marks or links. They show even where the player has no mark.
    hinted: Candidates,
    idle: Cells,
    lettered: Vec<Cells>,
}

impl CellPainter<'_> {
    fn digit(&mut self, placed: Candidate) {
        let Self { board, palette, .. } = *self;
        let cell = placed.cell;
        let is_given = board.givens.contains(cell);
        let color = if (board.conflicts | board.wrong).contains(cell) {
            palette.error
        } else if let Some(role) = self.frame.role_of_candidate(placed) {
            palette.role(role).ink
        } else if board.provisional.contains(cell) {
            palette.role(Role::Fin).ink
        } else if board.is_twin(cell) {
            palette.cursor
        } else if self.idle.contains(cell) {
            palette.given_ink(true)
        } else if board.is_only_in_painted_house(cell) {
            palette.given.over(palette.faded, 45)
        } else if is_given {
            palette.given
        } else {
            palette.placed
        };
        let font = if is_given { GIVEN } else { FILLED_IN };
        self.drawing
            .center(placed.digit, self.middle(cell), font, color);
        // A twin gets no background: one move of the cursor changes sixteen of them, which would be too much to send.
        if board.is_twin(cell) {
            let corner = self.middle(cell) + point(-UNDERLINE.x / 2.0, UNDERLINE_DROP);
            self.drawing
                .fill(rectangle(corner, UNDERLINE), palette.cursor);
        }
    }

    fn middle(&self, cell: Cell) -> Point {
        center(cell) + point(0.0, self.spacing.digit_drop)
    }

    /// The digit that the hint places in a cell, if it can be drawn large without hiding a part of the argument.
    fn answer(&self, cell: Cell) -> Option<Candidate> {
        let mark = Candidate::new(cell, self.hinted.in_cell(cell).only()?);
        let is_placed = self.frame.role_of_candidate(mark) == Some(Role::Placed);
        (is_placed && !self.frame.linked().contains(mark)).then_some(mark)
    }

    fn ringed_answer(&mut self, answer: Candidate) {
        let middle = self.middle(answer.cell);
        let disk = self.palette.role(Role::Placed).disk;
        self.drawing.fill(circle(middle, ANSWER_RADIUS), disk);
        self.drawing
            .center(answer.digit, middle, GIVEN, self.palette.on_disk);
    }

    fn marks(&mut self, cell: Cell) {
        let hinted = self.hinted.in_cell(cell);
        let (centers, corners) = (self.board.marks[cell], self.board.corners[cell]);
        if hinted.is_empty() && !corners.is_empty() {
            return self.corner_and_center_marks(cell, corners, centers);
        }
        // The hint's own come last, so that their disks lie on top.
        for digit in ((centers | corners) - hinted).iter().chain(hinted) {
            let mark = Candidate::new(cell, digit);
            let middle = self.spacing.position_of(mark);
            self.mark(mark, middle, self.spacing.font, !centers.contains(digit));
        }
    }

    /// Corner marks go round the rim. The center marks then form one row, which shrinks to fit between them.
    fn corner_and_center_marks(&mut self, cell: Cell, corners: Digits, centers: Digits) {
        let Spacing { font, pitch, .. } = self.spacing;
        for (digit, place) in corners.iter().zip(CORNER_PLACES) {
            let middle = self.spacing.place(cell, place, Size::Nine);
            self.mark(Candidate::new(cell, digit), middle, font, true);
        }
        let room = pitch.x * if corners.len() > 6 { 1.4 } else { 3.0 };
        let step = (room / centers.len() as f32).min(font.size * 0.68);
        let font = TextStyle::regular(step / 0.68);
        let middle = self.spacing.place(cell, 4, Size::Nine);
        for (n, digit) in centers.iter().enumerate() {
            let across = (n as f32 - (centers.len() - 1) as f32 / 2.0) * step;
            self.mark(
                Candidate::new(cell, digit),
                middle + point(across, 0.0),
                font,
                false,
            );
        }
    }

    fn mark(&mut self, mark: Candidate, middle: Point, font: TextStyle, is_corner: bool) {
        let Self { board, palette, .. } = *self;
        let bold = TextStyle::bold(font.size);
        let paint = board.paint(mark.cell, Some(mark.digit));
        let is_lit = board.highlight.contains(mark.digit);
        let own_colors = paint
            .map(|paint| palette.paints[paint.index()])
            .or(is_lit.then_some(palette.highlight));
        let role = self.frame.role_of_candidate(mark);

        if role == Some(Role::Removed) {
            self.struck_mark(mark, middle, bold);
        } else if let Some(colors) = role.map(|role| palette.role(role)).or(own_colors) {
            self.mark_on_disk(mark.digit, middle, bold, colors);
        } else if self.hinted.contains(mark) {
            // The end of a link.
            self.ring(middle, palette.mark);
            self.drawing.center(mark.digit, middle, bold, palette.given);
        } else if self.idle.contains(mark.cell) {
            self.drawing.center(mark.digit, middle, font, palette.faded);
        } else if is_corner {
            self.drawing
                .center(mark.digit, middle, bold, palette.corner_mark);
        } else {
            self.drawing.center(mark.digit, middle, font, palette.mark);
        }
    }

    fn mark_on_disk(&mut self, digit: Digit, middle: Point, font: TextStyle, colors: RoleColors) {
        let radius = self.spacing.radius();
        self.drawing.fill(circle(middle, radius), colors.disk);
        self.drawing
            .center(digit, middle, font, self.palette.on_disk);
        if let Some(sign) = colors.sign {
            let shoulder = middle + point(radius + 3.5, 2.0 - radius);
            self.drawing.center(
                sign,
                shoulder,
                TextStyle::bold(font.size * 1.15),
                colors.ink,
            );
        }
    }

    /// A ring makes a lone one easy to find. Several in one cell are clear enough, and their rings would run together.
    fn struck_mark(&mut self, mark: Candidate, middle: Point, font: TextStyle) {
        let color = self.palette.role(Role::Removed).ink;
        let radius = self.spacing.radius();
        let is_removed = |&digit: &Digit| {
            self.frame
                .role_of_candidate(Candidate::new(mark.cell, digit))
                == Some(Role::Removed)
        };
        let is_ringed = Digits::ALL.iter().filter(is_removed).count() <= 2;
        let overhang = if is_ringed { 3.0 } else { 0.0 };
        if is_ringed {
            self.ring(middle, color);
        } else {
            self.drawing
                .fill(circle(middle, radius), self.palette.paper);
        }
        let reach = point(FRAC_1_SQRT_2, FRAC_1_SQRT_2) * (radius + overhang);
        self.drawing.center(mark.digit, middle, font, color);
        self.drawing.stroke(
            line(middle - reach, middle + reach),
            StrokeStyle::solid(color, 1.1),
        );
    }

    fn ring(&mut self, middle: Point, color: Color) {
        let path = circle(middle, self.spacing.radius());
        self.drawing.fill(path.clone(), self.palette.paper);
        self.drawing
            .stroke(path, StrokeStyle::solid(color, RING_WIDTH));
    }

    /// A hint's letter goes top right, the letters of regions bottom right, and signs bottom left.
    fn corners(&mut self, cell: Cell) {
        let Self { board, palette, .. } = *self;
        let (near, far) = (self.spacing.corner_inset, CELL - self.spacing.corner_inset);

        let is_empty = board.values[cell].is_none();
        let mut sums = board.hidden_cages.iter().rev();
        let hidden_cage = sums.find(|(_, sum)| is_empty && sum.span().contains(cell));
        let badge = match self.frame.badge_of(cell) {
            Some(letter) => Some((letter, palette.given)),
            None => hidden_cage.map(|&(letter, _)| (letter, palette.role(Role::Fin).ink)),
        };
        if let Some((letter, color)) = badge {
            let middle = corner(cell) + point(far + 1.0, near - 1.0);
            self.drawing.fill(circle(middle, BADGE_RADIUS), color);
            self.drawing
                .center(letter, middle - point(0.0, 0.8), BADGE_FONT, palette.paper);
        }

        let regions = (0..self.lettered.len()).filter(|&n| self.lettered[n].contains(cell));
        let letters = text::join(regions.map(capital), "");
        let font = TextStyle::regular(SIGN_FONT.size);
        let middle = corner(cell) + point(far + 3.0 - font.width(&letters) / 2.0, far - 2.0);
        self.drawing.center(letters, middle, font, palette.mark);

        if let Some((sign, color)) = self.sign(cell) {
            let middle = corner(cell) + point(near + 1.0, far - 2.0);
            self.drawing.center(sign, middle, SIGN_FONT, color);
        }
    }

    /// What a cell says besides its color. A conflict always has a sign, since a hint's red means something else.
    fn sign(&self, cell: Cell) -> Option<(String, Color)> {
        let Self { board, palette, .. } = *self;
        if (board.conflicts | board.wrong).contains(cell) {
            return Some(("!".into(), palette.error));
        }
        if board.provisional.contains(cell) {
            return Some(("?".into(), palette.role(Role::Fin).ink));
        }
        let colors = cell_colors(board, cell, palette)?;
        let second = self.frame.second_role_of(cell);
        let signs = [colors.sign, second.and_then(|role| palette.role(role).sign)];
        Some((signs.into_iter().flatten().collect(), colors.ink))
    }
}
