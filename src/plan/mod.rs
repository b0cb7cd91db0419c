//! Which steps to show, and in what order. Finders say what is true; this says what is worth telling.

mod cost;
mod planner;
mod replay;
mod survey;

pub(crate) use planner::Planner;

use crate::grid::Position;
use crate::step::Step;

/// A run of steps of which only the last places a digit, and none could be left out.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// At least one. Each starts where the one before ends.
    pub steps: Vec<Step>,
}

impl Plan {
    /// The step that places the digit.
    pub fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// The position once the digit is placed.
    pub fn outcome(&self) -> Position {
        self.last().outcome()
    }
}

pub(crate) fn knob(n: usize, default: f32) -> f32 {
    static K: std::sync::LazyLock<Vec<Option<f32>>> = std::sync::LazyLock::new(|| {
        (0..40)
            .map(|n| {
                std::env::var(format!("K{n}"))
                    .ok()
                    .and_then(|v| v.parse().ok())
            })
            .collect()
    });
    K[n].unwrap_or(default)
}
