//! What each kind of clue means, in a file of its own.

mod arrow;
mod extra_region;
mod form;
mod greater;
mod kropki;
mod little_killer;
mod meaning;
mod palindrome;
mod parity;
mod renban;
mod sandwich;
mod thermo;
mod whisper;
mod xv;

use std::fmt;

pub(super) use kropki::Dot;
use meaning::ClueRule;
pub(crate) use renban::runs_of;
pub(crate) use sandwich::{SandwichLayout, crusts};
pub(crate) use whisper::whisper_gap;
pub(super) use xv::XOrV;

use super::clue::{Clue, ClueKind, ClueShape};
use super::constraint::{Constraint, Terms};
use super::sum::Sum;
use super::unit::Unit;
use crate::grid::{Cells, House, HouseKind, Houses, Size, words};

impl ClueKind {
    pub(super) fn meaning(self) -> &'static dyn ClueRule {
        match self {
            Self::Diagonal => &extra_region::ExtraRegion(HouseKind::Diagonal),
            Self::ExtraRegion => &extra_region::ExtraRegion(HouseKind::Extra),
            Self::Odd => &parity::Parity::Odd,
            Self::Even => &parity::Parity::Even,
            Self::WhiteDot => &Dot::White,
            Self::BlackDot => &Dot::Black,
            Self::X => &XOrV::X,
            Self::V => &XOrV::V,
            Self::Greater => &greater::Greater,
            Self::Thermo => &thermo::Thermo,
            Self::Whisper => &whisper::Whisper,
            Self::Renban => &renban::Renban,
            Self::Palindrome => &palindrome::Palindrome,
            Self::Arrow => &arrow::Arrow,
            Self::LittleKiller => &little_killer::LittleKiller,
            Self::Sandwich => &sandwich::Sandwich,
        }
    }

    /// "thermo", "white dot"
    pub fn noun(self) -> &'static str {
        self.meaning().terms().noun
    }

    /// The rule, as a sentence for the player.
    pub fn statement(self, size: Size) -> String {
        self.meaning().statement(size)
    }
}

impl Clue {
    /// The error is a sentence on what is wrong with its form. One that cannot be filled is the validator's to show.
    pub fn check(&self, size: Size) -> Result<(), String> {
        if self.span().is_empty() {
            return Err(format!(
                "{} has no cells",
                words::with_article(self.kind.noun())
            ));
        }
        form::flaw(self, size).map_or(Ok(()), |flaw| Err(format!("{self} {flaw}")))
    }

    /// The total that it states, if any.
    pub fn as_sum(&self) -> Option<Sum> {
        self.kind.meaning().sum(self)
    }
}

impl Constraint for Clue {
    fn terms(&self) -> Terms {
        self.kind.meaning().terms()
    }

    fn statement(&self, size: Size, _: &[Clue]) -> String {
        self.kind.statement(size)
    }

    fn cells(&self) -> Cells {
        self.span()
    }

    /// Only an area cares for nothing but which digits it has.
    fn survives_swap(&self, cells: Cells) -> bool {
        self.kind.form() == ClueShape::Area || !self.span().intersects(cells)
    }

    fn unit(&self) -> Option<Unit> {
        let unit = Unit::of_clue(self.kind.noun(), None, self.span());
        let head = self
            .path()
            .next()
            .filter(|_| self.kind.form() != ClueShape::Area);
        self.kind
            .meaning()
            .is_distinct()
            .then(|| unit.starting_at(head))
    }

    fn house(&self, size: Size, taken: Houses) -> Option<House> {
        let [falling, rising] = Self::diagonals(size).map(|diagonal| diagonal.span());
        match self.span() {
            _ if self.kind.form() != ClueShape::Area => None,
            cells if cells == falling => Some(House::FALLING),
            cells if cells == rising => Some(House::RISING),
            _ => (HouseKind::Extra.houses() - taken).first(),
        }
    }
}

/// "the thermo at r2c3", "the X between r1c1 and r1c2", "the 15 sandwich in row 3"
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = self.kind.noun();
        let head = words::and(self.path().next());
        let lane = self
            .span()
            .lines()
            .filter(|line| self.path().all(|cell| cell.lines().contains(line)));
        match (self.kind.form(), self.sum, lane.only()) {
            (ClueShape::Edge, ..) if self.span().len() == 2 => {
                write!(f, "the {noun} between {}", self.span())
            }
            (ClueShape::Ray, Some(sum), _) => write!(f, "the {sum} diagonal from {head}"),
            (ClueShape::Lane, Some(sum), Some(line)) => write!(f, "the {sum} {noun} in {line}"),
            _ => write!(f, "the {noun} at {head}"),
        }
    }
}
