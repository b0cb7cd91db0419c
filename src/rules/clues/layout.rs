//! What sandwiches and X-sums share. A *layout* cuts a row or column into three parts, and gives each part its digits.

use std::sync::Arc;

use crate::grid::{Cells, Digits, Marks};
use crate::rules::propagator::Propagate;

/// Each part's cells, with the digits that they must hold.
pub(super) type Parts = [(Cells, Digits); 3];

/// Does every cell have a candidate among its part's digits, and every digit a cell in its part?
pub(super) fn fits(parts: &Parts, marks: &Marks) -> bool {
    parts.iter().all(|&(cells, digits)| {
        let mut found = Digits::NONE;
        cells.iter().all(|cell| {
            found |= marks[cell];
            marks[cell].intersects(digits)
        }) && digits.is_subset(found)
    })
}

/// The digits that these layouts put in each cell.
pub(super) fn used(layouts: impl IntoIterator<Item = Parts>) -> Marks {
    let mut used = Marks::default();
    for (cells, digits) in layouts.into_iter().flatten() {
        for cell in cells {
            used[cell] |= digits;
        }
    }
    used
}

/// Keeps the candidates of the `line` that some layout still uses.
pub(super) fn propagate(line: Cells, layouts: Vec<Parts>) -> Propagate {
    Arc::new(move |marks| {
        let used = used(layouts.iter().filter(|parts| fits(parts, marks)).copied());
        for cell in line {
            marks[cell] &= used[cell];
            marks[cell].first()?;
        }
        Some(())
    })
}
