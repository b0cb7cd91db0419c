//! The four sizes of board, and where board, panel and footer go in a window.

use ratatui::layout::{Margin, Rect, Size};

use crate::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    /// The top left corner of the frame.
    x: u16,
    y: u16,
    pub cell_size: Size,
    /// There is a line between all cells, not only between boxes.
    pub is_ruled: bool,
    /// There is a line under the last row.
    pub has_floor: bool,
}

impl Geometry {
    const fn new(width: u16, height: u16, is_ruled: bool, has_floor: bool) -> Self {
        Self {
            x: 0,
            y: 0,
            cell_size: Size::new(width, height),
            is_ruled,
            has_floor,
        }
    }

    /// Digits only, with its corner at the corner of `area`.
    pub const fn tiny(area: Rect, is_killer: bool) -> Self {
        Self {
            x: area.x,
            y: area.y,
            ..Self::new(if is_killer { 4 } else { 3 }, 1, false, true)
        }
    }

    pub fn has_marks(self) -> bool {
        self.cell_size.height > 1
    }

    /// How far from the frame the `n`th cell starts, for cells of this length.
    fn start(self, n: usize, length: u16) -> u16 {
        let n = n as u16;
        1 + n * length + if self.is_ruled { n } else { n / 3 }
    }

    /// The column of the line before the grid's `n`th column, from 0 to 9, if it has one.
    pub fn line_x(self, n: usize) -> Option<u16> {
        (self.is_ruled || n.is_multiple_of(3))
            .then(|| self.x + self.start(n, self.cell_size.width) - 1)
    }

    pub fn line_y(self, n: usize) -> Option<u16> {
        ((self.is_ruled || n.is_multiple_of(3)) && (n < 9 || self.has_floor))
            .then(|| self.y + self.start(n, self.cell_size.height) - 1)
    }

    pub fn cell(self, cell: Cell) -> Rect {
        let Size { width, height } = self.cell_size;
        Rect::new(
            self.x + self.start(cell.column().number(), width),
            self.y + self.start(cell.row().number(), height),
            width,
            height,
        )
    }

    /// Labels sit in the frame, or outside it on a ruled board, whose lines carry cage sums.
    pub fn label_margin(self) -> (u16, u16) {
        if self.is_ruled { (2, 1) } else { (0, 0) }
    }

    pub fn size(self) -> Size {
        let (left, top) = self.label_margin();
        Size::new(
            left + self.start(9, self.cell_size.width),
            top + self.start(9, self.cell_size.height) - u16::from(!self.has_floor),
        )
    }
}

pub(crate) struct Stage {
    pub geometry: Geometry,
    pub panel: Rect,
    pub footer: Rect,
}

const WIDEST_PANEL: u16 = 52;

impl Stage {
    /// The least window that any puzzle fits in.
    pub const LEAST: Size = Size::new(56, 15);

    pub fn fit(window: Rect, is_killer: bool) -> Option<Self> {
        let medium = |width: u16| {
            [
                Geometry::new(width, 3, false, true),
                Geometry::new(width, 3, false, false),
            ]
        };
        let ([wide, wide_short], [narrow, narrow_short]) = (
            medium(if is_killer { 9 } else { 7 }),
            medium(if is_killer { 8 } else { 7 }),
        );
        // Each size, with the least width of its panel and the rows that it needs under it for the footer.
        let sizes = [
            (Geometry::new(7, 3, true, true), 26, 2),
            (wide, 32, 2),
            (narrow, 24, 2),
            (wide_short, 32, 0),
            (narrow_short, 28, 0),
            (Geometry::new(6, 2, false, true), 21, 2),
            (Geometry::tiny(Rect::ZERO, is_killer), 15, 2),
        ];
        let fits = |&(geometry, panel, rows): &(Geometry, u16, u16)| {
            geometry.size().width + 1 + panel <= window.width
                && geometry.size().height + rows <= window.height
        };
        let (geometry, least_panel, rows) = sizes.into_iter().find(fits)?;
        let size = geometry.size();
        let spare = window.width - size.width - least_panel;
        let gap = (spare / 3).clamp(1, 3);
        let panel_width =
            (window.width - size.width - gap - 2 * (gap - 1).min(1)).min(WIDEST_PANEL);
        let (x, y) = (
            (window.width - size.width - gap - panel_width) / 2,
            (window.height - size.height - rows) / 2,
        );
        let mut panel = Rect::new(x + size.width + gap, y, panel_width, size.height);
        let mut footer = Rect::new(x, panel.bottom(), panel.right() - x, 2)
            .inner(Margin::new(u16::from(x == 0), 0));
        if rows == 0 {
            panel.height -= 6;
            footer = Rect {
                y: panel.bottom(),
                height: 6,
                ..panel
            };
        }
        let (left, top) = geometry.label_margin();
        panel = Rect {
            y: panel.y + top,
            height: panel.height - top,
            ..panel
        };
        Some(Self {
            geometry: Geometry {
                x: x + left,
                y: y + top,
                ..geometry
            },
            panel,
            footer,
        })
    }
}
