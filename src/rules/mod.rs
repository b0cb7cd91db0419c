//! A puzzle's rules as data.
//!
//! A [`Setup`] is the rules as a file states them. [`Rules`] is a setup that has been checked and worked out into
//! tables, and all logic asks it: which cells a house has, which cells see each other, which sums hold. Whatever goes
//! beyond rows, columns and boxes is a [`Constraint`], with a file of its own.

mod cage;
mod chess;
mod clue;
mod clues;
mod constraint;
#[cfg(test)]
pub(crate) mod definition;
mod fillings;
mod houses;
mod negative;
mod pair;
mod peer_reason;
mod propagation;
mod propagator;
mod setup;
pub(crate) mod sum;
mod sure;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod unit;
mod validate;

use std::fmt;
use std::sync::{LazyLock, OnceLock};

pub(crate) use cage::Cage;
pub(crate) use chess::ChessMove;
pub(crate) use clue::{Clue, ClueKind, ClueShape};
pub(crate) use clues::{SandwichLayout, crusts, runs_of, whisper_gap};
pub(crate) use constraint::Conflict;
use constraint::Constraint;
pub(crate) use fillings::spell_filling;
pub(crate) use houses::Area;
pub(crate) use negative::Negative;
pub(crate) use pair::Pair;
pub(crate) use propagator::{Propagator, Source};
pub(crate) use setup::Setup;
use sum::Regions;
pub(crate) use sum::{Combination, Sum};
pub(crate) use unit::Unit;

use crate::grid::{Cell, Cells, Digits, House, Houses, PerCell, Size};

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
    /// Where these are only the sure part of a puzzle's rules, all that it draws.
    drawn: Option<Box<Rules>>,
}

impl Rules {
    /// The error is a sentence on what is wrong with the setup.
    ///
    /// An impossible sum is let through: the validator shows it, so that a slip can be mended.
    pub fn new(mut setup: Setup) -> Result<Self, String> {
        setup.check()?;
        setup.cages.sort_by_key(|cage| cage.cells.first());
        Ok(Self::work_out(setup))
    }

    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::work_out(Setup::default()));
        &CLASSIC
    }

    fn work_out(setup: Setup) -> Self {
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
        rules.propagators = rules.make_sieves();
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

    /// Killers come by the thousand, and all have the houses of a classic.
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

    /// Up to `most` of `cells` that all see each other: as many as are found without going back.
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

    /// Those, and the sums that clues state.
    pub fn stated_sums(&self) -> impl Iterator<Item = Sum> {
        let of_clues = self.clues().iter().filter_map(Clue::as_sum);
        self.sums.iter().copied().chain(of_clues)
    }

    /// A house's total.
    pub fn sum_of(&self, house: House) -> Sum {
        Sum::new(self.cells_of[house.index()], self.size().total())
    }

    /// In the order of their first cells.
    pub fn cages(&self) -> &[Cage] {
        &self.setup.cages
    }

    pub fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.cages().iter().find(|cage| cage.cells.contains(cell))
    }

    /// Would every rule still hold if the digits of `cells` changed places, and each unit kept the digits that it had?
    pub fn survives_swap(&self, cells: Cells) -> bool {
        let mut constraints = self.setup.constraints();
        constraints.all(|constraint| constraint.survives_swap(cells))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::work_out(Setup::default())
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
