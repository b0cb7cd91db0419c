//! What a clue looks like, as plain data. The terminal's board, print and the editor all draw from it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub graphic: Graphic,
    /// Its color in a terminal.
    pub color: ClueColor,
    /// The character that stands for it in a terminal. Where color cannot be relied on, a line is filled with it.
    pub symbol: char,
    /// The same for a terminal that has only ASCII.
    pub ascii: char,
}

/// What is drawn on, between or beside a clue's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Graphic {
    /// The cells are shaded.
    Shade,
    /// A thin line runs through the cells from corner to corner.
    Diagonal,
    /// A disk behind the cell's digit.
    Disk,
    /// A square behind the cell's digit.
    Square,
    /// A mark on the edge that two cells share.
    Edge(EdgeMark),
    /// A line through the middles of the cells.
    Line {
        style: LineStyle,
        ends: LineEnds,
        /// Its color on paper, as `0xrrggbb`. It must be lighter than the pencil marks that it crosses.
        print_color: u32,
    },
    /// The clue's digits, in a ring on the corner that its four cells share.
    Corner,
    /// Two sets of shaded cells, each with the same letter.
    Twins,
    /// The clue's sum, written beside the grid.
    Outside(OutsideMark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OutsideMark {
    Plain,
    /// It shows which diagonal the sum belongs to.
    Arrow,
    Ring,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EdgeMark {
    WhiteDot,
    BlackDot,
    /// A larger dot, with the clue's number in it.
    WhiteNumber,
    BlackNumber,
    /// The look's symbol.
    Letter,
    /// A `>` that points from the first cell to the second.
    Chevron,
}

/// Paper shows every style, so that lines can be told apart without color. A terminal shows only whether it is thin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineStyle {
    Broad,
    /// Two parallel lines, with this color (`0xrrggbb`) between them.
    Hollow(u32),
    Solid,
    Dotted,
    Dashed,
    /// A thin line with dots along it.
    Beaded,
    Thin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineEnds {
    Plain,
    /// A filled disk in the first cell.
    Bulb,
    /// A ring round the clue's `circle`, and an arrowhead in the last cell.
    Arrow,
    /// A ring round the first cell, and another round the last.
    Rings,
    /// The same with diamonds.
    Diamonds,
}

/// A color by name. Each theme chooses the exact shade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub(crate) enum ClueColor {
    Blue,
    Green,
    Yellow,
    Purple,
    Cyan,
    Orange,
    Red,
    /// The color of ordinary text.
    Text,
    /// The color of given digits.
    Given,
    /// The color of cage sums.
    Accent,
}

impl Graphic {
    pub fn line_style(self) -> Option<LineStyle> {
        match self {
            Self::Line { style, .. } => Some(style),
            _ => None,
        }
    }

    pub fn line_ends(self) -> Option<LineEnds> {
        match self {
            Self::Line { ends, .. } => Some(ends),
            _ => None,
        }
    }

    /// Does it mark out a region, in which no digit repeats?
    pub fn is_area(self) -> bool {
        matches!(self, Self::Shade | Self::Diagonal)
    }

    /// Does it lie within one cell?
    pub fn is_in_cell(self) -> bool {
        matches!(self, Self::Disk | Self::Square)
    }
}
