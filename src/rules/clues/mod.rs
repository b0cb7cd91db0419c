//! Clues: the dots, lines, shaded regions and outside sums that a variant draws on its grid.
//!
//! Each kind declares its meaning, its words, its look and its names in files as one [`ClueRule`], in a file of its own
//! in this folder. The list below is the only other place that has to name it.

mod arrow;
mod between;
mod clone;
mod entropic;
mod extra_region;
mod greater;
pub(super) mod kropki;
mod layout;
mod little_killer;
mod lockout;
mod numbered_dot;
mod outside;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
mod renban;
mod rule;
mod sandwich;
mod shape;
mod thermo;
mod whisper;
mod x_sum;
mod xv;

pub(crate) use entropic::{entropic_group, entropic_groups};
pub(crate) use outside::{OutsidePosition, OutsideSum};
pub(crate) use quadruple::missing_digits;
pub(crate) use region_sum::region_parts;
pub(crate) use renban::runs_of;
pub(super) use rule::Logic;
use rule::{ClueRule, Fpuzzles, Meaning, Words};
pub(crate) use rule::{FpuzzlesValue, WayNotation};
pub(crate) use sandwich::{SandwichLayout, crusts, filling_text};
pub(crate) use shape::{ClueShape, ShapeError};
pub(crate) use whisper::whisper_gap;
pub(crate) use x_sum::XSumLayout;

use super::constraint::Constraint;
use super::look::Look;
use super::sum::Sum;
use super::unit::Unit;
use crate::grid::{Cell, Cells, Digit, Digits, Size};
use crate::text::{self, Noun, Text, ToText};

/// Makes the enum `ClueKind`, its list `ALL`, and the way from each kind to its rule.
macro_rules! clue_kinds {
    ($($kind:ident => $rule:path,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) enum ClueKind {
            $($kind,)*
        }

        impl ClueKind {
            pub const ALL: [Self; [$(Self::$kind),*].len()] = [$(Self::$kind),*];

            pub fn rule(self) -> &'static ClueRule {
                match self {
                    $(Self::$kind => &$rule,)*
                }
            }
        }
    };
}

// The editor and the panel list the kinds in this order, and a terminal draws later ones over earlier ones.
clue_kinds! {
    Diagonal => extra_region::DIAGONAL,
    ExtraRegion => extra_region::EXTRA_REGION,
    Odd => parity::ODD,
    Even => parity::EVEN,
    WhiteDot => kropki::WHITE_DOT,
    BlackDot => kropki::BLACK_DOT,
    Difference => numbered_dot::DIFFERENCE,
    Ratio => numbered_dot::RATIO,
    X => xv::X,
    V => xv::V,
    Greater => greater::GREATER,
    Quadruple => quadruple::QUADRUPLE,
    Clone => clone::CLONE,
    Thermo => thermo::THERMO,
    Whisper => whisper::WHISPER,
    Renban => renban::RENBAN,
    Palindrome => palindrome::PALINDROME,
    RegionSum => region_sum::REGION_SUM,
    Entropic => entropic::ENTROPIC,
    Between => between::BETWEEN,
    Lockout => lockout::LOCKOUT,
    Arrow => arrow::ARROW,
    LittleKiller => little_killer::LITTLE_KILLER,
    Sandwich => sandwich::SANDWICH,
    XSum => x_sum::X_SUM,
}

