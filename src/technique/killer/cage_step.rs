//! Steps that apply one rule to a sum that the player already knows: a cage, or a hidden cage found earlier.

use super::deduction::{Argument, Deduction, argued, instances};
use super::group::{Group, Groups};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Instance, Pattern, Rating, Role, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

/// One way to draw a conclusion from a group.
pub(super) type Rule = fn(&Position, &Group) -> Option<Deduction>;

/// Tries a rule on every known group. `question` ends the nudge.
pub(super) fn offer_each(
    rule: Rule,
    question: &'static str,
    analysis: &Analysis,
    sink: &mut Sink,
) -> Flow {
    for &group in &analysis.get::<Groups>().0 {
        sink.spend(group.cost())?;
        if let Some((effect, known)) = CageStep::apply(rule, question, group, analysis.position) {
            sink.offer(effect, known)?;
        }
    }
    GO_ON
}

/// A rule applied to a cage, or to a hidden cage found earlier.
struct CageStep {
    rule: Rule,
    question: &'static str,
    group: Group,
    rating: Rating,
    size: usize,
    argument: Box<dyn Argument>,
}

impl CageStep {
    fn apply(
        rule: Rule,
        question: &'static str,
        group: Group,
        position: &Position,
    ) -> Option<(Effect, Self)> {
        let found = rule(position, &group)?;
        let known = Self {
            rule,
            question,
            group,
            rating: found.rating,
            size: found.size,
            argument: found.argument,
        };
        Some((found.effect, known))
    }
}

impl Pattern for CageStep {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        vec![self.group.fact()]
    }

    fn redo(&self, position: &Position) -> Option<Vec<Instance>> {
        let group = self
            .group
            .in_position(position)
            .filter(|group| group.is_known_in(position));
        let found = group.and_then(|group| Self::apply(self.rule, self.question, group, position));
        Some(instances(found))
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.rating)
    }

    fn size(&self) -> usize {
        self.size + usize::from(self.group.cage.is_none())
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        self.group.nudge(self.question, story);
        match self.argument.ways() {
            Some(ways) => self.group.present(position, ways, Role::Focus, story),
            None => {
                self.group.introduce(position, Role::Focus, story);
            }
        }
        self.argument.argue(position, effect, story);
    }

    fn notation(&self, position: &Position, effect: &Effect) -> String {
        let sum = self.group.notation(position);
        argued(sum, &*self.argument, position, effect)
    }
}
