//! What one round of a workout asks for.

use super::drill::Guidance;
use super::review_positions::ReviewPosition;
use super::topic::Topic;

#[derive(Clone)]
pub(crate) struct Assignment {
    pub skill: Topic,
    pub help: Guidance,
    pub recollection: Option<ReviewPosition>,
}

impl Assignment {
    pub(super) fn alone(skill: Topic) -> Self {
        Self {
            skill,
            help: Guidance::Alone,
            recollection: None,
        }
    }

    pub(super) fn recalling(moment: ReviewPosition) -> Self {
        let skill = Topic::Technique(moment.technique);
        Self {
            recollection: Some(moment),
            ..Self::alone(skill)
        }
    }
}
