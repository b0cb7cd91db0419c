//! A digit that is in no combination of a cage leaves the cage.

use super::group::{Group, Groups};
use crate::grid::{Candidates, Position, words};
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

pub(super) fn find(position: &Analysis, sink: &mut Sink) -> Flow {
    for &group in &position.get::<Groups>().0 {
        if let Some(unused) = Unused::of(position, group) {
            sink.offer(Effect::remove(unused.victims(position)), unused)?;
        }
    }
    GO_ON
}

#[derive(Clone, Copy)]
pub(super) struct Unused(Group);

impl Unused {
    pub fn of(position: &Position, group: Group) -> Option<Self> {
        let has_spare = !group.ways.is_empty() && position.digits_in(group.open) != group.ways.possible();
        (has_spare && group.open.len() > 1).then_some(Self(group))
    }

    pub fn victims(&self, position: &Position) -> Candidates {
        position.among(self.0.open, !self.0.ways.possible())
    }

    /// The frames that follow the group's introduction.
    pub fn argue(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (ways, unused) = (self.0.ways, words::or(effect.remove.digits()));
        self.0.list(position, ways, story);
        let reason = match ways.len() {
            1 => format!("So these cells hold {}, in some order.", ways.possible()),
            2 => format!("Neither combination uses {unused}."),
            _ => format!("None of these combinations uses {unused}."),
        };
        story.conclude(reason, effect);
    }
}

impl Pattern for Unused {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        vec![self.0.fact()]
    }

    fn rating(&self) -> Option<Rating> {
        Some(Rating(match (self.0.open.len(), self.0.ways.len()) {
            (2, _) | (_, 1) => 13,
            (3, ..=3) | (_, 2) => 14,
            (3, _) | (_, 3) => 18,
            _ => 22,
        }))
    }

    fn size(&self) -> usize {
        self.0.ways.len()
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        self.0.nudge("Which digits can make its sum?", story);
        self.0.introduce(position, Role::Focus, story);
        self.argue(position, effect, story);
    }
}
