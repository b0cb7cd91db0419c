//! A proof as a step shows it: what it rests on, its rating, its line and its story.

use std::sync::Arc;

use super::constraint::Constraint;
use super::proof::Proof;
use super::{notation, ratings, story};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Instance, Pattern, Rating, Story, extend_unique};
use crate::text::Text;

impl Pattern for Proof {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        let mut basis = Vec::new();
        for need in self.needs() {
            extend_unique(
                &mut basis,
                self.facts(need, |constraint| constraint.basis(position)),
            );
        }
        basis
    }

    fn premises(&self, _: &Position) -> Vec<Fact> {
        let facts = |need| self.facts(need, Constraint::premises);
        self.needs().into_iter().flat_map(facts).collect()
    }

    fn recheck(&self, position: &Position) -> Option<Instance> {
        let (effect, proof) = self.net_in(position)?;
        Some((effect, Arc::new(proof)))
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        notation::line(self, position)
    }

    fn rating(&self) -> Option<Rating> {
        Some(ratings::by_length(self.floor, self.length()))
    }

    fn size(&self) -> usize {
        self.length()
    }

    fn outline(&self) -> Option<Text> {
        Some(story::outline(self))
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        story::explain(self, position, effect, story);
    }
}
