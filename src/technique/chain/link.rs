//! What chains are made of: statements about a digit, and the reasons why one of two must hold.

use crate::grid::{Cage, Candidate, Candidates, Cell, Cells, Digit, Digits, House, Houses, Position};
use crate::step::Fact;

/// The statement that one of `cells` holds `digit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::technique) struct Node {
    pub digit: Digit,
    pub cells: Cells,
}

impl Node {
    /// The spots of `digit` among `cells`.
    pub fn within(position: &Position, cells: impl Into<Cells>, digit: Digit) -> Self {
        Self { digit, cells: position.spots(digit) & cells.into() }
    }

    pub fn only(self) -> Option<Candidate> {
        self.cells.only().map(|cell| Candidate::new(cell, self.digit))
    }

    /// The other spots of the digit that are ruled out if this holds.
    pub fn seen(self, position: &Position) -> Cells {
        position.spots(self.digit) & position.common_peers(self.cells)
    }

    /// Every candidate that is ruled out if this holds.
    pub fn rivals(self, position: &Position) -> Candidates {
        self.only().map_or_else(|| Candidates::of(self.seen(position), self.digit), |only| position.rivals(only))
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: cell.into() }
    }
}

impl From<Node> for Candidates {
    fn from(node: Node) -> Self {
        Self::of(node.cells, node.digit)
    }
}

/// The reason why at most one of some nodes is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::technique) enum Bond {
    /// A house needs the digit.
    House(House),
    /// Every combination of a cage has the digit.
    Cage(Cage),
    /// Cells that see each other have one digit to spare. The smallest case is one cell with two candidates.
    Set(Cells),
}

impl Bond {
    /// How much it adds to the length of a chain.
    pub fn weight(self) -> usize {
        if let Self::Set(cells) = self { cells.len() } else { 1 }
    }
}

/// A strong link: if `off` is false, `on` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::technique) struct Link {
    pub off: Node,
    pub on: Node,
    pub bond: Bond,
}

impl Link {
    /// Without `off`, the set uses `on`.
    pub fn through(position: &Position, set: Cells, off: Digit, on: Digit) -> Self {
        Self { off: Node::within(position, set, off), on: Node::within(position, set, on), bond: Bond::Set(set) }
    }

    /// Its cells, if it runs through a set of more than one.
    pub fn set(&self) -> Option<Cells> {
        match self.bond {
            Bond::Set(cells) if cells.len() > 1 => Some(cells),
            _ => None,
        }
    }

    pub fn facts(&self) -> Vec<Fact> {
        match self.bond {
            Bond::House(house) => vec![Fact::House(house, self.on.digit)],
            Bond::Cage(cage) => cage.as_sum().map(Fact::Sum).into_iter().collect(),
            Bond::Set(cells) => cells.iter().map(Fact::Cell).collect(),
        }
    }
}

/// Visits each house and cage that needs a digit, with the digit's spots there.
pub(super) fn each_need(position: &Position, mut visit: impl FnMut(Bond, Node)) {
    for digit in position.candidates().digits() {
        for house in Houses::ALL {
            visit(Bond::House(house), Node::within(position, house, digit));
        }
    }
    for cage in position.cages() {
        let Some(sum) = cage.as_sum() else { continue };
        let required = position.combinations(sum.cells, sum.total).reduce(|all, digits| all & digits);
        for digit in required.unwrap_or(Digits::NONE) {
            visit(Bond::Cage(*cage), Node::within(position, cage.cells, digit));
        }
    }
}

/// The ways to part three or more spots in two, so that each part lies in a house that the other does not.
pub(super) fn splits(spots: Cells) -> impl Iterator<Item = (Cells, Cells)> {
    let whole = spots.common_houses();
    let crossing = if spots.len() > 2 { spots.houses() - whole } else { Houses::NONE };
    crossing.iter().filter_map(move |house| {
        let (part, rest) = (spots & house, spots - house);
        let homes = rest.common_houses() - whole;
        // Where an earlier house holds just the rest, it has given this split already.
        (!homes.is_empty() && !homes.iter().any(|home| home < house && spots & home == rest)).then_some((part, rest))
    })
}

/// The cells that have two candidates.
pub(in crate::technique) fn two_digit_cells(position: &Position) -> Cells {
    let (mut one, mut two, mut three) = (Cells::NONE, Cells::NONE, Cells::NONE);
    for spots in Digits::ALL.iter().map(|digit| position.spots(digit)) {
        three |= two & spots;
        two |= one & spots;
        one |= spots;
    }
    two - three
}

/// "row 3" or "the 17 cage at r1c1": something that holds all of `cells`.
pub(in crate::technique) fn home(position: &Position, cells: Cells) -> Option<String> {
    let cage =
        || cells.first().and_then(|cell: Cell| position.cage_of(cell)).filter(|cage| cells.is_subset(cage.cells));
    cells.common_houses().first().map(|house| house.to_string()).or_else(|| cage().map(Cage::to_string))
}
