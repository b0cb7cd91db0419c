//! The rules as a file states them, not yet checked.

use super::cage::Cage;
use super::chess::ChessMove;
use super::clues::{Clue, ClueKind, ClueShape, ShapeError};
use super::constraint::Constraint;
use super::disjoint::DisjointGroup;
use super::drawing::{DrawingError, MOST_DRAWINGS, SetterDrawing};
use super::negative::Negative;
use super::unit::Unit;
use crate::grid::{Cell, Cells, House, HouseKind, Houses, Size};
use crate::text::{Noun, Text};

/// Enough for a clue on every edge and in every cell, with room to spare.
const MOST_CLUES: usize = 400;

/// Why a [`Setup`] describes no puzzle. Each message is a clause for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SetupError {
    #[error("{}", tr!("setup-region-size", number, cells = *.cells, side))]
    RegionSize {
        number: usize,
        cells: usize,
        side: usize,
    },
    #[error("{}", tr!("setup-too-many-clues", count = .0, most_clues = MOST_CLUES))]
    TooManyClues(usize),
    /// With the noun for the clue or cage.
    #[error("{}", tr!("setup-no-cells", noun = .0))]
    NoCells(Noun),
    #[error("{}", .1.about(.0))]
    Shape(Clue, ShapeError),
    #[error("{}", tr!("setup-unit-too-large", unit = .0, most = *.1))]
    UnitTooLarge(Unit, usize),
    #[error("{}", tr!("setup-overlapping-cages", cell = .0))]
    OverlappingCages(Cell),
    #[error("{}", tr!("setup-too-many-drawings", count = .0, most_drawings = MOST_DRAWINGS))]
    TooManyDrawings(usize),
    /// With the drawing's number, from 1.
    #[error("{}", .1.about(*.0))]
    Drawing(usize, DrawingError),
}

/// The default is classic Sudoku.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub size: Size,
    /// The regions that take the place of the boxes, in the order of their numbers.
    pub jigsaw: Option<Vec<Cells>>,
    /// In the file's order. Steps refer to a clue by its index here.
    pub clues: Vec<Clue>,
    pub moves: Vec<ChessMove>,
    pub negatives: Vec<Negative>,
    pub has_disjoint_groups: bool,
    pub cages: Vec<Cage>,
    /// What the setter drew without saying what it means. Logic does not use it.
    pub drawings: Vec<SetterDrawing>,
}

impl Setup {
    pub fn jigsaw_statement() -> Text {
        tr!("rule-jigsaw")
    }

    /// Every rule beyond rows, columns and boxes.
    pub(super) fn constraints(&self) -> impl Iterator<Item = &dyn Constraint> {
        self.beyond_cages().chain(each(&self.cages))
    }

    fn beyond_cages(&self) -> impl Iterator<Item = &dyn Constraint> {
        let groups = DisjointGroup::all(self.size);
        each(&self.clues)
            .chain(each(groups).filter(|_| self.has_disjoint_groups))
            .chain(each(&self.moves))
            .chain(each(&self.negatives))
    }

    /// Cages aside, do cells see each other only along rows, columns and plain boxes?
    pub fn is_regular(&self) -> bool {
        self.jigsaw.is_none()
            && self.moves.is_empty()
            && !self.has_disjoint_groups
            && self.clues.iter().all(|clue| clue.unit().is_none())
    }

