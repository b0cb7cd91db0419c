//! Which cells a house has, and which houses a cell lies in.

use super::Rules;
use super::clue::{Clue, ClueShape};
use crate::grid::{Cell, Cells, House, Houses, tally};

/// Anything that stands for some cells: a cell, a house, or a set of either.
pub(crate) trait Area: Copy {
    fn cells_under(self, rules: &Rules) -> Cells;
}

impl Area for Cell {
    fn cells_under(self, _: &Rules) -> Cells {
        self.into()
    }
}

impl Area for Cells {
    fn cells_under(self, _: &Rules) -> Cells {
        self
    }
}

impl Area for House {
    fn cells_under(self, rules: &Rules) -> Cells {
        rules.cells_of[self.index()]
    }
}

impl Area for Houses {
    fn cells_under(self, rules: &Rules) -> Cells {
        self.iter().map(|house| rules.cells(house)).collect()
    }
}

impl Rules {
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

    /// The place among the puzzle's clues of the one that adds this house, unless it is a row, a column or a box.
    pub fn clue_of(&self, house: House) -> Option<usize> {
        if !Houses::ADDED.contains(house) {
            return None;
        }
        let adds_it =
            |clue: &Clue| clue.kind.form() == ClueShape::Area && clue.span() == self.cells(house);
        self.clues().iter().position(adds_it)
    }

    /// The cells that lie in two or more of `houses`.
    pub fn overlap(&self, houses: Houses) -> Cells {
        let [_, twice] = tally(houses.iter().map(|house| self.cells(house)));
        twice
    }
}
