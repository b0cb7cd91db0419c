//! Disjoint groups: the cells at the same place in their boxes hold different digits.

use std::sync::LazyLock;

use super::constraint::Constraint;
use super::unit::Unit;
use crate::grid::{Cell, Cells, Size};
use crate::text::{Noun, Text};

/// The cells at one place in every box.
pub(crate) struct DisjointGroup(Cells);

impl DisjointGroup {
    /// The rule's name in files.
    pub const ID: &str = "disjoint-groups";
    pub fn statement() -> Text {
        tr!("rule-disjoint-groups")
    }

    pub(super) fn all(size: Size) -> &'static [Self] {
        static GROUPS: LazyLock<[Vec<DisjointGroup>; 3]> = LazyLock::new(|| {
            Size::ALL.map(|size| {
                let (rows, columns) = size.box_shape();
                let place = |cell: Cell| {
                    cell.row().number() % rows * columns + cell.column().number() % columns
                };
                let group = |n| DisjointGroup(size.cells().filter(|cell| place(cell) == n));
                (0..size.side()).map(group).collect()
            })
        });
        let of_size = GROUPS.iter().find(|groups| groups.len() == size.side());
        of_size.map_or(&[], Vec::as_slice)
    }
}

impl Constraint for DisjointGroup {
    fn noun(&self) -> Noun {
        Noun(Self::ID)
    }

    fn cells(&self) -> Cells {
        self.0
    }

    fn survives_swap(&self, _: Cells) -> bool {
        true
    }

    fn unit(&self) -> Option<Unit> {
        Some(Unit::of_clue(self.noun(), None, None, self.0))
    }
}
