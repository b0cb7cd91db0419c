//! What follows from one sum alone, whether it is printed, was found earlier, or is being found now.

use super::group::{Group, Groups};
use super::{arrangement, bounds, combinations, last_cell, required};
use crate::grid::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

/// The frames that lead from a sum, which the reader has just been shown, to an effect.
pub(super) trait Argument: Send + Sync + 'static {
    fn argue(&self, position: &Position, effect: &Effect, story: &mut Story);
}

pub(super) struct Deduction {
    pub effect: Effect,
    pub rating: Rating,
    /// How much there is to read.
    pub size: usize,
    pub argument: Box<dyn Argument>,
}

impl Deduction {
    /// None for an effect that changes nothing.
    pub fn new(effect: Effect, tenths: u8, size: usize, argument: impl Argument) -> Option<Self> {
        (!effect.is_empty()).then(|| Self {
            effect,
            rating: Rating(tenths),
            size,
            argument: Box::new(argument),
        })
    }

    /// The easiest thing that `group` shows.
    pub fn easiest(position: &Position, group: &Group) -> Option<Self> {
        let rules: [Rule; 5] = [
            last_cell::deduce,
            combinations::deduce,
            required::deduce,
            bounds::deduce,
            arrangement::deduce,
        ];
        rules
            .iter()
            .filter_map(|rule| rule(position, group))
            .min_by_key(|found| found.rating)
    }
}

pub(super) type Rule = fn(&Position, &Group) -> Option<Deduction>;

/// Tries a rule on every known group. `question` ends the nudge.
pub(super) fn offer_each(
    rule: Rule,
    question: &'static str,
    position: &Analysis,
    sink: &mut Sink,
) -> Flow {
    for &group in &position.get::<Groups>().0 {
        sink.spend(group.cost())?;
        if let Some(Deduction {
            effect,
            rating,
            size,
            argument,
        }) = rule(position, &group)
        {
            sink.offer(
                effect,
                Known {
                    group,
                    question,
                    rating,
                    size,
                    argument,
                },
            )?;
        }
    }
    GO_ON
}

struct Known {
    group: Group,
    question: &'static str,
    rating: Rating,
    size: usize,
    argument: Box<dyn Argument>,
}

impl Pattern for Known {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        vec![self.group.fact()]
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.rating)
    }

    fn size(&self) -> usize {
        self.size + usize::from(self.group.cage.is_none())
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        self.group.nudge(self.question, story);
        self.group.introduce(position, Role::Focus, story);
        self.argument.argue(position, effect, story);
    }
}