    /// The ids, as files write them, of its rules for the whole grid.
    pub fn rule_ids(&self) -> Vec<&'static str> {
        let moves = self.moves.iter().map(|rule| rule.id());
        moves
            .chain(self.has_disjoint_groups.then_some(DisjointGroup::ID))
            .chain(self.negatives.iter().map(|rule| rule.id()))
            .collect()
    }

    /// Adds the rule for the whole grid with this id. Returns false if no rule has the id.
    pub fn add_rule(&mut self, id: &str) -> bool {
        if !self.rule_ids().contains(&id) {
            self.has_disjoint_groups |= id == DisjointGroup::ID;
            self.moves
                .extend(ChessMove::ALL.into_iter().find(|rule| rule.id() == id));
            self.negatives
                .extend(Negative::ALL.into_iter().find(|rule| rule.id() == id));
        }
        self.rule_ids().contains(&id)
    }

    /// The kinds of its clues, in the order in which each first appears.
    pub fn clue_kinds(&self) -> Vec<ClueKind> {
        each_once(self.clues.iter().map(|clue| clue.kind))
    }

    /// A sentence for the player on each rule that a classic lacks.
    pub fn statements(&self) -> Vec<Text> {
        let statements = self.statements_by_kind().into_iter();
        statements.map(|(_, sentence)| sentence).collect()
    }

    /// The same sentences, each with the kind of clue that it explains, if it explains one.
    pub fn statements_by_kind(&self) -> Vec<(Option<ClueKind>, Text)> {
        let mut all = Vec::new();
        if self.size != Size::Nine {
            all.push((None, tr!("rule-digits", highest = self.size.side())));
        }
        if self.jigsaw.is_some() {
            all.push((None, Self::jigsaw_statement()));
        }
        for kind in self.clue_kinds() {
            all.push((Some(kind), kind.statement(self.size)));
        }
        for rule in &self.moves {
            all.push((None, tr!("rule-no-repeats", place = rule.distance())));
        }
        if self.has_disjoint_groups {
            all.push((None, DisjointGroup::statement()));
        }
        for rule in &self.negatives {
            all.push((None, rule.statement(&self.clues)));
        }
        if !self.cages.is_empty() {
            all.push((None, Cage::statement()));
        }
        all
    }

    /// Is it neither a classic nor a killer?
    pub fn is_variant(&self) -> bool {
        self.size != Size::Nine || self.jigsaw.is_some() || self.beyond_cages().next().is_some()
    }

    /// What sets it apart from a classic or a killer, each to complete "this puzzle uses …".
    pub fn variants(&self) -> Vec<Text> {
        let mut variants = Vec::new();
        if self.size != Size::Nine {
            variants.push(tr!("setup-grid-size", size = self.size));
        }
        if self.jigsaw.is_some() {
            variants.push(tr!("setup-jigsaw"));
        }
        let rules = self.beyond_cages().map(|rule| rule.noun());
        variants.extend(each_once(rules).into_iter().map(Noun::as_rule));
        variants
    }

    /// The regions of the jigsaw, or else the plain boxes.
    pub fn regions(&self) -> Vec<Cells> {
        let (rows, columns) = self.size.box_shape();
        let boxes = || tiles(self.size, rows, columns).collect();
        self.jigsaw.clone().unwrap_or_else(boxes)
    }

    /// Rows, columns and boxes, then each diagonal or extra region that has a cell for every digit.
    pub(super) fn houses(&self) -> Vec<(House, Cells)> {
        let size = self.size;
        let region = match self.jigsaw {
            Some(_) => HouseKind::Region,
            None => HouseKind::Box,
        };
        let named = |kind: HouseKind| kind.houses().iter();
        let mut houses = Vec::with_capacity(House::COUNT);
        houses.extend(named(HouseKind::Row).zip(tiles(size, 1, size.side())));
        houses.extend(named(HouseKind::Column).zip(tiles(size, size.side(), 1)));
        houses.extend(named(region).zip(self.regions()));

        let mut taken = Houses::NONE;
        for clue in &self.clues {
            let cells = clue.span();
            if clue.kind.shape() == ClueShape::Area
                && cells.len() == size.side()
                && houses.iter().all(|&(_, known)| known != cells)
                && let Some(house) = match Clue::diagonals(size).map(|long| long.span() == cells) {
                    [true, _] => Some(House::FALLING),
                    [_, true] => Some(House::RISING),
                    _ => (HouseKind::Extra.houses() - taken).first(),
                }
            {
                taken.insert(house);
                houses.push((house, cells));
            }
        }
        houses
    }

    /// Checks only that the rules are well formed. An impossible sum passes, and the validator shows it as a conflict.
    pub fn check(&self) -> Result<(), SetupError> {
        let side = self.size.side();
        for (region, number) in self.jigsaw.iter().flatten().zip(1..) {
            let cells = region.len();
            if cells != side {
                return Err(SetupError::RegionSize {
                    number,
                    cells,
                    side,
                });
            }
        }
        if self.clues.len() > MOST_CLUES {
            return Err(SetupError::TooManyClues(self.clues.len()));
        }
        for clue in &self.clues {
            if clue.span().is_empty() {
                return Err(SetupError::NoCells(clue.kind.noun()));
            }
            clue.check(self.size)
                .map_err(|error| SetupError::Shape(clue.clone(), error))?;
        }
        for unit in self.constraints().filter_map(Constraint::unit) {
            if unit.cells.is_empty() {
                return Err(SetupError::NoCells(unit.noun()));
            }
            if unit.cells.len() > side {
                return Err(SetupError::UnitTooLarge(unit, side));
            }
        }
        if self.drawings.len() > MOST_DRAWINGS {
            return Err(SetupError::TooManyDrawings(self.drawings.len()));
        }
        for (drawing, number) in self.drawings.iter().zip(1..) {
            drawing
                .check(self.size)
                .map_err(|error| SetupError::Drawing(number, error))?;
        }
        let mut caged = Cells::NONE;
        for cage in &self.cages {
            if let Some(cell) = (caged & cage.cells).first() {
                return Err(SetupError::OverlappingCages(cell));
            }
            caged |= cage.cells;
        }
        Ok(())
    }
}

/// The items in their order, without repeats.
pub(crate) fn each_once<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut distinct = Vec::new();
    for item in items {
        if !distinct.contains(&item) {
            distinct.push(item);
        }
    }
    distinct
}

fn each(constraints: &[impl Constraint]) -> impl Iterator<Item = &dyn Constraint> {
    constraints
        .iter()
        .map(|constraint| constraint as &dyn Constraint)
}

/// The grid cut into rectangles of so many rows and columns, in reading order.
fn tiles(size: Size, rows: usize, columns: usize) -> impl Iterator<Item = Cells> {
    let across = size.side() / columns;
    let first = Cells::rectangle(rows, columns);
    (0..size.side()).map(move |n| first.shifted(n / across * rows, n % across * columns))
}
