//! The canvas that screens draw on. It lays out boards, pages of text and dialogs, and records what can be clicked and
//! where the terminal's cursor belongs.

use std::fmt::Display;
use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::board::{self, BoardLayout, Geometry, Requirements};
use super::graphics::{Graphics, Photo, Picture};
use super::mouse::Hotspot;
use super::page::{CursorOn, TextPage};
use super::theme::Theme;
use super::widgets::Scroll;
use crate::drawing::{Board, Figure};
use crate::grid::{Candidates, Cell, Size};
use crate::text::Text;

const FOOTER_ROWS: u16 = 2;
/// With more rows than this above the footer, a screen's body leaves the top row blank.
const TIGHT_BODY: u16 = 18;
/// Between a dialog's edge and its text, the border included.
const DIALOG_MARGIN: Margin = Margin::new(3, 1);
/// A photo leaves this many rows even for a shorter text, so that it keeps its size as the text changes.
const ROWS_OVER_PHOTO: u16 = 9;
/// More lines than any window has.
const TALLEST_DIALOG: usize = 200;
const LEAST_WAIT_WIDTH: u16 = 24;

pub(crate) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    /// Where the status line and the key bar go.
    pub footer: Rect,
    pub hotspots: Vec<(Rect, Hotspot)>,
    cursor: (CursorOn, Position),
    /// The cell under the board's cursor, described for a screen reader. `None` if a dialog covers it.
    pub cell_in_words: Option<Text>,
    /// The area beside the board. It is empty until a board is drawn.
    panel: Rect,
    /// Counts up as time passes, to animate the dots of [`Canvas::working`].
    pub ticks: usize,
    /// The layout of the cells, once a board of characters is drawn.
    geometry: Option<Geometry>,
    /// `None` if boards are drawn in characters.
    graphics: Option<Graphics>,
    /// The board of pixels, once one is drawn.
    pub picture: Option<Picture>,
    /// What can be clicked in that picture, in pixels of the window.
    pub pixel_hotspots: Vec<(Rect, Hotspot)>,
    /// The size of the grid on screen, by which the key bar names the digits.
    pub grid_size: Size,
}

impl<'a> Canvas<'a> {
    pub fn new(
        buffer: &'a mut Buffer,
        theme: &'a Theme,
        graphics: Option<Graphics>,
        ticks: usize,
    ) -> Self {
        let area = buffer.area;
        buffer.set_style(area, theme.base);

        let last_rows = Rect {
            y: area.height.saturating_sub(FOOTER_ROWS),
            height: area.height.min(FOOTER_ROWS),
            ..area
        };
        let footer = last_rows.inner(Margin::new(1, 0));
        Self {
            buffer,
            theme,
            footer,
            hotspots: Vec::new(),
            cursor: (CursorOn::Place, Position::ORIGIN),
            cell_in_words: None,
            panel: Rect::default(),
            ticks,
            geometry: None,
            graphics,
            picture: None,
            pixel_hotspots: Vec::new(),
            grid_size: Size::default(),
        }
    }

    /// Where the terminal's own cursor belongs.
    pub fn cursor(&self) -> Position {
        self.cursor.1
    }

    fn place_cursor(&mut self, on: CursorOn, position: Position) {
        if on >= self.cursor.0 {
            self.cursor = (on, position);
        }
    }

    /// Draws the board as large as fits, and returns the panel beside it.
    pub fn board(&mut self, board: &Board) -> Rect {
        let window = self.buffer.area;
        let cells = board.size.cells().iter();
        let (layout, cursor) = if let Some(graphics) = self.graphics {
            let palette = &self.theme.palette;
            let figure = Figure::new(board, palette).labeled(palette);
            let fit_in = |room| Picture::fit(figure, palette.paper, graphics, room);
            let (layout, picture) = BoardLayout::fit_picture(window, fit_in);
            self.pixel_hotspots
                .extend(cells.map(|cell| (picture.cell(cell), Hotspot::Cell(cell))));
            self.pixel_hotspots
                .extend(labels(board.size, picture.pixels(), |cell| {
                    picture.cell(cell)
                }));
            let cursor = board.cursor.map(|cell| picture.center(cell));
            self.place_picture(picture);
            (layout, cursor)
        } else if let Some((layout, geometry)) = BoardLayout::fit(window, Requirements::of(board)) {
            board::draw(board, geometry, self.theme, self.buffer);
            self.hotspots
                .extend(cells.map(|cell| (geometry.cell(cell), Hotspot::Cell(cell))));
            self.hotspots
                .extend(labels(board.size, layout.board, |cell| geometry.cell(cell)));
            self.geometry = Some(geometry);
            (layout, board.cursor.map(|cell| geometry.center(cell)))
        } else {
            return Rect::default();
        };

        if let Some((cell, place)) = board.cursor.zip(cursor) {
            self.place_cursor(CursorOn::Place, place);
            self.cell_in_words = Some(board.describe(cell));
        }
        self.grid_size = board.size;
        self.footer = layout.footer;
        self.panel = layout.panel;
        layout.panel
    }

