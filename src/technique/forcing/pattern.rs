//! A proof as a step shows it: what it rests on, its rating, its line and its story.

use super::proof::Proof;
use super::trail::Need;
use super::{notation, ratings, story};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Story};

impl Pattern for Proof {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        let mut basis = Vec::new();
        for need in self.needs() {
            let facts = match need {
                Need::Cell(cell) => vec![Fact::Cell(cell)],
                Need::House(house, digit) => vec![Fact::House(house, digit)],
                Need::Constraint(rule) => self.constraints[rule].basis(position),
            };
            for fact in facts {
                if !basis.contains(&fact) {
                    basis.push(fact);
                }
            }
        }
        basis
    }

    fn premises(&self, _: &Position) -> Vec<Fact> {
        let facts = |need| match need {
            Need::Cell(cell) => vec![Fact::Cell(cell)],
            Need::House(house, digit) => vec![Fact::House(house, digit)],
            Need::Constraint(rule) => self.constraints[rule].premises(),
        };
        self.needs().into_iter().flat_map(facts).collect()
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

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        story::explain(self, position, effect, story);
    }
}
