//! Why a player's chain cannot go on, or a line of Eureka cannot be read.

use thiserror::Error;

use crate::grid::{Candidate, Cell, Cells, Digit, Digits, House};
use crate::rules::Sum;
use crate::text;

/// Each is shown as a clause.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum ChainError {
    #[error("{}", tr!("chain-error-no-candidate", digit = .0, cells = text::or(*.1)))]
    NoCandidate(Digit, Cells),
    #[error("{}", tr!("chain-error-out-of-turn"))]
    OutOfTurn,
    #[error("{}", tr!("chain-error-too-long", most = .0))]
    TooLong(usize),
    #[error("{}", tr!("chain-error-repeated"))]
    Repeated,
    #[error("{}", tr!("chain-error-both-possible"))]
    BothDigitsPossible,
    #[error("{}", tr!("chain-error-common-cell"))]
    CommonCell,
    #[error("{}", tr!("chain-error-out-of-sight", one = text::or(*.0), other = text::or(*.1)))]
    OutOfSight(Cells, Cells),
    #[error("{}", tr!("chain-error-unproven-sum", sum = .0))]
    UnprovenSum(Sum),
    #[error("{}", tr!("chain-error-no-house", digit = .0))]
    NoCommonHouse(Digit),
    #[error("{}", tr!("chain-error-third-place", house = .0, digit = .1, cell = .2))]
    ThirdPlace(House, Digit, Cell),
    #[error("{}", tr!("chain-error-other-places", house = .0, digit = .1, cells = text::or(*.2)))]
    OtherPlaces(House, Digit, Cells),
    #[error("{}", tr!("chain-error-other-digits", cell = .0, digits = text::or(*.1)))]
    OtherDigits(Cell, Digits),
    #[error("{}", tr!("chain-error-unrelated"))]
    Unrelated,
}

/// Each is shown as a sentence. A `place` counts the characters of the line from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum EurekaError {
    #[error("{}", tr!("chain-error-unexpected", place, expected, found = format!("{found:?}")))]
    Unexpected {
        place: usize,
        expected: Expected,
        found: char,
    },
    #[error("{}", tr!("chain-error-cut-short", place, expected))]
    CutShort { place: usize, expected: Expected },
    #[error("{}", tr!("chain-error-false-link", place, cause))]
    FalseLink { place: usize, cause: ChainError },
    #[error("{}", tr!("chain-error-false-conclusion", candidate = .0))]
    FalseConclusion(Candidate),
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum Expected {
    #[error("'{0}'")]
    Text(&'static str),
    #[error("{}", tr!("chain-error-expected-link"))]
    Link,
    #[error("{}", tr!("chain-error-expected-digit"))]
    Digit,
    #[error("{}", tr!("chain-error-expected-cell"))]
    Cell,
    #[error("{}", tr!("chain-error-expected-lines"))]
    Lines,
    #[error("{}", tr!("chain-error-expected-total"))]
    Total,
}

text_as_displayed!(ChainError, Expected);