    fn place_picture(&mut self, picture: Picture) {
        picture.reserve(self.buffer);
        self.picture = Some(picture);
    }

    /// Draws a photo under the `text` of the panel if the board is in pixels, and returns the rest of the panel.
    pub fn photo(&mut self, photo: Photo, panel: Rect, text: &TextPage) -> Rect {
        let Some(picture) = &mut self.picture else {
            return panel;
        };
        let text_rows = panel
            .height
            .min(ROWS_OVER_PHOTO.max(text.lines.len() as u16));
        let room = Rect {
            y: panel.y + text_rows,
            height: panel.height - text_rows,
            ..panel
        };
        let height = panel.height - picture.add_photo(photo, room, self.buffer);
        Rect { height, ..panel }
    }

    /// Draws a small board in the top left corner of `room`, if it fits. Nothing on it can be clicked.
    pub fn preview(&mut self, board: &Board, room: Rect) {
        if let Some(graphics) = self.graphics {
            let palette = &self.theme.palette;
            let figure = Figure::new(board, palette);
            return self.place_picture(Picture::fit(figure, palette.paper, graphics, room));
        }
        let geometry = Geometry::tiny(Requirements::of(board)).at(room.x, room.y);
        if geometry.size().width <= room.width {
            board::draw(board, geometry, self.theme, self.buffer);
        }
    }

    /// Clears the panel for a dialog, and returns it.
    pub fn take_panel(&mut self) -> Rect {
        self.cover(self.panel, self.panel.as_position());
        self.buffer.set_style(self.panel, self.theme.base);
        self.panel
    }

    /// What lies under a dialog can no longer be clicked or hold the cursor.
    fn cover(&mut self, area: Rect, cursor: Position) {
        self.hotspots.clear();
        self.pixel_hotspots.clear();
        self.cursor = (CursorOn::Place, cursor);
        self.cell_in_words = None;
        Clear.render(area, self.buffer);
    }

    /// Makes each mark clickable on the board that has just been drawn.
    pub fn make_marks_clickable(&mut self, board: &Board) {
        for mark in Candidates::from(board.marks).iter() {
            if let Some(area) = self.picture.as_ref().and_then(|picture| picture.mark(mark)) {
                self.pixel_hotspots.push((area, Hotspot::Mark(mark)));
            } else if let Some(geometry) = self.geometry.filter(|geometry| geometry.has_marks()) {
                let Position { x, y } = geometry.mark(mark);
                self.hotspots
                    .push((Rect::new(x, y, 1, 1), Hotspot::Mark(mark)));
            }
        }
    }

    /// Are the cells too small to show marks that can be read?
    pub fn has_pixels(&self) -> bool {
        self.graphics.is_some()
    }

    pub fn hides_marks(&self) -> bool {
        !self.geometry.is_some_and(Geometry::has_marks)
            && !self.picture.as_ref().is_some_and(Picture::shows_marks)
    }

    /// Are the cells too small to show every clue?
    pub fn hides_clues(&self) -> bool {
        self.geometry.is_some_and(Geometry::hides_clues)
    }

    /// The space above the footer, centered and no larger than this.
    pub fn body(&self, width: u16, height: u16) -> Rect {
        let top = u16::from(self.footer.y > TIGHT_BODY);
        Rect::new(0, top, self.buffer.area.width, self.footer.y - top)
            .inner(Margin::new(1, 0))
            .centered(Constraint::Max(width), Constraint::Max(height))
    }

