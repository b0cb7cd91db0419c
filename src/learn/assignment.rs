//! What one round of a drill session asks for.

use super::drill::Guidance;
use super::review_positions::ReviewPosition;
use super::topic::Topic;

#[derive(Clone)]
pub(crate) struct Assignment {
    pub skill: Topic,
    pub help: Guidance,
    /// The position from the player's own game, if the round uses one.
    pub own_position: Option<ReviewPosition>,
}

impl Assignment {
    pub(super) fn alone(skill: Topic) -> Self {
        Self {
            skill,
            help: Guidance::Alone,
            own_position: None,
        }
    }

    pub(super) fn from_own_game(moment: ReviewPosition) -> Self {
        let skill = Topic::Technique(moment.technique);
        Self {
            own_position: Some(moment),
            ..Self::alone(skill)
        }
    }
}
