//! Negative constraints: neighbors with no dot (or no X or V) between them must not be related as that clue would say.

use super::clues::{Clue, ClueKind, kropki};
use super::constraint::Constraint;
use crate::grid::{Cell, Cells};
use crate::text::{Noun, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Negative {
    Consecutive,
    Ratio,
    Xv,
}

impl Negative {
    pub const ALL: [Self; 3] = [Self::Consecutive, Self::Ratio, Self::Xv];

    /// Its rule's name in files.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Consecutive => "non-consecutive",
            Self::Ratio => "negative-ratio",
            Self::Xv => "negative-xv",
        }
    }

    pub fn forbids(self, one: u8, other: u8) -> bool {
        match self {
            Self::Consecutive => kropki::are_consecutive(one, other),
            Self::Ratio => kropki::one_is_double(one, other),
            Self::Xv => matches!(one + other, 5 | 10),
        }
    }

    /// Does it hold between two cells that share an edge, or does a clue there lift it?
    pub(super) fn applies_to(self, cells: [Cell; 2], clues: &[Clue]) -> bool {
        let cells: Cells = cells.into_iter().collect();
        !clues
            .iter()
            .any(|clue| self.is_lifted_by(clue.kind) && clue.span() == cells)
    }

    fn is_lifted_by(self, kind: ClueKind) -> bool {
        match self {
            Self::Consecutive | Self::Ratio => {
                matches!(
                    kind,
                    ClueKind::WhiteDot
                        | ClueKind::BlackDot
                        | ClueKind::Difference
                        | ClueKind::Ratio
                )
            }
            Self::Xv => matches!(kind, ClueKind::X | ClueKind::V),
        }
    }

    /// The rule, as a sentence for the player of a puzzle with these clues.
    pub fn statement(self, clues: &[Clue]) -> Text {
        self.clause(clues).into_sentence()
    }

    /// "neighbors cannot differ by 1". It speaks of dots or letters only if the puzzle has some.
    pub fn clause(self, clues: &[Clue]) -> Text {
        let has_marks = clues.iter().any(|clue| self.is_lifted_by(clue.kind));
        let neighbors = tr!("negative-neighbors", has_marks, mark = self.noun());
        match self {
            Self::Consecutive => tr!("negative-consecutive", neighbors),
            Self::Ratio => tr!("negative-ratio", neighbors),
            Self::Xv => tr!("negative-xv", neighbors),
        }
    }
}

impl Constraint for Negative {
    fn noun(&self) -> Noun {
        Noun(self.id())
    }

    fn cells(&self) -> Cells {
        Cells::ALL
    }

    fn survives_swap(&self, _: Cells) -> bool {
        false
    }
}
