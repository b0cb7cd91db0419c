//! Whether the open game is saved.

use std::io;
use std::sync::Arc;

use crate::text::ToText;

/// Why the open game could not be written. It is shared, since the status line keeps showing it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .0.to_text())]
pub(crate) struct SaveError(pub Arc<io::Error>);

text_as_displayed!(SaveError);

pub(crate) enum Saving {
    Done,
    Due,
    Failed {
        reason: SaveError,
        /// The game has changed since the failure, so it is time to try again.
        has_changed: bool,
    },
    /// An untouched copy of a game, or a blank draft. If it were saved, the next start would resume it.
    NotYet,
    /// The player has chosen to quit although saving fails.
    GivenUp,
}

impl Saving {
    pub fn is_due(&self) -> bool {
        match *self {
            Self::Due => true,
            Self::Failed { has_changed, .. } => has_changed,
            _ => false,
        }
    }

    pub fn failure(&self) -> Option<&SaveError> {
        match self {
            Self::Failed { reason, .. } => Some(reason),
            _ => None,
        }
    }

    pub fn note_change(&mut self) {
        match self {
            Self::Failed { has_changed, .. } => *has_changed = true,
            _ => *self = Self::Due,
        }
    }
}
