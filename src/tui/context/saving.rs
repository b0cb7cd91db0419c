//! How far the saving of the open game has got.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Saving {
    Done,
    Due,
    Failed {
        reason: String,
        /// The game has changed since, which is when to try again.
        has_changed: bool,
    },
    /// An untouched copy of a game, or a blank draft. Saved, it would pass for the latest game.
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

    pub fn failure(&self) -> Option<&str> {
        if let Self::Failed { reason, .. } = self {
            Some(reason)
        } else {
            None
        }
    }

    pub fn note_change(&mut self) {
        match self {
            Self::Failed { has_changed, .. } => *has_changed = true,
            _ => *self = Self::Due,
        }
    }
}
