//! The marks that a player has written, and what they show of a step's premises.

use crate::grid::Candidates;
use crate::puzzle::Position;
use crate::step::Fact;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// Each says what its cell can be.
    pub center: Candidates,
    /// Each says where its digit can go in its box, and nothing about its cell.
    pub corner: Candidates,
}

impl Notes {
    pub(super) fn all(&self) -> Candidates {
        self.center | self.corner
    }

    /// Do the notes list exactly the options of `fact`: the candidates of a cell, or the spots of a digit in a house?
    pub(super) fn show(&self, fact: Fact, position: &Position) -> bool {
        let lists_them =
            |marks: Candidates| marks & fact.scope(position.rules()) == fact.options(position);
        match fact {
            Fact::House(house, _) if house.is_box() => {
                lists_them(self.corner) || lists_them(self.center)
            }
            Fact::House(..) => lists_them(self.all()),
            Fact::Cell(_) | Fact::Sum(_) | Fact::Clue(_) => lists_them(self.center),
        }
    }
}
