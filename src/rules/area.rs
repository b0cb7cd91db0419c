//! [`Area`]: the argument of [`Rules::cells`].

use super::Rules;
use crate::grid::{Cell, Cells, House, Houses};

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
