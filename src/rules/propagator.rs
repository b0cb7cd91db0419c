//! A rule made ready to narrow candidates, for the solver, for forcing and for techniques alike.

use std::sync::Arc;

use super::pair::{Pair, narrow_along};
use super::sum::Equation;
use crate::grid::{Cells, Marks};

/// Drops digits that cannot be part of any way to keep a rule, and gives `None` if there is no way. It may keep too
/// much, but never once each cell is down to one digit. A filled cell's mark is its digit.
pub(super) type Propagate = Arc<dyn Fn(&mut Marks) -> Option<()> + Send + Sync>;

/// Where a puzzle states a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    /// By its place among the clues.
    Clue(usize),
    /// The rules of the whole grid about neighbors that no clue joins.
    Neighbors,
}

#[derive(Clone)]
pub(crate) struct Propagator {
    pub source: Source,
    pub cells: Cells,
    /// All that it says, if it says it of two cells at a time.
    pub pairs: Vec<Pair>,
    propagate: Option<Propagate>,
}

impl Propagator {
    pub(super) fn of_pairs(source: Source, pairs: Vec<Pair>) -> Self {
        let cells = pairs.iter().flat_map(|pair| pair.cells).collect();
        Self {
            source,
            cells,
            pairs,
            propagate: None,
        }
    }

    pub(super) fn new(source: Source, cells: Cells, propagate: Propagate) -> Self {
        Self {
            source,
            cells,
            pairs: Vec::new(),
            propagate: Some(propagate),
        }
    }

    /// A sieve for each of its pairs, or else itself.
    pub fn split(&self) -> Vec<Self> {
        if self.pairs.is_empty() {
            return vec![self.clone()];
        }
        self.pairs
            .iter()
            .map(|&pair| Self::of_pairs(self.source, vec![pair]))
            .collect()
    }

    /// See [`Propagate`].
    pub fn narrow(&self, marks: &mut Marks) -> Option<()> {
        match &self.propagate {
            Some(propagate) => propagate(marks),
            None => narrow_along(&self.pairs, marks),
        }
    }
}

pub(super) fn by_equation(equation: Equation) -> Propagate {
    Arc::new(move |marks| {
        let narrowed = equation.narrow(equation.options(|cell| marks[cell]))?;
        for (&cell, digits) in equation.cells.iter().zip(narrowed.options) {
            marks[cell] = digits;
        }
        Some(())
    })
}
