//! A puzzle's rules as data.
//!
//! A [`Setup`] is the rules as a file states them. [`Rules`] is a setup that has been checked and turned into tables.
//! All logic asks it which cells a house has, which cells see each other (are *peers*), and which sums hold. Every rule
//! beyond rows, columns and boxes is a [`Constraint`], with a file of its own.
//!
//! This file builds the tables and looks things up in them. The other methods of `Rules` are in three files:
//! `propagation` removes the candidates that clues forbid, `validate` finds broken rules, and `wording` explains to the
//! player why cells constrain each other.

mod area;
mod cage;
mod chess;
mod clues;
mod constraint;
#[cfg(test)]
pub(crate) mod definition;
mod disjoint;
mod drawing;
pub(crate) mod look;
mod negative;
mod pair;
mod propagation;
mod propagator;
mod setup;
pub(crate) mod sum;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod unit;
mod validate;
mod wording;

use std::fmt;
use std::sync::{LazyLock, OnceLock};

pub(crate) use area::Area;
pub(crate) use cage::Cage;
pub(crate) use chess::ChessMove;
pub(crate) use clues::{
    Clue, ClueKind, ClueShape, FpuzzlesValue, OutsidePosition, OutsideSum, SandwichLayout,
    ShapeError, WayNotation, XSumLayout, crusts, entropic_group, entropic_groups, filling_text,
    missing_digits, region_parts, runs_of, whisper_gap,
};
pub(crate) use constraint::Conflict;
use constraint::Constraint;
pub(crate) use disjoint::DisjointGroup;
pub(crate) use drawing::{DrawingKind, Rgb, SetterDrawing, Spot};
pub(crate) use negative::Negative;
pub(crate) use pair::Pair;
pub(crate) use propagator::{Propagator, Source};
pub(crate) use setup::{Setup, SetupError, each_once};
use sum::Regions;
pub(crate) use sum::{Combination, Sum};
pub(crate) use unit::Unit;

use crate::grid::{Cell, Cells, Digits, House, Houses, PerCell, Size, Values, tally};

pub(crate) struct Rules {
    setup: Setup,
    cells: Cells,
    houses: Houses,
    cells_of: [Cells; House::COUNT],
    houses_of: PerCell<Houses>,
    peers: PerCell<Cells>,
    units: Vec<Unit>,
    sums: Vec<Sum>,
    propagators: Vec<Propagator>,
    /// See [`Rules::most_seen`].
    most_seen: usize,
    /// Where the rule of 45 is tried, worked out on first use.
    regions: OnceLock<Regions>,
    /// All the rules that the puzzle draws, if these are only a part of them. See [`Rules::obeyed_by`].
    drawn: Option<Box<Rules>>,
}

