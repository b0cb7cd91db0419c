//! Where the board, its panel and the footer go in a window.

use ratatui::layout::{Margin, Rect, Size};

use super::geometry::Geometry;
use super::requirements::Requirements;
use crate::tui::graphics::Picture;

pub(crate) struct BoardLayout {
    /// With its labels and outside sums.
    pub board: Rect,
    pub panel: Rect,
    pub footer: Rect,
}

const WIDEST_PANEL: u16 = 52;
/// A board of pixels leaves its panel this wide in a large window, and this tall.
const ROOMY_PANEL: u16 = 36;
const LEAST_PANEL_ROWS: u16 = 22;
/// The columns for the gap and the margins beside that panel.
const AROUND_PANEL: u16 = 6;
/// Between the board and its panel.
const WIDEST_GAP: u16 = 3;
const FOOTER_ROWS: u16 = 2;

/// The geometries that can show such a puzzle, largest first, each with the narrowest panel that it may have.
fn boards(requirements: Requirements) -> Vec<(Geometry, u16)> {
    let large = Geometry::ruled(requirements, 7, 3);
    let medium = Geometry::ruled(requirements, 7, 2);
    let small = Geometry::unruled(requirements, 6, 2);
    if requirements.is_classic_or_killer() {
        let width = if requirements.has_cages { 8 } else { 7 };
        let tall = Geometry::unruled(requirements, width, 3);
        vec![
            (large.roomy(), 26),
            (tall, 24),
            (medium, 21),
            (small, 21),
            (Geometry::tiny(requirements), 15),
        ]
    } else {
        // Walls, dots and lines need room between cells more than digits need to be large.
        vec![
            (large.roomy(), 22),
            (large, 22),
            (medium.roomy(), 21),
            (medium, 21),
            (small.roomy(), 21),
            (small, 19),
            (Geometry::ruled(requirements, 3, 1), 15),
            (Geometry::tiny(requirements), 11),
        ]
    }
}

impl BoardLayout {
    /// The smallest window that every puzzle fits in.
    pub const LEAST: Size = Size::new(56, 15);

    /// The largest board of characters that fits, centered with its panel.
    pub fn fit(window: Rect, requirements: Requirements) -> Option<(Self, Geometry)> {
        let fits = |&(geometry, least_panel): &(Geometry, u16)| {
            let Size { width, height } = geometry.size();
            width + least_panel < window.width && height + FOOTER_ROWS <= window.height
        };
        let (geometry, least_panel) = boards(requirements).into_iter().find(fits)?;
        let mut layout = Self::centered(window, geometry.size(), least_panel);
        // The panel starts level with the frame, under any labels.
        layout.panel.y += geometry.margin().top;
        layout.panel.height -= geometry.margin().top;
        let geometry = geometry.at(layout.board.x, layout.board.y);
        Some((layout, geometry))
    }

    /// The same for a board of pixels, which `fit_in` makes as large as the room that it is given.
    pub fn fit_picture(window: Rect, fit_in: impl FnOnce(Rect) -> Picture) -> (Self, Picture) {
        let least_panel = (window.width * 3 / 10).min(ROOMY_PANEL);
        let rows = window.height - FOOTER_ROWS;
        let mut picture = fit_in(Rect::new(
            0,
            0,
            window.width - least_panel - AROUND_PANEL,
            rows,
        ));
        // The panel needs its rows even where a narrow window keeps the board small.
        let height = picture.area.height.max(rows.min(LEAST_PANEL_ROWS));
        let layout = Self::centered(window, Size::new(picture.area.width, height), least_panel);
        picture.area = Rect::from((layout.board.as_position(), picture.area.as_size()));
        (layout, picture)
    }

    fn centered(window: Rect, size: Size, least_panel: u16) -> Self {
        let beside = window.width - size.width;
        let gap = ((beside - least_panel) / 3).clamp(1, WIDEST_GAP);
        let margin = u16::from(gap > 1);
        let panel_width = (beside - gap - 2 * margin).min(WIDEST_PANEL);
        let x = (beside - gap - panel_width) / 2;
        let y = (window.height - size.height - FOOTER_ROWS) / 2;

        let panel = Rect::new(x + size.width + gap, y, panel_width, size.height);
        let footer = Rect::new(x, panel.bottom(), panel.right() - x, FOOTER_ROWS);
        Self {
            board: Rect::new(x, y, size.width, size.height),
            panel,
            footer: footer.inner(Margin::new(u16::from(x == 0), 0)),
        }
    }
}
