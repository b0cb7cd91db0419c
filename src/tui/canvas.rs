//! One frame being drawn: boards, pages and dialogs, and what can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::board::{Board, Geometry, Stage};
use super::page::Page;
use super::screen::Target;
use super::theme::Theme;
use crate::grid::Cells;

pub(crate) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    /// Where the status line and the key bar go.
    pub footer: Rect,
    pub targets: Vec<(Rect, Target)>,
    /// Counts up while a job runs.
    pub beat: usize,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme, beat: usize) -> Self {
        let area = buffer.area;
        buffer.set_style(area, theme.base);
        let footer = Rect {
            y: area.height.saturating_sub(2),
            height: area.height.min(2),
            ..area
        }
        .inner(Margin::new(1, 0));
        Self {
            buffer,
            theme,
            footer,
            targets: Vec::new(),
            beat,
        }
    }

    /// Draws the board as large as fits, and returns the panel beside it.
    pub fn board(&mut self, board: &Board) -> Rect {
        let Some(stage) = Stage::fit(
            self.buffer.area,
            !board.cages.is_empty() || board.leaves_room_for_cages,
        ) else {
            return Rect::default();
        };
        self.small_board(board, stage.geometry);
        self.targets.extend(
            Cells::ALL
                .iter()
                .map(|cell| (stage.geometry.cell(cell), Target::Cell(cell))),
        );
        self.footer = stage.footer;
        stage.panel
    }

    pub fn small_board(&mut self, board: &Board, geometry: Geometry) {
        board.draw(geometry, self.theme, self.buffer);
    }

    /// Are the cells too small to hold marks?
    pub fn hides_marks(&self, is_killer: bool) -> bool {
        Stage::fit(self.buffer.area, is_killer).is_none_or(|stage| !stage.geometry.has_marks())
    }

    /// The space above the footer, centered and no larger than this.
    pub fn body(&self, width: u16, height: u16) -> Rect {
        let area = Rect {
            height: self.footer.y,
            ..self.buffer.area
        };
        area.inner(Margin::new(1, u16::from(area.height > 18)))
            .centered(Constraint::Max(width), Constraint::Max(height))
    }

    pub fn page(&self, area: Rect) -> Page<'a> {
        Page::new(self.theme, area.width)
    }

    /// Draws a page that stays put, and returns the space left under it.
    pub fn head(&mut self, area: Rect, page: Page) -> Rect {
        let used = area.height.min(page.lines.len() as u16);
        self.show(
            Rect {
                height: used,
                ..area
            },
            page,
            &mut 0,
        );
        Rect {
            y: area.y + used,
            height: area.height - used,
            ..area
        }
    }

    /// Draws as much of a page as fits from `scroll` on, and keeps `scroll` within it.
    pub fn show(&mut self, area: Rect, page: Page, scroll: &mut usize) {
        let area = area.intersection(self.buffer.area);
        let overflows = page.lines.len() > area.height.into();
        let height =
            usize::from(area.height).saturating_sub(usize::from(overflows && area.height > 1));
        if let Some(focus) = page.focus {
            // A line of margin keeps an item's heading in view.
            *scroll = (*scroll)
                .min(focus.saturating_sub(2.min(height / 2)))
                .max((focus + 1).saturating_sub(height));
        }
        *scroll = (*scroll).min(page.lines.len().saturating_sub(height));
        for (row, line) in area
            .rows()
            .zip(page.lines.iter().skip(*scroll).take(height))
        {
            line.render(row, self.buffer);
        }
        let visible = page
            .targets
            .iter()
            .filter(|(line, _)| (*scroll..*scroll + height).contains(line));
        self.targets.extend(visible.map(|&(line, target)| {
            (
                Rect {
                    y: area.y + (line - *scroll) as u16,
                    height: 1,
                    ..area
                },
                target,
            )
        }));
        if overflows && area.height > 1 {
            let more = [
                (*scroll > 0, "▲"),
                (*scroll + height < page.lines.len(), "▼"),
            ]
            .map(|(is_more, arrow)| if is_more { arrow } else { "" });
            Line::styled(format!("{} more", more.concat()), self.theme.accent)
                .right_aligned()
                .render(
                    Rect {
                        y: area.bottom() - 1,
                        height: 1,
                        ..area
                    },
                    self.buffer,
                );
        }
    }

    /// A page for a dialog no wider than `width`.
    pub fn dialog_page(&self, width: u16) -> Page<'a> {
        Page::new(
            self.theme,
            width.min(self.buffer.area.width.saturating_sub(6)),
        )
    }

    /// Clears a box in the middle for this many lines, and returns its inside.
    pub fn dialog_box(&mut self, width: usize, lines: usize) -> Rect {
        let whole = self.buffer.area;
        let above_keys = Rect {
            height: whole.height.saturating_sub(2),
            ..whole
        };
        let area = above_keys.centered(
            Constraint::Max(width as u16 + 6),
            Constraint::Max(lines.min(200) as u16 + 2),
        );
        Clear.render(area, self.buffer);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .style(self.theme.base)
            .border_style(self.theme.line)
            .render(area, self.buffer);
        self.targets.clear();
        area.inner(Margin::new(3, 1))
    }

    pub fn dialog(&mut self, page: Page, scroll: &mut usize) {
        let inside = self.dialog_box(page.width, page.lines.len());
        self.show(inside, page, scroll);
    }

    /// Shows that a search is under way.
    pub fn working(&self, what: &str) -> String {
        format!("{what}{}", &"..."[..1 + self.beat % 3])
    }
}