impl ClueKind {
    /// Its name in files.
    pub fn id(self) -> &'static str {
        self.rule().id
    }

    /// The first kind with this id. A dot with a number has the id of a plain one: see [`Self::with_number`].
    pub fn by_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.id() == id)
    }

    /// The kind with the same id that takes a number, or else itself.
    pub fn with_number(self) -> Self {
        let takes_it = |kind: &Self| kind.id() == self.id() && kind.shape().has_number();
        Self::ALL.into_iter().find(takes_it).unwrap_or(self)
    }

    pub fn shape(self) -> ClueShape {
        self.rule().shape
    }

    pub fn look(self) -> Look {
        self.rule().look
    }

    /// "thermo", "white dot"
    pub fn noun(self) -> Noun {
        self.rule().words.noun
    }

    /// The rule, as a sentence for the player.
    pub fn statement(self, size: Size) -> Text {
        (self.rule().words.statement)(size)
    }

    /// May a cell hold `first` and the next one `second`? True for a kind whose rule is not about such steps.
    pub fn allows_step(self, first: u8, second: u8, size: Size) -> bool {
        match self.rule().meaning.logic {
            Logic::Steps(allows) => allows(first, second, size),
            _ => true,
        }
    }

    /// What a line may hold between ends with these digits. `None` if its ends cannot have them, or its rule is not
    /// about its ends.
    pub fn digits_within(self, ends: [Digit; 2], size: Size) -> Option<Digits> {
        match self.rule().meaning.logic {
            Logic::Ends(allowed) => allowed(ends.map(|digit| digit.value().into()), size),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Clue {
    pub kind: ClueKind,
    /// The first is a thermo's bulb, the cell after an arrow's circle, the cell beside an outside sum, or the greater
    /// cell of a sign.
    pub cells: Vec<Cell>,
    /// The cells of an arrow's circle, whose digits are read in order as one number.
    pub circle: Vec<Cell>,
    /// The sum written outside the grid, or the number in a dot.
    pub number: Option<u8>,
    /// A quadruple's digits, each as often as it is needed.
    pub digits: Vec<Digit>,
    /// It is what the player has said that a [drawing](super::SetterDrawing) means. The board shows only the drawing.
    pub is_from_drawing: bool,
}

impl Clue {
    pub fn new(kind: ClueKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            kind,
            cells: cells.into_iter().collect(),
            circle: Vec::new(),
            number: None,
            digits: Vec::new(),
            is_from_drawing: false,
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

    /// A Windoku's extra regions. Each has the shape of a box, and lies one cell away from the others and the border.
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

    /// Each of its `cells` with the next one.
    pub fn steps(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.windows(2).map(|pair| [pair[0], pair[1]])
    }

    /// Each cell of a clone with its twin.
    pub fn twins(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.chunks_exact(2).map(|pair| [pair[0], pair[1]])
    }

    /// A clone's cells, and their twins.
    pub fn sides(&self) -> [Vec<Cell>; 2] {
        [0, 1].map(|side| self.twins().map(|twins| twins[side]).collect())
    }

    /// What is written on it.
    pub fn label(&self) -> String {
        text::join(self.number, "") + &text::join(&self.digits, "")
    }

    /// "white dot", "difference of 3"
    pub fn noun(&self) -> Text {
        match self.kind.shape() {
            ClueShape::NumberedEdge => tr!(
                "clue-with-number",
                noun = self.kind.noun(),
                number = self.label()
            ),
            _ => self.kind.noun().to_text(),
        }
    }

    /// Are they of one kind, and in the same place?
    pub fn coincides_with(&self, other: &Self) -> bool {
        let start = |clue: &Self| {
            clue.path()
                .next()
                .filter(|_| clue.kind.rule().meaning.is_read_from_its_sum)
        };
        (self.kind, self.span(), start(self)) == (other.kind, other.span(), start(other))
    }

    /// The cells that its line is drawn through. An arrow's line starts in the nearest cell of its circle.
    pub fn line_cells(&self) -> Vec<Cell> {
        let distance = |cell: &&Cell| {
            let (down, right) = cell.stride_to(*self.cells.first()?);
            Some(down * down + right * right)
        };
        let start = self.circle.iter().min_by_key(distance);
        start.into_iter().chain(&self.cells).copied().collect()
    }

    /// The first and the last of its `cells`.
    pub fn ends(&self) -> Cells {
        let ends = self.cells.first().into_iter().chain(self.cells.last());
        ends.copied().collect()
    }

    /// Checks only its shape. A clue that cannot be filled passes, and the validator shows it as a conflict.
    pub fn check(&self, size: Size) -> Result<(), ShapeError> {
        shape::check(self, size)
    }

    /// The total that it states, if any.
    pub fn as_sum(&self) -> Option<Sum> {
        (self.kind.rule().meaning.sum)(self)
    }
}

impl Constraint for Clue {
    fn noun(&self) -> Noun {
        self.kind.noun()
    }

    fn cells(&self) -> Cells {
        self.span()
    }

    /// An area depends only on which digits it holds. Every other clue depends on where they are.
    fn survives_swap(&self, cells: Cells) -> bool {
        self.kind.shape() == ClueShape::Area || !self.span().intersects(cells)
    }

    fn unit(&self) -> Option<Unit> {
        let head = match self.kind.shape() {
            ClueShape::Area => None,
            _ => self.path().next(),
        };
        let is_distinct = self.kind.rule().meaning.is_distinct;
        is_distinct.then(|| Unit::of_clue(self.kind.noun(), None, head, self.span()))
    }
}

/// "the thermo at r2c3", "the X between r1c1 and r1c2", "the 15 sandwich in row 3"
impl ToText for Clue {
    fn to_text(&self) -> Text {
        let noun = self.noun();
        let head = text::and(self.path().next());
        let lane = self
            .span()
            .lines()
            .filter(|line| self.path().all(|cell| cell.lines().contains(line)));
        match (self.kind.shape(), self.number, lane.only()) {
            (shape, ..) if shape.is_edge() && self.span().len() == 2 => {
                tr!("clue-between", noun, cells = self.span())
            }
            (ClueShape::Ray, Some(sum), _) => tr!("clue-diagonal", sum, head),
            (_, Some(sum), _) if self.kind.rule().meaning.is_read_from_its_sum => {
                tr!("clue-from", sum, noun, head)
            }
            (ClueShape::Corner, ..) if !self.digits.is_empty() => tr!(
                "unit-with-sum",
                number = self.label(),
                noun,
                head = text::and(self.span().first())
            ),
            (ClueShape::Lane, Some(sum), Some(line)) => tr!("clue-in-line", sum, noun, line),
            _ => tr!("unit-at", noun, head),
        }
    }
}

display_in_tests!(Clue);
