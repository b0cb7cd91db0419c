//! Cages fill some houses but for one cell inside or outside, so the rule of 45 gives its digit.

use super::deduction::instances;
use super::innies_outies::{Leftovers, rating_in};
use super::last_cell::answer;
use crate::puzzle::Position;
use crate::rules::sum::Leftover;
use crate::step::{Effect, Fact, Instance, Pattern, Rating, Story};
use crate::technique::cost;
use crate::technique::{Analysis, Flow, GO_ON, Sink};

/// In tenths, before the strain of a larger region.
const IN_ONE_HOUSE: u8 = 12;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    sink.spend(cost::SINGLE_INNIE_SEARCH)?;
    for tried in analysis.get::<Leftovers>().of_size(position, 1) {
        if let Some((effect, single)) = Single::of(tried.leftover, position) {
            sink.offer(effect, single)?;
        }
    }
    GO_ON
}

struct Single(Leftover);

impl Single {
    fn of(leftover: Leftover, position: &Position) -> Option<(Effect, Self)> {
        let answer = answer(position, leftover.cells(), leftover.sum().total)?;
        Some((Effect::place(answer), Self(leftover)))
    }
}

impl Pattern for Single {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        self.0.basis(position)
    }

    fn premises(&self, _: &Position) -> Vec<Fact> {
        vec![Fact::Sum(self.0.sum())]
    }

    fn redo(&self, position: &Position) -> Option<Vec<Instance>> {
        Some(instances(Self::of(self.0, position)))
    }

    fn rating(&self) -> Option<Rating> {
        Some(rating_in(&self.0.region, IN_ONE_HOUSE))
    }

    fn name(&self) -> Option<String> {
        let side = if self.0.innies.is_empty() {
            "Outie"
        } else {
            "Innie"
        };
        Some(format!("Single {side}"))
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        self.0.notation(position)
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        self.0.nudge(position, story);
        self.0.tell(position, story);
        story.conclude("", effect);
    }
}
