//! Why a player's chain cannot go on, or a line of Eureka cannot be read.

use thiserror::Error;

use crate::grid::{Candidate, Cell, Cells, Digit, Digits, House, words};
use crate::rules::Sum;

/// Each is shown as a clause.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum ChainError {
    #[error("{0} is no candidate in {cells}", cells = words::or(*.1))]
    NoCandidate(Digit, Cells),
    #[error("strong and weak links must take turns")]
    OutOfTurn,
    #[error("a chain has at most {0} nodes")]
    TooLong(usize),
    #[error("the chain ends there already")]
    Repeated,
    #[error("no weak link: different digits in different cells can both be true")]
    BothDigitsPossible,
    #[error("no weak link: they have a cell in common, so both can be true")]
    CommonCell,
    #[error("no weak link: {} and {} do not see each other", words::or(*.0), words::or(*.1))]
    OutOfSight(Cells, Cells),
    #[error("no strong link: houses and cages do not give {0}")]
    UnprovenSum(Sum),
    #[error("no strong link: no house holds both {0}s")]
    NoCommonHouse(Digit),
    #[error("no strong link: {0} has a third {1}, at {2}")]
    ThirdPlace(House, Digit, Cell),
    #[error("no strong link: {0} can also have its {1} in {cells}", cells = words::or(*.2))]
    OtherPlaces(House, Digit, Cells),
    #[error("no strong link: {0} can also be {digits}", digits = words::or(*.1))]
    OtherDigits(Cell, Digits),
    #[error("no strong link: they are different digits, and no cell, set or sum ties them")]
    Unrelated,
}

/// Each is shown as a sentence. A `place` counts the characters of the line from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum EurekaError {
    #[error("At character {place}, {expected} should come, but there is {found:?}.")]
    Unexpected {
        place: usize,
        expected: Expected,
        found: char,
    },
    #[error("At character {place}, {expected} should come, but the line ends.")]
    CutShort { place: usize, expected: Expected },
    #[error("At character {place}, {cause}.")]
    FalseLink { place: usize, cause: ChainError },
    #[error("Every link holds, but the chain does not rule out the {0}.")]
    FalseConclusion(Candidate),
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum Expected {
    #[error("'{0}'")]
    Text(&'static str),
    #[error("'=' or '-'")]
    Link,
    #[error("a digit from 1 to 9")]
    Digit,
    #[error("a cell such as r4c7")]
    Cell,
    #[error("lines such as r38")]
    Lines,
    #[error("a total")]
    Total,
}
