//! Working a sum in front of the reader: digits taken out, and what keeps the rest from its total.

use std::collections::BTreeSet;

use crate::grid::{Candidate, Marks, Sum, words};

/// What keeps the cells of a sum from its total.
#[derive(PartialEq, Eq)]
pub(super) enum Obstacle {
    Least(i32),
    Most(i32),
    /// No choice of candidates makes the total.
    Gap,
    /// Some would, if digits were free to repeat.
    Repeat,
}

impl Obstacle {
    pub fn of(sum: Sum, marks: &Marks) -> Self {
        let mut reach = BTreeSet::from([0]);
        for cell in sum.cells | sum.minus {
            let mut further = BTreeSet::new();
            for digit in marks[cell] {
                let term = term(sum, Candidate::new(cell, digit));
                further.extend(reach.iter().map(|total| total + term));
            }
            reach = further;
        }
        match (reach.first(), reach.last()) {
            (Some(&least), _) if sum.total < least => Self::Least(least),
            (_, Some(&most)) if sum.total > most => Self::Most(most),
            _ if reach.contains(&sum.total) => Self::Repeat,
            _ => Self::Gap,
        }
    }
}

/// What a digit in one of a sum's cells adds to it.
fn term(sum: Sum, Candidate { cell, digit }: Candidate) -> i32 {
    i32::from(digit.value()) * if sum.minus.contains(cell) { -1 } else { 1 }
}

/// What the other cells must make.
pub(super) fn without(sum: Sum, placed: Candidate) -> Sum {
    Sum {
        cells: sum.cells - placed.cell,
        minus: sum.minus - placed.cell,
        total: sum.total - term(sum, placed),
    }
}

/// The same sum, turned around if it subtracts more cells than it adds.
pub(super) fn upright(sum: Sum) -> Sum {
    if sum.cells.len() < sum.minus.len() {
        Sum {
            cells: sum.minus,
            minus: sum.cells,
            total: -sum.total,
        }
    } else {
        sum
    }
}

/// "r1c1 + r1c2 - r4c1"
pub(super) fn expression(sum: Sum) -> String {
    words::join(
        [words::join(sum.cells, " + ")]
            .into_iter()
            .chain(sum.minus.iter().map(|cell| cell.to_string())),
        " - ",
    )
}
