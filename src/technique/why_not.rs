//! Why a candidate cannot be right.

use super::{Search, Want};
use crate::grid::{Candidate, Position};
use crate::step::Step;

impl Search {
    /// The shortest explanation found for a false `candidate`: steps in order, of which the last refutes it.
    /// Empty if none is found.
    pub fn why_not(&mut self, position: &Position, candidate: Candidate) -> Vec<Step> {
        self.best(position, Want::Against(candidate)).into_iter().collect()
    }
}
