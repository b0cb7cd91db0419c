//! Steps that remove no candidate: a hidden cage noted, a combination struck out.

use std::cell::OnceCell;
use std::sync::Arc;

use super::deduction::{Argument, Deduction};
use super::group::Group;
use super::rehearsal::{Aim, FLOOR, Rehearsal};
use crate::grid::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Step, Story};
use crate::technique::{Analysis, Derived, Flow, GO_ON, Sink, Want};

/// Which of its steps a finder offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// Those that place or remove something.
    Progress,
    /// Those that only record something.
    Findings,
}

impl Scope {
    pub fn offer(self, effect: Effect, pattern: impl Pattern, sink: &mut Sink) -> Flow {
        if self == Self::Progress && is_quiet(&effect) {
            GO_ON
        } else {
            sink.offer(effect, pattern)
        }
    }

    /// What to do with a hidden cage that was just found.
    pub fn use_of(self, position: &Position, group: &Group) -> Option<Deduction> {
        match self {
            Self::Progress => Deduction::easiest(position, group),
            Self::Findings => (group.distinct && group.open.len() > 1).then(|| Deduction {
                effect: Effect::default(),
                rating: Rating::default(),
                size: 0,
                argument: Box::new(JustNote),
            }),
        }
    }
}

pub(super) fn is_quiet(effect: &Effect) -> bool {
    effect.place.is_none() && effect.remove.is_empty()
}

struct JustNote;

impl Argument for JustNote {
    fn argue(&self, _: &Position, effect: &Effect, story: &mut Story) {
        story.conclude("", effect);
    }
}

/// The one step of groundwork that a position calls for, worked out when a technique first asks.
#[derive(Default)]
struct Plan(OnceCell<Option<(Step, Aim)>>);

impl Derived for Plan {
    fn derive(_: &Analysis) -> Self {
        Self::default()
    }
}

/// Offers the groundwork that the position calls for, if it falls to the technique `id`.
pub(super) fn offer(id: &str, position: &Analysis, sink: &mut Sink) -> Flow {
    if matches!(sink.want(), Want::Against(_)) || !sink.could_use(FLOOR) {
        return GO_ON;
    }
    let plan = position.get::<Plan>();
    match plan.0.get_or_init(|| Rehearsal::plan(position, sink)) {
        Some((step, aim)) if step.technique.id == id => sink.offer(
            step.effect.clone(),
            Groundwork {
                pattern: Arc::clone(&step.pattern),
                aim: *aim,
            },
        ),
        _ => GO_ON,
    }
}

struct Groundwork {
    pattern: Arc<dyn Pattern>,
    aim: Aim,
}

impl Pattern for Groundwork {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        self.pattern.basis(position)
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
