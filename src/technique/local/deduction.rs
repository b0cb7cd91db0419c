//! What follows from one local constraint, apart from how the reader is introduced to that constraint.

use std::sync::Arc;

use super::combination_set::CombinationSet;
use crate::grid::{Candidate, Candidates, Cells, Digit};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Instance, Pattern, Rating, Story};
use crate::technique::{Flow, GO_ON, Sink};
use crate::text::Text;

/// Some empty cells, and a rule on how they may be filled.
pub(crate) trait LocalConstraint {
    fn empty_cells(&self) -> Cells;

    fn can_fill(&self) -> bool;

    /// Can it be filled if none of `cells` holds `digit`?
    fn can_fill_without(&self, digit: Digit, cells: Cells) -> bool;
}

/// The frames that lead from a constraint, which the reader has just been shown, to an effect.
pub(crate) trait Argument: Send + Sync + 'static {
    /// Follows "Look at the 17 cage at r1c1." in the nudge.
    fn question(&self) -> Text;

    /// The combinations that it starts from, which must be shown with the constraint.
    fn combinations(&self) -> Option<CombinationSet> {
        None
    }

    /// Follows "14 Cage" in the step's heading.
    fn idea(&self, _effect: &Effect) -> Option<Text> {
        None
    }

    /// Do its own words name the constraint, so that nothing need point to it first?
    fn names_constraint(&self) -> bool {
        false
    }

    /// Does it do arithmetic, so that a clue must first be shown as an equation?
    fn uses_sum(&self) -> bool {
        false
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story);

    /// What the line of notation says after the sum and its combinations.
    fn notation(&self, _position: &Position, _effect: &Effect) -> Option<String> {
        None
    }
}

pub(crate) struct Deduction {
    pub effect: Effect,
    pub rating: Rating,
    /// How much there is to read.
    pub size: usize,
    pub argument: Box<dyn Argument>,
    /// What it rests on besides its constraint.
    pub other_facts: Vec<Fact>,
}

impl Deduction {
    /// `None` for an effect that changes nothing.
    pub fn new(
        effect: Effect,
        rating: Rating,
        size: usize,
        argument: impl Argument,
    ) -> Option<Self> {
        (!effect.is_empty()).then(|| Self {
            effect,
            rating,
            size,
            argument: Box::new(argument),
            other_facts: Vec::new(),
        })
    }

    /// The notation of its `sum`, followed by its own.
    pub fn notation(&self, sum: String, position: &Position, effect: &Effect) -> String {
        let mut parts = vec![sum];
        parts.extend(
            self.argument
                .combinations()
                .map(|set| format!("= {}", set.notation())),
        );
        parts.extend(self.argument.notation(position, effect));
        parts.join(" ")
    }
}

/// An effect that removes `gone`. If those are all but one of a cell's candidates, it places that one instead.
pub(crate) fn remove_or_place(position: &Position, gone: Candidates) -> Effect {
    let last = gone.cells().only().and_then(|cell| {
        let digit = (position.digits(cell) - gone.in_cell(cell)).only()?;
        Some(Candidate::new(cell, digit))
    });
    last.map_or(Effect::remove(gone), Effect::place)
}

pub(crate) fn offer_all(
    found: impl IntoIterator<Item = (Effect, impl Pattern)>,
    sink: &mut Sink,
) -> Flow {
    for (effect, pattern) in found {
        sink.offer(effect, pattern)?;
    }
    GO_ON
}

/// For [`Pattern::redo`].
pub(crate) fn instances(found: impl IntoIterator<Item = (Effect, impl Pattern)>) -> Vec<Instance> {
    let instance = |(effect, pattern)| -> Instance { (effect, Arc::new(pattern)) };
    found.into_iter().map(instance).collect()
}
