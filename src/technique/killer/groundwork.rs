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
    /// As `Progress`, but with all that follows from a hidden cage and not just the easiest.
    Every,
}

impl Scope {
    pub fn offer(self, effect: Effect, pattern: impl Pattern, sink: &mut Sink) -> Flow {
        if self != Self::Findings && effect.is_quiet() {
            GO_ON
        } else {
            sink.offer(effect, pattern)
        }
    }

    /// What to do with a hidden cage that was just found.
    pub fn uses_of(self, position: &Position, group: &Group) -> Vec<Deduction> {
        match self {
            Self::Progress => {
                let easiest = Deduction::all(position, group).min_by_key(|found| found.rating);
                Vec::from_iter(easiest)
            }
            Self::Every => Deduction::all(position, group).collect(),
            Self::Findings if group.distinct && group.open.len() > 1 => vec![Deduction {
                effect: Effect::default(),
                rating: Rating::default(),
                size: 0,
                argument: Box::new(JustNote),
            }],
            Self::Findings => Vec::new(),
        }
    }
}

struct JustNote;

impl Argument for JustNote {
    fn argue(&self, _: &Position, effect: &Effect, story: &mut Story) {
        story.conclude("", effect);
    }
}

/// The one step of groundwork that a position calls for, worked out when a technique first asks.
#[derive(Default)]
struct Rehearsed(OnceCell<Option<(Step, Aim)>>);

impl Derived for Rehearsed {
    fn derive(_: &Analysis) -> Self {
        Self::default()
    }
}

/// Runs the finder of the technique `id`, in the scope that the sink wants.
pub(super) fn find(
    id: &str,
    finder: fn(Scope, &Analysis, &mut Sink) -> Flow,
    position: &Analysis,
    sink: &mut Sink,
) -> Flow {
    match sink.want() {
        Want::Every => finder(Scope::Every, position, sink),
        Want::Groundwork => finder(Scope::Findings, position, sink),
        Want::Against(_) => finder(Scope::Progress, position, sink),
        Want::Any | Want::Best | Want::Fruitful | Want::All => {
            finder(Scope::Progress, position, sink)?;
            offer(id, position, sink)
        }
    }
}

/// Offers the groundwork that the position calls for, if it falls to the technique `id`.
fn offer(id: &str, position: &Analysis, sink: &mut Sink) -> Flow {
    if !sink.could_use(FLOOR) {
        return GO_ON;
    }
    let plan = position.get::<Rehearsed>();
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
