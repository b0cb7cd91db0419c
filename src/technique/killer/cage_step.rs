//! Steps that draw one conclusion from a sum that the player already knows: a cage, or a hidden cage found earlier.

use super::group::{Group, Groups};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Instance, Pattern, Rating, Role, Story};
use crate::technique::local::deduction::{Deduction, instances, offer_all};
use crate::technique::{Analysis, Flow, GO_ON, Sink};
use crate::text::Text;

/// One way to draw a conclusion from a group.
pub(super) type Deduce = fn(&Position, &Group) -> Option<Deduction>;

/// Tries `deduce` on every known group.
pub(super) fn offer_each(deduce: Deduce, analysis: &Analysis, sink: &mut Sink) -> Flow {
    for &group in &analysis.get::<Groups>().0 {
        sink.spend(group.cost())?;
        offer_all(CageStep::find(deduce, group, analysis.position), sink)?;
    }
    GO_ON
}

pub(super) struct CageStep {
    deduce: Deduce,
    group: Group,
    deduction: Deduction,
}

impl CageStep {
    pub fn find(deduce: Deduce, group: Group, position: &Position) -> Option<(Effect, Self)> {
        let deduction = deduce(position, &group)?;
        Some((
            deduction.effect.clone(),
            Self {
                deduce,
                group,
                deduction,
            },
        ))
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
        Some(instances(
            group.and_then(|group| Self::find(self.deduce, group, position)),
        ))
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.deduction.rating)
    }

    fn size(&self) -> usize {
        self.deduction.size + usize::from(self.group.cage.is_none())
    }

    fn idea(&self, _: &Position, effect: &Effect) -> Option<Text> {
        let Group {
            sum, open, left, ..
        } = self.group;
        let cage = match self.group.cage {
            None => tr!("cage-title-hidden", left),
            Some(_) if open == sum.cells => tr!("cage-title-whole", left),
            Some(_) => tr!("cage-title-rest", total = sum.total),
        };
        Some(cage.then(self.deduction.argument.idea(effect)?))
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let argument = &self.deduction.argument;
        self.group.nudge(argument.question(), story);
        match argument.combinations() {
            Some(ways) => self.group.present(position, ways, Role::Focus, story),
            None => _ = self.group.introduce(position, Role::Focus, story),
        }
        argument.explain(position, effect, story);
    }

    fn notation(&self, position: &Position, effect: &Effect) -> String {
        self.deduction
            .notation(self.group.notation(position), position, effect)
    }
}
