//! How much work a step is to read, and how much of a puzzle is left to do.

use super::knob;
use crate::grid::Position;
use crate::step::Step;

/// Roughly in words.
pub(super) type Cost = u32;

pub(super) fn cost(step: &Step) -> Cost {
    let premises = step.premises().len();
    let working = step.basis().len().saturating_sub(premises);
    (knob(0, 60.0)
        + knob(1, 20.0) * premises as f32
        + knob(2, 6.0) * working as f32
        + knob(3, 0.8) * f32::from(step.rating.0)
        + knob(4, 4.0) * step.pattern.size() as f32) as Cost
}

/// That of the steps beyond the routine.
pub(super) fn total(steps: &[Step]) -> Cost {
    steps
        .iter()
        .filter(|step| !step.technique.is_routine)
        .map(cost)
        .sum()
}

/// The bits that it would take to write down the open cells' digits, given their candidates.
pub(super) fn doubt(position: &Position) -> f32 {
    let choices = position
        .empty()
        .iter()
        .map(|cell| position.digits(cell).len().max(1));
    choices
        .map(|count| (count as f32).log2() + knob(5, 0.0))
        .sum()
}
