//! The rules as a file states them, not yet checked.

use super::cage::Cage;
use super::chess::ChessMove;
use super::clue::Clue;
use super::constraint::Constraint;
use super::negative::Negative;
use crate::grid::{Cells, House, HouseKind, Houses, Size, words};

/// Enough for a clue on every edge and in every cell, with room to spare.
const MOST_CLUES: usize = 400;

/// The default is classic Sudoku.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub size: Size,
    /// The regions that take the place of the boxes, in the order of their numbers.
    pub jigsaw: Option<Vec<Cells>>,
    /// In the file's order, by which a step's basis refers to them.
    pub clues: Vec<Clue>,
    pub moves: Vec<ChessMove>,
    pub negatives: Vec<Negative>,
    pub cages: Vec<Cage>,
}

impl Setup {
    /// Every rule beyond rows, columns and boxes.
    pub(super) fn constraints(&self) -> impl Iterator<Item = &dyn Constraint> {
        self.beyond_cages().chain(each(&self.cages))
    }

    fn beyond_cages(&self) -> impl Iterator<Item = &dyn Constraint> {
        each(&self.clues)
            .chain(each(&self.moves))
            .chain(each(&self.negatives))
    }

    /// Cages aside, do cells see each other only along rows, columns and plain boxes?
    pub fn is_regular(&self) -> bool {
        self.jigsaw.is_none()
            && self.moves.is_empty()
            && self.clues.iter().all(|clue| clue.unit().is_none())
    }

    /// The names in files of the rules of the whole grid that it has.
    pub fn rule_ids(&self) -> Vec<&'static str> {
        let moves = self.moves.iter().map(|rule| rule.id());
        moves
            .chain(self.negatives.iter().map(|rule| rule.id()))
            .collect()
    }

    /// Adds the rule of the whole grid with this name in files. False if there is none.
    pub fn add_rule(&mut self, id: &str) -> bool {
        if !self.rule_ids().contains(&id) {
            self.moves
                .extend(ChessMove::ALL.into_iter().find(|rule| rule.id() == id));
            self.negatives
                .extend(Negative::ALL.into_iter().find(|rule| rule.id() == id));
        }
        self.rule_ids().contains(&id)
    }

    /// A sentence for the player on each rule that a classic lacks.
    pub fn statements(&self) -> Vec<String> {
        let mut statements = Vec::new();
        if self.size != Size::Nine {
            statements.push(format!("Use the digits 1 to {}.", self.size.side()));
        }
        if self.jigsaw.is_some() {
            statements.push("Each walled region holds every digit once.".to_owned());
        }
        for statement in self
            .constraints()
            .map(|constraint| constraint.statement(self.size, &self.clues))
        {
            if !statements.contains(&statement) {
                statements.push(statement);
            }
        }
        statements
    }

    /// Is it neither a classic nor a killer?
    pub fn is_variant(&self) -> bool {
        self.size != Size::Nine || self.jigsaw.is_some() || self.beyond_cages().next().is_some()
    }

    /// What sets it apart from a classic or a killer, each to fit "this puzzle uses …".
    pub fn variants(&self) -> Vec<String> {
        let mut variants = Vec::new();
        if self.size != Size::Nine {
            variants.push(format!("a {} grid", self.size));
        }
        if self.jigsaw.is_some() {
            variants.push("jigsaw regions".to_owned());
        }
        for constraint in self.beyond_cages() {
            let rule = constraint.terms().rule.to_owned();
            if !variants.contains(&rule) {
                variants.push(rule);
            }
        }
        variants
    }

    /// Rows, columns and boxes, then the units of constraints that are houses too.
    pub(super) fn houses(&self) -> Vec<(House, Cells)> {
        let size = self.size;
        let (box_rows, box_columns) = size.box_shape();
        let mut houses = Vec::with_capacity(House::COUNT);
        houses.extend(
            HouseKind::Row
                .houses()
                .iter()
                .zip(tiles(size, 1, size.side())),
        );
        houses.extend(
            HouseKind::Column
                .houses()
                .iter()
                .zip(tiles(size, size.side(), 1)),
        );
        match &self.jigsaw {
            Some(regions) => houses.extend(
                HouseKind::Region
                    .houses()
                    .iter()
                    .zip(regions.iter().copied()),
            ),
            None => houses.extend(HouseKind::Box.houses().iter().zip(tiles(
                size,
                box_rows,
                box_columns,
            ))),
        }

        let mut taken = Houses::NONE;
        for constraint in self.constraints() {
            let cells = constraint.cells();
            if let Some(house) = constraint.house(size, taken)
                && cells.len() == size.side()
                && houses.iter().all(|&(_, known)| known != cells)
            {
                taken.insert(house);
                houses.push((house, cells));
            }
        }
        houses
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let side = self.size.side();
        for (region, number) in self.jigsaw.iter().flatten().zip(1..) {
            if region.len() != side {
                return Err(format!(
                    "region {number} has {}, not {side}",
                    words::count(region.len(), "cell")
                ));
            }
        }
        if self.clues.len() > MOST_CLUES {
            return Err(format!(
                "there are {} clues, and Ninefold takes at most {MOST_CLUES}",
                self.clues.len()
            ));
        }
        for clue in &self.clues {
            clue.check(self.size)?;
        }
        for unit in self.constraints().filter_map(Constraint::unit) {
            if unit.cells.is_empty() {
                return Err(format!("{} has no cells", words::with_article(unit.noun())));
            }
            if unit.cells.len() > side {
                return Err(format!(
                    "{unit} has more than {} cells, so a digit would have to repeat",
                    words::number(side)
                ));
            }
        }
        let mut caged = Cells::NONE;
        for cage in &self.cages {
            if let Some(cell) = (caged & cage.cells).first() {
                return Err(format!(
                    "{cell} is in two cages, and overlapping cages are not supported"
                ));
            }
            caged |= cage.cells;
        }
        Ok(())
    }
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