    pub fn page(&self, area: Rect) -> TextPage<'a> {
        TextPage::new(self.theme, area.width)
    }

    /// Draws a page that does not scroll at the top of `area`, and returns the space left under it.
    pub fn head(&mut self, area: Rect, page: TextPage) -> Rect {
        let used = area.height.min(page.lines.len() as u16);
        self.show(Rect::new(area.x, area.y, area.width, used), page);
        Rect {
            y: area.y + used,
            height: area.height - used,
            ..area
        }
    }

    /// Draws a title and a gap at the top of `area`, and returns the space left.
    pub fn title(&mut self, area: Rect, title: impl Display, note: impl Display) -> Rect {
        let mut head = self.page(area);
        head.title(title, note).gap();
        self.head(area, head)
    }

    /// The same for the title of a whole screen.
    pub fn screen_title(&mut self, area: Rect, title: impl Display, note: impl Display) -> Rect {
        let mut head = self.page(area);
        head.screen_title(title, note).gap();
        self.head(area, head)
    }

    /// Draws a page at the bottom, if that leaves `kept` rows and a gap above it. Returns the space left.
    pub fn foot(&mut self, area: Rect, page: TextPage, kept: usize) -> Rect {
        let used = page.lines.len();
        if used == 0 || kept + 1 + used > area.height.into() {
            return area;
        }
        let parts = Layout::vertical([Constraint::Fill(1), Constraint::Length(used as u16)]);
        let [above, foot] = parts.spacing(1).areas(area);
        self.show(foot, page);
        above
    }

    /// Draws as much of a page as fits.
    pub fn show(&mut self, area: Rect, page: TextPage) {
        #[cfg(test)]
        super::tests::note_cut_off(&page, area.height);
        self.show_scrolled(area, page, &Scroll::default());
    }

    /// Draws the part of a page that `scroll` has in view, with a "more" line if that is not all of it.
    pub fn show_scrolled(&mut self, area: Rect, page: TextPage, scroll: &Scroll) {
        let area = area.intersection(self.buffer.area);
        let says_more = page.lines.len() > area.height.into() && area.height > 1;
        let height = usize::from(area.height) - usize::from(says_more);

        let visible = scroll.fit(&page, height);

        #[cfg(test)]
        super::tests::note_cut_off(&page, u16::MAX);

        let lines = page.lines.iter().skip(visible.start).take(height);
        for (row, line) in area.rows().zip(lines) {
            line.render(row, self.buffer);
        }

        let place_of = |line: usize, columns: Range<usize>| {
            let y = area.y + line.checked_sub(visible.start).filter(|&n| n < height)? as u16;
            let place = Rect::new(area.x + columns.start as u16, y, columns.len() as u16, 1);
            Some(place.intersection(area))
        };
        for (line, columns, hotspot) in page.hotspots {
            if let Some(place) = place_of(line, columns) {
                self.hotspots.push((place, hotspot));
            }
        }
        if let Some((on, line, column)) = page.cursor
            && let Some(place) = place_of(line, column..column + 1)
        {
            self.place_cursor(on, place.as_position());
        }

        if says_more {
            let above = if visible.start > 0 { "▲" } else { "" };
            let below = if visible.end < page.lines.len() {
                "▼"
            } else {
                ""
            };
            let more = Line::styled(
                format!("{above}{below} {}", tr!("key-more")),
                self.theme.accent,
            );
            let last_row = Rect::new(area.x, area.bottom() - 1, area.width, 1);
            more.right_aligned().render(last_row, self.buffer);
        }
    }

    /// A page for a dialog no wider than `width`.
    pub fn dialog_page(&self, width: u16) -> TextPage<'a> {
        let room = self
            .buffer
            .area
            .width
            .saturating_sub(2 * DIALOG_MARGIN.horizontal);
        TextPage::new(self.theme, width.min(room))
    }

    /// Clears a box in the middle for this many lines, and returns its inside.
    pub fn dialog_box(&mut self, width: usize, lines: usize) -> Rect {
        let whole = self.buffer.area;
        let above_keys = Rect {
            height: whole.height.saturating_sub(FOOTER_ROWS),
            ..whole
        };
        let area = above_keys.centered(
            Constraint::Max(width as u16 + 2 * DIALOG_MARGIN.horizontal),
            Constraint::Max(lines.min(TALLEST_DIALOG) as u16 + 2 * DIALOG_MARGIN.vertical),
        );
        let inside = area.inner(DIALOG_MARGIN);

        self.cover(area, inside.as_position());
        Block::bordered()
            .border_type(BorderType::Rounded)
            .style(self.theme.base)
            .border_style(self.theme.line)
            .render(area, self.buffer);
        inside
    }

    pub fn dialog(&mut self, page: TextPage, scroll: &Scroll) {
        let inside = self.dialog_box(page.width, page.lines.len());
        self.show_scrolled(inside, page, scroll);
    }

    /// A dialog that says what a job is doing.
    pub fn wait_dialog(&mut self, what: impl Display) {
        // With room for the dots.
        let width = what.to_string().chars().count() as u16 + 3;
        let mut page = self.dialog_page(width.max(LEAST_WAIT_WIDTH));
        page.say(self.working(what));
        self.dialog(page, &Scroll::default());
    }

    /// `what` followed by animated dots, to show that a job is running.
    pub fn working(&self, what: impl Display) -> String {
        format!("{what}{}", &"..."[..1 + self.ticks % 3])
    }
}

/// Where the rows' and columns' labels can be clicked: all that lies to the left of each row, or above each column.
fn labels(size: Size, whole: Rect, place_of: impl Fn(Cell) -> Rect) -> Vec<(Rect, Hotspot)> {
    let both = |n: usize| {
        let cell = Cell::at(n, n);
        let (first, place) = (place_of(Cell::at(0, 0)), place_of(cell));
        let left = Rect::new(whole.x, place.y, first.x - whole.x, place.height);
        let above = Rect::new(place.x, whole.y, place.width, first.y - whole.y);
        [
            (left, Hotspot::House(cell.row())),
            (above, Hotspot::House(cell.column())),
        ]
    };
    (0..size.side()).flat_map(both).collect()
}
