//! What follows from one sum alone, whether it is printed, was found earlier, or is being found now.

use std::sync::Arc;

use super::combination_set::CombinationSet;
use crate::puzzle::Position;
use crate::step::{Effect, Instance, Pattern, Rating, Story};

/// The frames that lead from a sum, which the reader has just been shown, to an effect.
pub(super) trait Argument: Send + Sync + 'static {
    /// The combinations that it starts from, which the reader is shown along with the sum.
    fn ways(&self) -> Option<CombinationSet> {
        None
    }

    fn argue(&self, position: &Position, effect: &Effect, story: &mut Story);

    /// What the line of notation says after the sum and its combinations.
    fn notation(&self, _position: &Position, _effect: &Effect) -> Option<String> {
        None
    }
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
}

/// For [`Pattern::redo`].
pub(super) fn instances(found: impl IntoIterator<Item = (Effect, impl Pattern)>) -> Vec<Instance> {
    let instance = |(effect, pattern)| -> Instance { (effect, Arc::new(pattern)) };
    found.into_iter().map(instance).collect()
}

/// `sum`, then the combinations that `argument` starts from and what it makes of them.
pub(super) fn argued(
    sum: String,
    argument: &dyn Argument,
    position: &Position,
    effect: &Effect,
) -> String {
    let mut parts = vec![sum];
    if let Some(ways) = argument.ways() {
        parts.push(format!("= {}", ways.notation()));
    }
    parts.extend(argument.notation(position, effect));
    parts.join(" ")
}
