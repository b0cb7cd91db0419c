//! A sandwich: a sum outside the grid, of the digits between the 1 and the highest digit of its row or column.

use std::sync::Arc;

use super::meaning::ClueRule;
use crate::grid::{Cell, Cells, Digits, Marks, Size, Values};
use crate::rules::Rules;
use crate::rules::clue::Clue;
use crate::rules::constraint::Terms;
use crate::rules::propagator::Propagate;
use crate::rules::sum::combinations;

pub(super) struct Sandwich;

/// The 1 and the highest digit.
pub(crate) fn crusts(size: Size) -> Digits {
    size.digits() - Digits::between(2, size as i32 - 1)
}

/// One way to lay out a sandwich.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SandwichLayout {
    pub ends: [Cell; 2],
    pub inside: Cells,
    pub filling: Digits,
}

impl SandwichLayout {
    /// Every way that the sum allows.
    pub fn all(clue: &Clue, size: Size) -> Vec<Self> {
        let sum = clue.sum.unwrap_or(0).into();
        let mut all = Vec::new();
        for count in 0..clue.cells.len().saturating_sub(1) {
            let fillings = combinations(size, sum, count)
                .iter()
                .filter(|filling| !filling.intersects(crusts(size)));
            for &filling in fillings {
                all.extend(clue.cells.windows(count + 2).map(|window| Self {
                    ends: [window[0], window[count + 1]],
                    inside: window[1..=count].iter().copied().collect(),
                    filling,
                }));
            }
        }
        all
    }

    /// The parts of the `line`, each with the digits that it takes.
    pub fn parts(&self, line: Cells, size: Size) -> [(Cells, Digits); 3] {
        let ends = self.ends.into_iter().collect();
        let rest = size.digits() - crusts(size) - self.filling;
        [
            (ends, crusts(size)),
            (self.inside, self.filling),
            (line - ends - self.inside, rest),
        ]
    }

    /// Has each cell a digit of its part, and each digit a cell?
    pub fn fits(&self, line: Cells, marks: &Marks, size: Size) -> bool {
        self.parts(line, size).into_iter().all(|(cells, digits)| {
            let mut found = Digits::NONE;
            cells.iter().all(|cell| {
                found |= marks[cell];
                marks[cell].intersects(digits)
            }) && digits.is_subset(found)
        })
    }
}

impl ClueRule for Sandwich {
    fn terms(&self) -> Terms {
        Terms::of("sandwich", "sandwich sums")
    }

    fn statement(&self, size: Size) -> String {
        format!(
            "A sandwich sum outside the grid adds the digits between the 1 and the {} of its line.",
            size.side()
        )
    }

    fn propagate(&self, clue: &Clue, rules: &Rules) -> Option<Propagate> {
        let size = rules.size();
        let line = clue.span();
        let helpings = SandwichLayout::all(clue, size);
        Some(Arc::new(move |marks| {
            let mut used = Marks::default();
            for helping in helpings
                .iter()
                .filter(|helping| helping.fits(line, marks, size))
            {
                for (cells, digits) in helping.parts(line, size) {
                    for cell in cells {
                        used[cell] |= digits;
                    }
                }
            }
            for cell in line {
                marks[cell] &= used[cell];
                marks[cell].first()?;
            }
            Some(())
        }))
    }

    fn fault(&self, clue: &Clue, values: &Values, size: Size) -> Option<String> {
        let is_crust =
            |&cell: &Cell| values[cell].is_some_and(|digit| crusts(size).contains(digit));
        let start = clue.cells.iter().position(is_crust)?;
        let end = clue.cells.iter().rposition(is_crust)?;
        let inside: Cells = clue.cells.get(start + 1..end)?.iter().copied().collect();
        inside
            .is_subset(values.filled())
            .then(|| format!("adds up to {}", values.sum_of(inside)))
    }
}
