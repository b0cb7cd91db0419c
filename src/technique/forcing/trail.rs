//! The deductions that the engine makes, and its record of them.

use crate::grid::{Candidate, Candidates, Cell, Digit, Digits, House};

/// That a cell holds one of some digits, usually just one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Supposition {
    pub cell: Cell,
    pub digits: Digits,
}

impl Supposition {
    pub fn only(self) -> Option<Candidate> {
        Some(Candidate::new(self.cell, self.digits.only()?))
    }

    pub fn candidates(self) -> Candidates {
        Candidates::of(self.cell, self.digits)
    }
}

impl From<Candidate> for Supposition {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self {
            cell,
            digits: digit.into(),
        }
    }
}

/// Something that the puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    Cell(Cell),
    House(House, Digit),
    /// The sum or clue with this index among the engine's constraints.
    Constraint(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deduction {
    Suppose(Supposition),
    /// The need has one way left to be met.
    Place(Candidate, Need),
    /// The need takes the digit in one of a few cells, so it leaves every cell that sees them all.
    Confine(Digit, Need),
    /// The constraint with this index rules out some candidates of its cells.
    Narrow(usize),
    /// The need cannot be met.
    Fail(Need),
    /// Closes an inner supposition, which has just failed.
    Reject(Supposition),
}

impl Deduction {
    /// The candidate that it takes as true.
    pub fn placed(self) -> Option<Candidate> {
        match self {
            Self::Suppose(supposition) => supposition.only(),
            Self::Place(candidate, _) => Some(candidate),
            _ => None,
        }
    }

    /// The need that it rests on.
    pub fn need(self) -> Option<Need> {
        match self {
            Self::Place(_, need) | Self::Confine(_, need) | Self::Fail(need) => Some(need),
            Self::Narrow(rule) => Some(Need::Constraint(rule)),
            Self::Suppose(_) | Self::Reject(_) => None,
        }
    }
}

/// A deduction as the search made it, whether or not it led anywhere.
#[derive(Clone, Copy, Debug)]
pub(super) struct Event {
    pub deduction: Deduction,
    /// The candidates that stood just before.
    pub before: Candidates,
}

/// A deduction that a proof needs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Inference {
    pub deduction: Deduction,
    /// The candidates that must be gone for it to follow.
    pub premises: Candidates,
    /// The candidates that it is the first to remove, of those that later deductions need gone.
    pub removes: Candidates,
}

impl Inference {
    /// The candidates that it takes as true or as false, which is how Sudoku Explainer measures a net.
    pub fn length(&self) -> usize {
        match self.deduction.need() {
            Some(Need::Constraint(_)) => 1 + self.premises.cells().len(),
            _ => 1 + self.premises.len(),
        }
    }
}
