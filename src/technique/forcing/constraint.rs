//! A sum or a clue that a supposition can draw on, with the reason why it holds.

use crate::grid::Cells;
use crate::puzzle::Position;
use crate::rules::sum::{Equation, Leftover, Options, combinations, options_of};
use crate::rules::{Cage, Propagator, Sum};
use crate::step::Fact;
use crate::technique::local::rule_of_45::RuleOf45;

/// An [`Equation`] has room for so many cells.
const MOST_CELLS: usize = 9;

/// Why a sum holds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Origin {
    Cage(Cage),
    /// The clue at this place states it.
    Clue(usize),
    /// An earlier step found it.
    Found,
    /// The rule of 45 gives it, and the player has not seen it.
    Leftover(Leftover),
}

#[derive(Clone)]
pub(super) enum ConstraintKind {
    Sum(Sum, Origin),
    /// A clue that states no sum, or one pair of it, or two neighbors.
    Propagator(Propagator),
}

#[derive(Clone)]
pub(super) struct Constraint {
    pub kind: ConstraintKind,
    /// Over its empty cells.
    pub equation: Equation,
}

impl Constraint {
    /// `None` unless from one to nine of its cells are empty.
    pub fn of_sum(position: &Position, sum: Sum, origin: Origin) -> Option<Self> {
        let open = sum.open_part(position.values());
        if !(1..=MOST_CELLS).contains(&open.span().len()) {
            return None;
        }
        let equation = if !open.minus.is_empty() || !position.all_differ(open.cells) {
            Equation::with_repeats(open, position.rules())
        } else if sum.minus.is_empty() && position.all_differ(sum.cells) {
            // Struck combinations are noted for all of a cage's cells, filled ones too.
            let placed = position.values().digits_in(sum.cells);
            let ways = position.combinations(sum.cells, sum.total);
            Equation::distinct(open.cells, ways.map(|digits| digits - placed))
        } else {
            let ways = combinations(position.size(), open.total, open.cells.len());
            Equation::distinct(open.cells, ways.iter().copied())
        };
        Some(Self {
            kind: ConstraintKind::Sum(sum, origin),
            equation,
        })
    }

    /// `None` unless from one to nine of its cells are empty.
    pub fn of_propagator(position: &Position, propagator: Propagator) -> Option<Self> {
        let open = position.empty_in(propagator.cells);
        let start = position.all_options();
        let kind = ConstraintKind::Propagator(propagator.clone());
        let narrow = move |options: Options| {
            let mut marks = start;
            for (cell, digits) in open.iter().zip(options) {
                marks[cell] = digits;
            }
            propagator.narrow(&mut marks)?;
            Some(options_of(open, |cell| marks[cell]))
        };
        (1..=MOST_CELLS).contains(&open.len()).then(|| Self {
            kind,
            equation: Equation::other(open, narrow),
        })
    }

    pub fn sum(&self) -> Option<Sum> {
        match self.kind {
            ConstraintKind::Sum(sum, _) => Some(sum),
            ConstraintKind::Propagator(_) => None,
        }
    }

    /// As `premises`, but a sum that the reader has not seen comes as the totals that it is worked out from.
    pub fn basis(&self, position: &Position) -> Vec<Fact> {
        match self.kind {
            ConstraintKind::Sum(_, Origin::Leftover(leftover)) => {
                RuleOf45::new(leftover, position).basis(position)
            }
            _ => self.premises(),
        }
    }

    pub fn premises(&self) -> Vec<Fact> {
        match &self.kind {
            ConstraintKind::Sum(sum, _) => vec![Fact::Sum(*sum)],
            ConstraintKind::Propagator(propagator) => Fact::of_propagator(propagator),
        }
    }

    pub fn span(&self) -> Cells {
        match &self.kind {
            ConstraintKind::Sum(sum, _) => sum.span(),
            ConstraintKind::Propagator(propagator) => propagator.cells,
        }
    }
}
