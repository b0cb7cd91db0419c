//! A propagator is one clue, or one rule about neighbors, as a function that removes the candidates which it forbids.
//! The validator, the solver and the techniques all use the same ones.

use std::sync::Arc;

use super::clues::Clue;
use super::pair::{Pair, narrow_along};
use super::sum::Equation;
use crate::grid::{Cells, Digits, Marks, Size};

/// Removes candidates that are in no way to satisfy a rule, and returns `None` if there is no way. It may miss some, but
/// must be exact once every cell has one candidate. A filled cell has its digit as its only candidate.
pub(super) type Propagate = Arc<dyn Fn(&mut Marks) -> Option<()> + Send + Sync>;

/// Where a puzzle states a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    /// The clue with this index in the puzzle's list.
    Clue(usize),
    /// The negative rules, which hold between neighbors that no clue joins.
    Neighbors,
}

#[derive(Clone)]
pub(crate) struct Propagator {
    pub source: Source,
    pub cells: Cells,
    /// The whole rule, if it is made of pairs. Otherwise this is empty, and `propagate` is the rule.
    pub pairs: Vec<Pair>,
    /// The whole rule, if it says only that the cells hold one of these sets of digits.
    pub sets: Option<Vec<Digits>>,
    propagate: Option<Propagate>,
}

impl Propagator {
    pub(super) fn of_pairs(source: Source, pairs: Vec<Pair>) -> Self {
        let cells = pairs.iter().flat_map(|pair| pair.cells).collect();
        Self {
            source,
            cells,
            pairs,
            sets: None,
            propagate: None,
        }
    }

    pub(super) fn new(source: Source, cells: Cells, propagate: Propagate) -> Self {
        Self {
            source,
            cells,
            pairs: Vec::new(),
            sets: None,
            propagate: Some(propagate),
        }
    }

    pub(super) fn of_sets(source: Source, cells: Cells, sets: Vec<Digits>) -> Self {
        let propagate = by_equation(Equation::distinct(cells, sets.iter().copied()));
        Self {
            sets: Some(sets),
            ..Self::new(source, cells, propagate)
        }
    }

    /// A propagator for each of its pairs, or a copy of itself if it has none.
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

/// For a line whose ends decide what its other cells may hold.
pub(super) fn by_ends(clue: &Clue, size: Size) -> Option<Propagate> {
    let [first, ref inner @ .., last] = clue.cells[..] else {
        return None;
    };
    let (kind, inner) = (clue.kind, inner.to_vec());
    Some(Arc::new(move |marks| {
        let [mut firsts, mut lasts, mut within] = [Digits::NONE; 3];
        for one in marks[first] {
            for other in marks[last] {
                if let Some(allowed) = kind.digits_within([one, other], size)
                    && inner.iter().all(|&cell| marks[cell].intersects(allowed))
                {
                    firsts.insert(one);
                    lasts.insert(other);
                    within |= allowed;
                }
            }
        }
        let ends = [(first, firsts), (last, lasts)].into_iter();
        ends.chain(inner.iter().map(|&cell| (cell, within)))
            .try_for_each(|(cell, digits)| {
                marks[cell] &= digits;
                marks[cell].first().map(drop)
            })
    }))
}
