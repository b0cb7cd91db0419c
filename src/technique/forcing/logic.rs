//! How the techniques differ: in the consequences that they may draw.

use super::trail::Need;
use crate::grid::Digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Logic {
    /// The last place for this digit in a house.
    OneDigit(Digit),
    /// Consequences that follow from one earlier deduction alone. It fails only at the given kind of need.
    Chains(DeadEnd),
    /// Singles, sums, and digits confined to a few cells.
    Net,
}

/// The kind of need at which chains may fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DeadEnd {
    Cell,
    House,
    Never,
}

impl Logic {
    /// Does it count as a dead end that this need cannot be met?
    pub fn ends_at(self, need: Need) -> bool {
        match self {
            Self::OneDigit(digit) => matches!(need, Need::House(_, needed) if needed == digit),
            Self::Chains(DeadEnd::Cell) => matches!(need, Need::Cell(_)),
            Self::Chains(DeadEnd::House) => matches!(need, Need::House(..)),
            Self::Chains(DeadEnd::Never) => false,
            Self::Net => true,
        }
    }
}
