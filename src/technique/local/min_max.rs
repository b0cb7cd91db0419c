//! The least and the most that some cells can add up to, given that those which see each other differ.

use super::phrases::added;
use crate::grid::{Cell, Cells, Digit, Digits};
use crate::puzzle::Position;
use crate::step::notation;
use crate::text::{self, Text, ToText};

/// The low or the high end of the range of a total.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Low,
    High,
}

impl End {
    pub fn opposite(self) -> Self {
        match self {
            Self::Low => Self::High,
            Self::High => Self::Low,
        }
    }

    /// The digit of `digits` that lies at this end.
    pub fn of(self, digits: Digits) -> Option<Digit> {
        match self {
            Self::Low => digits.first(),
            Self::High => digits.last(),
        }
    }

    /// The digits that lie no further toward this end than `limit`.
    pub fn no_further_than(self, limit: i32) -> Digits {
        match self {
            Self::Low => Digits::between(limit, 9),
            Self::High => Digits::between(1, limit),
        }
    }

    /// The lowest or highest digits that cells which all see each other could hold, one for each.
    fn digits(self, position: &Position, part: Cells) -> impl Iterator<Item = (Cell, i32)> {
        let mut pool = position.digits_in(part);
        part.iter().filter_map(move |cell| {
            let limit = self.of(position.digits(cell))?.value().into();
            let digit = self.of(pool & self.no_further_than(limit))?;
            pool.remove(digit);
            Some((cell, digit.value().into()))
        })
    }

    /// The least, or the most, that `cells` can make.
    pub fn total(self, position: &Position, cells: Cells) -> i32 {
        cliques(position, cells)
            .flat_map(|part| self.digits(position, part))
            .map(|(_, digit)| digit)
            .sum()
    }

    /// Do the cells still have all the lowest, or highest, digits as candidates? The explanation then needs no marks.
    fn is_open_to(self, position: &Position, cells: Cells) -> bool {
        let count = cells.len() as i32;
        let highest = position.size().side() as i32;
        let outermost = match self {
            Self::Low => Digits::between(1, count),
            Self::High => Digits::between(highest + 1 - count, highest),
        };
        cells
            .iter()
            .all(|cell| outermost.is_subset(position.digits(cell)))
    }

    /// "min r1c12 = 3"
    pub fn notation(self, position: &Position, cells: Cells) -> String {
        let end = if self == Self::Low { "min" } else { "max" };
        let total = self.total(position, cells);
        format!("{end} {} = {total}", notation::cells(cells))
    }

    /// "r1c1 and r1c2 make at least 1 + 2 = 3"
    pub fn explain(self, position: &Position, cells: Cells) -> Text {
        let is_open = self.is_open_to(position, cells);
        if cells.len() == 1 {
            let limit = self.total(position, cells);
            return match self {
                _ if is_open => tr!("min-max-cell", cells, bound = self, limit),
                Self::Low => tr!("min-max-lowest", cells, limit),
                Self::High => tr!("min-max-highest", cells, limit),
            };
        }

        let parts: Vec<_> = cliques(position, cells).collect();
        let mut terms: Vec<_> = parts
            .iter()
            .flat_map(|&part| self.digits(position, part))
            .collect();
        terms.sort_unstable();
        let sum = added(terms.into_iter().map(|(_, digit)| digit));
        let claim = tr!("min-max-cells", is_open, cells, bound = self, sum);
        self.with_repeats_barred(claim, position, cells, &parts)
    }

    /// `claim`, with any of `parts` whose cells cannot all take their lowest, or highest, candidate.
    fn with_repeats_barred(
        self,
        claim: Text,
        position: &Position,
        cells: Cells,
        parts: &[Cells],
    ) -> Text {
        let would_repeat = |part: &Cells| {
            let ends: Digits = part
                .iter()
                .filter_map(|cell| self.of(position.digits(cell)))
                .collect();
            ends.len() < part.len()
        };
        let crowded: Vec<Cells> = parts.iter().copied().filter(would_repeat).collect();
        match crowded[..] {
            [] => claim,
            [whole] if whole == cells => tr!("min-max-all-differ", claim),
            _ => {
                let clauses = crowded.iter().map(|part| tr!("min-max-part-differs", part));
                tr!(
                    "min-max-parts-differ",
                    claim,
                    parts = text::clauses(clauses)
                )
            }
        }
    }
}

/// Splits cells into sets that all see each other, the largest first.
fn cliques(position: &Position, mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let clique = if !cells.is_empty() && position.all_differ(cells) {
            cells
        } else {
            position.rules().largest_clique(cells, cells.len())?
        };
        cells -= clique;
        Some(clique)
    })
}

impl ToText for End {
    fn to_text(&self) -> Text {
        match self {
            Self::Low => tr!("at-least"),
            Self::High => tr!("at-most"),
        }
    }
}
