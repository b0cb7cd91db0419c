//! How the techniques differ: in the consequences that they may draw.

use super::trail::Need;
use crate::grid::Digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Logic {
    /// The last place for this digit in a house.
    OneDigit(Digit),
    /// Consequences that follow from one earlier move alone. It fails only at the given kind of need.
    Chains(Ending),
    /// Singles, sums, and digits confined to a few cells.
    Net,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Cell,
    House,
    Never,
}

impl Logic {
    /// Does it count as a dead end that this need cannot be met?
    pub fn ends_at(self, need: Need) -> bool {
        match (self, need) {
            (Self::OneDigit(digit), Need::House(_, needed)) => digit == needed,
            (Self::Chains(Ending::Cell), Need::Cell(_))
            | (Self::Chains(Ending::House), Need::House(..)) => true,
            _ => self == Self::Net,
        }
    }
}
