//! One entry of a game's history: a move that can be played and taken back.

use serde::{Deserialize, Serialize};

use super::change::Change;
use super::state::GameState;
use crate::format::ron::AsText;
use crate::grid::{Candidate, Cell};
use crate::step::Effect;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Kind")]
pub(crate) enum MoveKind {
    Place,
    Erase,
    Mark,
    Paint,
    /// With the technique's id.
    Hint(String),
    Singles,
    /// What the player has worked out at the workbench.
    Proof,
    Restart,
    /// The player's digits were typed into the editor.
    Typed,
    /// Back to the bookmark.
    Return,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Move", deny_unknown_fields)]
pub(crate) struct GameMove {
    /// The time on the game's clock, in seconds.
    pub at: u32,
    pub kind: MoveKind,
    pub(super) changes: Vec<AsText<Change>>,
    /// Digits placed and undone just before this move, which a review should still see.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub taken_back: Vec<AsText<Candidate>>,
    /// The technique of a hint that was read just before this move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) after_hint: Option<String>,
}

impl GameMove {
    pub fn placements(&self) -> impl Iterator<Item = Candidate> {
        self.changes
            .iter()
            .filter_map(|change| change.0.placement())
    }

    /// The technique of the hint that made the move, or that was read just before it.
    pub fn hint(&self) -> Option<&str> {
        match &self.kind {
            MoveKind::Hint(id) => Some(id),
            _ => self.after_hint.as_deref(),
        }
    }

    /// What the move claims about the puzzle, given the state `before` it: the first digit that it places, the
    /// candidates that it strikes, and its findings.
    pub fn effect(&self, before: &GameState) -> Effect {
        use MoveKind::{Erase, Restart, Return, Typed};
        if matches!(self.kind, Erase | Restart | Return | Typed) {
            return Effect::default();
        }
        let mut after = before.clone();
        after.apply(&self.changes);
        let claims = |state: &GameState| Effect {
            place: None,
            remove: state.struck.into(),
            sums: state.findings.sums.clone(),
            struck: state.findings.struck.clone(),
        };
        Effect {
            place: self.placements().next(),
            ..claims(&after).without(&claims(before))
        }
    }

    /// The first cell that it touches.
    pub fn cell(&self) -> Option<Cell> {
        self.changes.iter().find_map(|change| change.0.cell())
    }

    pub(super) fn take_back(&self, state: &mut GameState) {
        for AsText(change) in self.changes.iter().rev() {
            change.reversed().apply(state);
        }
    }
}
