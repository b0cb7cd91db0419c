//! The options for printing: file format, paper size and layout.

use crate::drawing::shapes::{Point, point};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PrintOptions {
    pub format: OutputFormat,
    pub paper: Paper,
    /// If none is chosen, [`Layout::for_count`] decides.
    pub layout: Option<Layout>,
    pub has_marks: bool,
    pub has_solutions: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum OutputFormat {
    #[default]
    Pdf,
    Svg,
}

impl OutputFormat {
    pub const ALL: [Self; 2] = [Self::Pdf, Self::Svg];

    /// Also its files' extension.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Svg => "svg",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    pub const fn id(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    /// In points, of which an inch has 72.
    pub(super) const fn size(self) -> Point {
        match self {
            Self::A4 => point(595.28, 841.89),
            Self::Letter => point(612.0, 792.0),
        }
    }
}

/// How many puzzles a page holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    One,
    Two,
    Four,
    Six,
}

impl Layout {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];
    pub const OF_SOLUTIONS: Self = Self::Six;

    /// Six a page leaves little room for marks, so it has to be asked for.
    pub const fn for_count(puzzles: usize) -> Self {
        match puzzles {
            0 | 1 => Self::One,
            2 => Self::Two,
            _ => Self::Four,
        }
    }

    pub const fn id(self) -> &'static str {
        ["1", "2", "4", "6"][self as usize]
    }

    /// Columns and rows.
    pub(super) const fn shape(self) -> (usize, usize) {
        [(1, 1), (1, 2), (2, 2), (2, 3)][self as usize]
    }

    pub const fn per_page(self) -> usize {
        let (columns, rows) = self.shape();
        columns * rows
    }
}

impl PrintOptions {
    pub fn layout_for(self, puzzles: usize) -> Layout {
        self.layout.unwrap_or(Layout::for_count(puzzles))
    }

    /// The pages of puzzles, and those of solutions.
    pub fn page_counts(self, puzzles: usize) -> (usize, usize) {
        let solutions = if self.has_solutions { puzzles } else { 0 };
        (
            puzzles.div_ceil(self.layout_for(puzzles).per_page()),
            solutions.div_ceil(Layout::OF_SOLUTIONS.per_page()),
        )
    }
}
