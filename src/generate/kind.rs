//! The kinds of puzzle that a player chooses between.

use serde::{Deserialize, Serialize};

use crate::puzzle::Puzzle;
use crate::text::Text;

/// Files write it as the value of a `killer` field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub(crate) enum PuzzleKind {
    #[default]
    Classic,
    Killer,
}

impl PuzzleKind {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Killer];

    pub fn of(puzzle: &Puzzle) -> Self {
        puzzle.is_killer().into()
    }

    pub fn title(self) -> Text {
        match self {
            Self::Classic => tr!("kind-classic"),
            Self::Killer => tr!("kind-killer"),
        }
    }
}

/// From a `killer` field or flag.
impl From<bool> for PuzzleKind {
    fn from(killer: bool) -> Self {
        if killer { Self::Killer } else { Self::Classic }
    }
}

impl From<PuzzleKind> for bool {
    fn from(kind: PuzzleKind) -> Self {
        kind == PuzzleKind::Killer
    }
}
