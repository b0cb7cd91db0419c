//! Offers preparatory steps: those that remove no candidate, but note a hidden cage or rule out a combination.

use std::cell::OnceCell;
use std::sync::Arc;

use super::lookahead::{Goal, Lookahead};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Step, Story};
use crate::technique::{Analysis, Derived, Entry, Flow, GO_ON, SearchGoal, Sink};
use crate::text::Text;

/// The one preparatory step that is worth taking in a position, worked out when a technique first asks.
#[derive(Default)]
struct NextPreparatoryStep(OnceCell<Option<(Step, Goal)>>);

impl Derived for NextPreparatoryStep {
    fn derive(_: &Analysis) -> Self {
        Self::default()
    }
}

/// Offers that step, if it uses the technique whose finder is running. Looking ahead takes its
/// techniques from `family`.
pub(super) fn offer(family: &'static [Entry], analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    // The other goals are for a planner, which looks ahead by itself.
    if !matches!(
        sink.goal(),
        SearchGoal::Any | SearchGoal::Best | SearchGoal::Fruitful | SearchGoal::All
    ) {
        return GO_ON;
    }
    let plan = analysis.get::<NextPreparatoryStep>();
    let Some((step, target)) = plan
        .0
        .get_or_init(|| Lookahead::plan(family, position, sink))
    else {
        return GO_ON;
    };
    if !sink.is_current(step) {
        return GO_ON;
    }
    let preparatory = PreparatoryStep {
        pattern: Arc::clone(&step.pattern),
        target: *target,
    };
    sink.offer(step.effect.clone(), preparatory)
}

/// A preparatory step, rated and explained as the first on the way to a removal.
struct PreparatoryStep {
    pattern: Arc<dyn Pattern>,
    target: Goal,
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
        Some(self.target.rating)
    }

    fn name(&self) -> Option<Text> {
        self.pattern.name()
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        self.pattern.explain(position, effect, story);
        story.frame(tr!("preparatory-purpose", cells = self.target.cells));
    }
}
