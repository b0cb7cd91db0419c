//! Warnings about a puzzle that was read: what was left out of it, or is in doubt.

use super::phrases::keys;
use crate::grid::Candidate;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Warning {
    #[error("this line may state a rule or a cage, which was not read")]
    UnreadRule,
    #[error("the text beside this grid may state a rule or a cage, which was not read")]
    UnreadRuleBesideGrid,
    #[error("these cages were read as a puzzle of their own, with no givens")]
    CagesWithoutGrid,
    #[error(
        "the answer has {0}, which its puzzle does not allow; it was read with the puzzle's givens"
    )]
    AnswerToOtherPuzzle(Candidate),
    #[error("the grid is short of a row or a column at its edge, which was read as empty")]
    MissingEdge,
    #[error(
        "the empty cells around this grid leave its edges unclear; write its blanks as dots to be sure"
    )]
    UnclearEdges,
    #[error("some rows of this grid have more fields than others, so digits may be out of place")]
    RaggedRows,
    #[error("a line that looks like one more row of this grid was left out")]
    ExtraRow,
    #[error(
        "the grid has no solution as it was read; if that is a surprise, a cell or a row may be missing"
    )]
    UnsolvableAsRead,
    #[error("the drawings ({}) were left out; the puzzle has one solution without them", keys(.0))]
    DrawingsLeftOut(Vec<String>),
    #[error("the player's marks ({}) were left out", keys(.0))]
    MarksLeftOut(Vec<String>),
    #[error("the puzzle was read from `{read}`, without {}", keys(.unread))]
    KeysLeftOut { read: String, unread: Vec<String> },
}
