//! The settings of a search for steps.

use super::forcing::Stalls;
use crate::solve::Effort;
use crate::step::Technique;

/// The techniques and the effort that a search may use. The searches themselves are in `queries` and `rate`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Search {
    pub left_out: Vec<&'static Technique>,
    pub effort: Effort,
    /// What its last search for forcing nets left for the next.
    pub stalls: Stalls,
}

/// In milliseconds of effort: for a puzzle with several solutions, where a search would go on until effort ran out.
const IMPROPER: u64 = 100;

impl Search {
    /// A search for a puzzle that logic cannot finish.
    pub fn brief(&self) -> Self {
        self.within(IMPROPER)
    }

    /// A search with the same techniques and an allowance of its own.
    pub fn within(&self, milliseconds: u64) -> Self {
        Self {
            left_out: self.left_out.clone(),
            effort: self.effort.renewed(milliseconds),
            stalls: Stalls::default(),
        }
    }
}
