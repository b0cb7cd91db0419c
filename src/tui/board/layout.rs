//! Where the board, its panel and the footer go in a window.

use ratatui::layout::{Margin, Rect, Size};

use super::geometry::Geometry;
use super::requirements::Requirements;

pub(crate) struct BoardLayout {
    pub geometry: Geometry,
    pub panel: Rect,
    pub footer: Rect,
}

const WIDEST_PANEL: u16 = 52;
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

    /// The largest board that fits, centered with its panel.
    pub fn fit(window: Rect, requirements: Requirements) -> Option<Self> {
        let fits = |&(geometry, least_panel): &(Geometry, u16)| {
            let Size { width, height } = geometry.size();
            width + least_panel < window.width && height + FOOTER_ROWS <= window.height
        };
        let (geometry, least_panel) = boards(requirements).into_iter().find(fits)?;
        let size = geometry.size();

        let beside = window.width - size.width;
        let gap = ((beside - least_panel) / 3).clamp(1, WIDEST_GAP);
        let margin = u16::from(gap > 1);
        let panel_width = (beside - gap - 2 * margin).min(WIDEST_PANEL);
        let x = (beside - gap - panel_width) / 2;
        let y = (window.height - size.height - FOOTER_ROWS) / 2;

        // The panel starts level with the frame, under any labels.
        let top = geometry.margin().top;
        let panel = Rect::new(
            x + size.width + gap,
            y + top,
            panel_width,
            size.height - top,
        );
        let footer = Rect::new(x, panel.bottom(), panel.right() - x, FOOTER_ROWS);

        Some(Self {
            geometry: geometry.at(x, y),
            panel,
            footer: footer.inner(Margin::new(u16::from(x == 0), 0)),
        })
    }
}
