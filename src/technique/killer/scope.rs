//! Whether a finder is to offer steps that change candidates, or preparatory steps that only record a finding.

use super::cage_step::Deduce;
use super::group::Group;
use super::{arrangement, bounds, combinations, last_cell, required};
use crate::puzzle::Position;
use crate::step::{Effect, Pattern, Rating};
use crate::technique::local::deduction::Deduction;
use crate::technique::{Flow, GO_ON, SearchGoal, Sink};

/// Which of its steps a finder offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// Those that place or remove something.
    Progress,
    /// Those that only note a hidden cage or rule out a combination.
    Findings,
    /// As `Progress`, but with all that follows from a hidden cage and not just the easiest.
    Every,
}

impl Scope {
    pub fn wanted_by(sink: &Sink) -> Self {
        match sink.goal() {
            SearchGoal::Every => Self::Every,
            SearchGoal::PreparatoryStep => Self::Findings,
            SearchGoal::Any
            | SearchGoal::Best
            | SearchGoal::Fruitful
            | SearchGoal::All
            | SearchGoal::Against(_) => Self::Progress,
        }
    }

    pub fn offer(self, effect: Effect, pattern: impl Pattern, sink: &mut Sink) -> Flow {
        if self != Self::Findings && effect.leaves_grid_unchanged() {
            GO_ON
        } else {
            sink.offer(effect, pattern)
        }
    }

    /// What to do with a hidden cage that was just found.
    pub fn uses_of(self, position: &Position, group: &Group) -> Vec<Deduction> {
        match self {
            Self::Progress => {
                let easiest = deductions(position, group).min_by_key(|found| found.rating);
                Vec::from_iter(easiest)
            }
            Self::Every => deductions(position, group).collect(),
            Self::Findings if group.distinct && group.open.len() > 1 => vec![Deduction {
                effect: Effect::default(),
                rating: Rating::default(),
                size: 0,
                argument: Box::new(last_cell::Immediate),
                other_facts: Vec::new(),
            }],
            Self::Findings => Vec::new(),
        }
    }
}

/// What each technique for one sum shows of `group`.
fn deductions(position: &Position, group: &Group) -> impl Iterator<Item = Deduction> {
    let all: [Deduce; 5] = [
        last_cell::deduce,
        combinations::deduce,
        required::deduce,
        bounds::deduce,
        arrangement::deduce,
    ];
    all.into_iter().filter_map(|deduce| deduce(position, group))
}
