//! What is drawn on a grid, as a file states it. What each kind means is in `clues`.

use crate::grid::{Cell, Cells, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum ClueKind {
    Diagonal,
    ExtraRegion,
    Odd,
    Even,
    WhiteDot,
    BlackDot,
    X,
    V,
    Greater,
    Thermo,
    Whisper,
    Renban,
    Palindrome,
    Arrow,
    LittleKiller,
    Sandwich,
}

/// How a clue lies on the grid, which is all that entering, drawing and filing it need to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClueShape {
    /// Any cells, in no order.
    Area,
    Cell,
    /// Two cells that share an edge.
    Edge,
    /// Cells in order. A loop ends on its first cell.
    Line,
    /// A circle, and the line that leaves it.
    Arrow,
    /// A sum outside the grid, and the diagonal that it points along.
    Ray,
    /// A sum outside the grid, and its row or column.
    Lane,
}

impl ClueKind {
    pub const ALL: [Self; 16] = [
        Self::Diagonal,
        Self::ExtraRegion,
        Self::Odd,
        Self::Even,
        Self::WhiteDot,
        Self::BlackDot,
        Self::X,
        Self::V,
        Self::Greater,
        Self::Thermo,
        Self::Whisper,
        Self::Renban,
        Self::Palindrome,
        Self::Arrow,
        Self::LittleKiller,
        Self::Sandwich,
    ];

    /// Its name in files.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::ExtraRegion => "extra-region",
            Self::Odd => "odd",
            Self::Even => "even",
            Self::WhiteDot => "white-dot",
            Self::BlackDot => "black-dot",
            Self::X => "x",
            Self::V => "v",
            Self::Greater => "greater",
            Self::Thermo => "thermo",
            Self::Whisper => "whisper",
            Self::Renban => "renban",
            Self::Palindrome => "palindrome",
            Self::Arrow => "arrow",
            Self::LittleKiller => "little-killer",
            Self::Sandwich => "sandwich",
        }
    }

    pub fn by_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.id() == id)
    }

    pub const fn form(self) -> ClueShape {
        match self {
            Self::Diagonal | Self::ExtraRegion => ClueShape::Area,
            Self::Odd | Self::Even => ClueShape::Cell,
            Self::WhiteDot | Self::BlackDot | Self::X | Self::V | Self::Greater => ClueShape::Edge,
            Self::Thermo | Self::Whisper | Self::Renban | Self::Palindrome => ClueShape::Line,
            Self::Arrow => ClueShape::Arrow,
            Self::LittleKiller => ClueShape::Ray,
            Self::Sandwich => ClueShape::Lane,
        }
    }
}

impl ClueShape {
    pub const fn has_sum(self) -> bool {
        matches!(self, Self::Ray | Self::Lane)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Clue {
    pub kind: ClueKind,
    /// A thermo's start at its bulb, an arrow's after its circle, an outside sum's beside the sum, and a greater-than
    /// sign's with the greater.
    pub cells: Vec<Cell>,
    /// An arrow's, read in order as one number.
    pub circle: Vec<Cell>,
    pub sum: Option<u8>,
}

impl Clue {
    pub fn new(kind: ClueKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            kind,
            cells: cells.into_iter().collect(),
            circle: Vec::new(),
            sum: None,
        }
    }

    /// The falling diagonal, then the rising one.
    pub fn diagonals(size: Size) -> [Self; 2] {
        let last = size.side() - 1;
        [
            Self::new(ClueKind::Diagonal, (0..=last).map(|row| Cell::at(row, row))),
            Self::new(
                ClueKind::Diagonal,
                (0..=last).map(|row| Cell::at(row, last - row)),
            ),
        ]
    }

    /// A Windoku's extra regions: of a box's shape, with a line between each two, and between them and the border.
    pub fn windows(size: Size) -> Vec<Self> {
        let (rows, columns) = size.box_shape();
        let starts = |length: usize| (1..size.side() - length).step_by(length + 1);
        let window = |down, right| {
            Self::new(
                ClueKind::ExtraRegion,
                Cells::rectangle(rows, columns).shifted(down, right),
            )
        };
        starts(rows)
            .flat_map(|down| starts(columns).map(move |right| window(down, right)))
            .collect()
    }

    /// Its circle, then its other cells.
    pub fn path(&self) -> impl Iterator<Item = Cell> {
        self.circle.iter().chain(&self.cells).copied()
    }

    /// Every cell that it touches.
    pub fn span(&self) -> Cells {
        self.path().collect()
    }

    /// Each cell with the next.
    pub fn steps(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.windows(2).map(|pair| [pair[0], pair[1]])
    }
}