impl Rules {
    pub fn new(mut setup: Setup) -> Result<Self, SetupError> {
        setup.check()?;
        setup.cages.sort_by_key(|cage| cage.cells.first());
        setup.drawings = setup
            .drawings
            .into_iter()
            .map(SetterDrawing::or_usual)
            .collect();
        Ok(Self::build(setup))
    }

    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::build(Setup::default()));
        &CLASSIC
    }

    fn build(setup: Setup) -> Self {
        let size = setup.size;
        let mut rules = Self {
            setup: Setup::default(),
            cells: size.cells(),
            houses: Houses::NONE,
            cells_of: [Cells::NONE; House::COUNT],
            houses_of: PerCell::default(),
            peers: PerCell::default(),
            units: Vec::with_capacity(House::COUNT),
            sums: Vec::with_capacity(setup.cages.len()),
            propagators: Vec::new(),
            most_seen: if setup.is_regular() {
                size.box_shape().1
            } else {
                size.side()
            },
            regions: OnceLock::new(),
            drawn: None,
        };
        if setup.is_variant() || setup.cages.is_empty() {
            for (house, cells) in setup.houses() {
                rules.add_house(house, cells);
            }
        } else {
            rules.copy_houses(Self::classic());
        }
        for constraint in setup.constraints() {
            rules.add_constraint(constraint, size);
        }
        rules.setup = setup;
        rules.propagators = rules.make_propagators();
        rules
    }

    fn add_house(&mut self, house: House, cells: Cells) {
        self.houses.insert(house);
        self.cells_of[house.index()] = cells;
        self.units.push(Unit::of_house(house, cells));
        for cell in cells {
            self.houses_of[cell].insert(house);
            self.peers[cell] |= cells - cell;
        }
    }

    /// A fast path for killers, which are built by the thousand and all have a classic's houses.
    fn copy_houses(&mut self, classic: &Self) {
        self.houses = classic.houses;
        self.cells_of = classic.cells_of;
        self.houses_of = classic.houses_of;
        self.peers = classic.peers;
        self.units.extend(&classic.units);
    }

    fn add_constraint(&mut self, constraint: &dyn Constraint, size: Size) {
        for cell in constraint.cells() & self.cells {
            self.peers[cell] |= constraint.peers(cell) & self.cells;
        }
        self.sums.extend(constraint.sum(size));
        let is_house = |cells: Cells| cells.len() == size.side() && self.cells_of.contains(&cells);
        if let Some(unit) = constraint.unit()
            && !is_house(unit.cells)
        {
            self.units.push(unit);
        }
    }

    // ---- A puzzle with a rule that could not be read

    /// The rules that are safe to use when an unread rule may change what the drawn ones mean: rows, columns and boxes,
    /// what the player has said that drawings mean, and each kind of rule that the setter's `solution` obeys everywhere.
    pub fn obeyed_by(&self, solution: Option<&Values>) -> Self {
        let all = &self.setup;
        let mut sure = Setup {
            size: all.size,
            jigsaw: all.jigsaw.clone(),
            clues: all
                .clues
                .iter()
                .filter(|it| it.is_from_drawing)
                .cloned()
                .collect(),
            ..Setup::default()
        };
        let mut try_adding = |add: &dyn Fn(&mut Setup)| {
            let mut more = sure.clone();
            add(&mut more);
            let obeys = |solution| Self::build(more.clone()).conflicts(solution).is_empty();
            if more != sure && solution.is_some_and(obeys) {
                sure = more;
            }
        };
        try_adding(&|setup| setup.cages.clone_from(&all.cages));
        for kind in ClueKind::ALL {
            let of_kind = || {
                all.clues
                    .iter()
                    .filter(|it| it.kind == kind && !it.is_from_drawing)
                    .cloned()
            };
            try_adding(&|setup| setup.clues.extend(of_kind()));
        }
        // Last, since a negative rule forbids more where dots have been left out.
        for id in all.rule_ids() {
            try_adding(&|setup| _ = setup.add_rule(id));
        }
        Self {
            drawn: Some(Box::new(Self::build(all.clone()))),
            ..Self::build(sure)
        }
    }

    /// Are these only a part of the puzzle's rules, as [`Rules::obeyed_by`] makes them?
    pub fn is_partial(&self) -> bool {
        self.drawn.is_some()
    }

    /// All the rules that the puzzle draws, whether or not logic may use them.
    pub fn drawn(&self) -> &Self {
        self.drawn.as_deref().unwrap_or(self)
    }

    /// Turns an index into these clues into an index into the drawn ones.
    pub fn drawn_index(&self, index: usize) -> usize {
        let is_it = |clue: &Clue| *clue == self.clues()[index];
        let found = |drawn: &Self| drawn.clues().iter().position(is_it);
        self.drawn.as_deref().and_then(found).unwrap_or(index)
    }

    // ---- The setup

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn size(&self) -> Size {
        self.setup.size
    }

    pub fn all_cells(&self) -> Cells {
        self.cells
    }

    pub fn all_digits(&self) -> Digits {
        self.size().digits()
    }

    pub fn clues(&self) -> &[Clue] {
        &self.setup.clues
    }

    /// The cages, in the order of their first cells.
    pub fn cages(&self) -> &[Cage] {
        &self.setup.cages
    }

    pub fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.cages().iter().find(|cage| cage.cells.contains(cell))
    }

    // ---- Cells and houses

    pub fn cells(&self, area: impl Area) -> Cells {
        area.cells_under(self)
    }

    pub fn houses(&self) -> Houses {
        self.houses
    }

    /// The boxes, or a jigsaw's regions.
    pub fn boxes(&self) -> Houses {
        self.houses & Houses::BOXES
    }

    /// The rows and the columns.
    pub fn lines(&self) -> Houses {
        self.houses & Houses::LINES
    }

    pub fn houses_of(&self, cell: Cell) -> Houses {
        self.houses_of[cell]
    }

    /// A cell off the grid has no box, and gets its row.
    pub fn box_of(&self, cell: Cell) -> House {
        let boxes = self.houses_of(cell) & Houses::BOXES;
        boxes.first().unwrap_or(cell.row())
    }

    /// The houses that hold any of `cells`.
    pub fn houses_across(&self, cells: Cells) -> Houses {
        cells.iter().map(|cell| self.houses_of(cell)).collect()
    }

    /// The houses that hold every one of `cells`.
    pub fn common_houses(&self, cells: Cells) -> Houses {
        cells
            .iter()
            .fold(self.houses, |common, cell| common & self.houses_of(cell))
    }

    /// The house that has exactly these cells.
    pub fn house_with(&self, cells: Cells) -> Option<House> {
        let mut houses = self.common_houses(cells).iter();
        houses.find(|&house| self.cells(house) == cells)
    }

    /// The index of the clue that adds this house. `None` for a row, a column or a box.
    pub fn clue_of(&self, house: House) -> Option<usize> {
        if !Houses::ADDED.contains(house) {
            return None;
        }
        let adds_it =
            |clue: &Clue| clue.kind.shape() == ClueShape::Area && clue.span() == self.cells(house);
        self.clues().iter().position(adds_it)
    }

    /// The cells that lie in two or more of `houses`.
    pub fn overlap(&self, houses: Houses) -> Cells {
        let [_, twice] = tally(houses.iter().map(|house| self.cells(house)));
        twice
    }

    /// Every pair of cells that share an edge.
    pub fn edges(&self) -> impl Iterator<Item = [Cell; 2]> {
        let later = |cell: Cell| (cell.neighbors() & self.cells).after(cell);
        self.cells
            .iter()
            .flat_map(move |cell| later(cell).iter().map(move |other| [cell, other]))
    }

    /// The cells of the row and the column of `source`, as far as the farthest of `targets` in each.
    pub fn cells_toward(&self, source: Cell, targets: Cells) -> Cells {
        let mut beam = Cells::NONE;
        for line in source.lines() {
            let cells = self.cells(line);
            let ends = (targets & cells) | source;
            beam |= cells.filter(|cell| ends.first() <= Some(cell) && Some(cell) <= ends.last());
        }
        beam - source
    }

    // ---- Peers, units and sums

    /// The cells that `cell` sees: those that cannot hold the same digit.
    pub fn peers(&self, cell: Cell) -> Cells {
        self.peers[cell]
    }

    /// The cells that see every one of `cells`.
    pub fn common_peers(&self, cells: Cells) -> Cells {
        cells
            .iter()
            .fold(self.cells, |common, cell| common & self.peers(cell))
    }

    /// Do these cells all see each other, so that their digits differ?
    pub fn all_differ(&self, cells: Cells) -> bool {
        cells
            .iter()
            .all(|cell| (cells - cell).is_subset(self.peers(cell)))
    }

    /// Up to `most` of `cells` that all see each other. The search is greedy, so a larger set may exist.
    pub fn largest_clique(&self, cells: Cells, most: usize) -> Option<Cells> {
        let around = |cell: Cell| {
            let mut clique = Cells::of(cell);
            while clique.len() < most
                && let Some(next) = (cells & self.common_peers(clique)).first()
            {
                clique.insert(next);
            }
            clique
        };
        cells.iter().map(around).max_by_key(|clique| clique.len())
    }

    /// Cages aside, a cell outside a house sees no more than this many cells of it. Finders skip larger groups.
    pub fn most_seen(&self) -> usize {
        self.most_seen
    }

    /// Every house, then every other set of cells in which no digit repeats.
    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    /// The units that hold every one of `cells`.
    pub fn units_holding(&self, cells: Cells) -> impl Iterator<Item = Unit> {
        let units = self.units.iter().copied();
        units.filter(move |unit| cells.is_subset(unit.cells))
    }

    /// The sums of the cages. No two share a cell.
    pub fn sums(&self) -> &[Sum] {
        &self.sums
    }

    /// The sums of the cages, and those that clues state.
    pub fn stated_sums(&self) -> impl Iterator<Item = Sum> {
        let of_clues = self.clues().iter().filter_map(Clue::as_sum);
        self.sums.iter().copied().chain(of_clues)
    }

    /// A house's total.
    pub fn sum_of(&self, house: House) -> Sum {
        Sum::new(self.cells_of[house.index()], self.size().total())
    }

    /// Would every rule still hold if the digits of `cells` changed places, and each unit kept the digits that it had?
    pub fn survives_swap(&self, cells: Cells) -> bool {
        let mut constraints = self.setup.constraints();
        constraints.all(|constraint| constraint.survives_swap(cells))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::build(Setup::default())
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup && self.drawn == other.drawn
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup.fmt(f)
    }
}
