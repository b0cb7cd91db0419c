//! Warnings about a puzzle that was read: what was left out of it, or is in doubt.

use super::phrases::keys;
use crate::grid::Candidate;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Warning {
    #[error("{}", tr!("warning-unread-rule"))]
    UnreadRule,
    #[error("{}", tr!("warning-unread-beside"))]
    UnreadRuleBesideGrid,
    #[error("{}", tr!("warning-cages-alone"))]
    CagesWithoutGrid,
    #[error("{}", tr!("warning-other-answer", candidate = .0))]
    AnswerToOtherPuzzle(Candidate),
    #[error("{}", tr!("warning-missing-edge"))]
    MissingEdge,
    #[error("{}", tr!("warning-unclear-edges"))]
    UnclearEdges,
    #[error("{}", tr!("warning-ragged-rows"))]
    RaggedRows,
    #[error("{}", tr!("warning-extra-row"))]
    ExtraRow,
    #[error("{}", tr!("warning-unsolvable"))]
    UnsolvableAsRead,
    #[error("{}", tr!("warning-drawings", keys = keys(.0)))]
    DrawingsLeftOut(Vec<String>),
    #[error("{}", tr!("warning-marks", keys = keys(.0)))]
    MarksLeftOut(Vec<String>),
    #[error("{}", tr!("warning-keys", read, unread = keys(.unread)))]
    KeysLeftOut { read: String, unread: Vec<String> },
}
