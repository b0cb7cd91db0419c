//! Steps that remove no candidate: a hidden cage noted, a combination struck out.

use std::cell::OnceCell;
use std::sync::Arc;

use super::lookahead::{Aim, Lookahead};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Step, Story};
use crate::technique::{Analysis, Derived, Entry, Flow, GO_ON, SearchGoal, Sink};

/// The one step of groundwork that a position calls for, worked out when a technique first asks.
#[derive(Default)]
struct NextPreparatoryStep(OnceCell<Option<(Step, Aim)>>);

impl Derived for NextPreparatoryStep {
    fn derive(_: &Analysis) -> Self {
        Self::default()
    }
}

/// Offers the groundwork that the position calls for, if it falls to the current technique. Looking ahead takes its
/// techniques from `family`.
pub(super) fn offer(family: &'static [Entry], analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    // The other wants are for a planner, which looks ahead by itself.
    if !matches!(
        sink.want(),
        SearchGoal::Any | SearchGoal::Best | SearchGoal::Fruitful | SearchGoal::All
    ) {
        return GO_ON;
    }
    let plan = analysis.get::<NextPreparatoryStep>();
    let Some((step, aim)) = plan
        .0
        .get_or_init(|| Lookahead::plan(family, position, sink))
    else {
        return GO_ON;
    };
    if !sink.is_current(step) {
        return GO_ON;
    }
    let groundwork = PreparatoryStep {
        pattern: Arc::clone(&step.pattern),
        aim: *aim,
    };
    sink.offer(step.effect.clone(), groundwork)
}

/// A quiet step, rated and told as the first toward its aim.
struct PreparatoryStep {
    pattern: Arc<dyn Pattern>,
    aim: Aim,
}

impl Pattern for PreparatoryStep {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        self.pattern.basis(position)
    }

    fn premises(&self, position: &Position) -> Vec<Fact> {
        self.pattern.premises(position)
    }

    fn notation(&self, position: &Position, effect: &Effect) -> String {
        self.pattern.notation(position, effect)
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.aim.rating)
    }

    fn name(&self) -> Option<String> {
        self.pattern.name()
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        self.pattern.tell(position, effect, story);
        story.frame(format!(
            "No candidate goes yet, but this will help to narrow down {}.",
            self.aim.cells
        ));
    }
}
