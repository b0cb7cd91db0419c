//! An X-sum: a number outside the grid, which adds the first X digits of its line, where X is the first digit.

use super::layout::{self, Parts};
use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, WayNotation, Words};
use crate::grid::{Cell, Cells, Digit, Marks, Size, Values};
use crate::rules::Rules;
use crate::rules::look::{ClueColor, Graphic, Look, OutsideMark};
use crate::rules::propagator::Propagate;
use crate::rules::sum::combinations;
use crate::text::{self, Text};

pub(super) static X_SUM: ClueRule = ClueRule {
    id: "x-sum",
    shape: ClueShape::Lane,
    meaning: Meaning {
        is_read_from_its_sum: true,
        ..Meaning::new(Logic::Custom(propagate))
    },
    words: Words {
        phrases: &["first x", "first n"],
        broken,
        ways: WayNotation::Custom(|clue, marks, size| {
            let layouts = XSumLayout::all(clue, size).into_iter();
            layouts
                .filter(|it| it.fits(marks))
                .map(|it| it.spelled().into())
                .collect()
        }),
        ..Words::new("x-sum", |_| tr!("rule-x-sum"))
    },
    look: Look {
        graphic: Graphic::Outside(OutsideMark::Ring),
        color: ClueColor::Yellow,
        symbol: 'x',
        ascii: 'x',
    },
    fpuzzles: Some(Fpuzzles::key("xsum")),
};

/// One way to make an X-sum: its first digit, and the other digits that it counts.
#[derive(Clone, Copy)]
pub(crate) struct XSumLayout {
    pub count: Digit,
    /// The first cell, the others that are counted, and the rest of the line. Each has the digits that it must hold.
    pub parts: Parts,
}

impl XSumLayout {
    /// Every layout that the sum allows.
    pub fn all(clue: &Clue, size: Size) -> Vec<Self> {
        let sum = clue.number.unwrap_or(0).into();
        let cells = |run: &[Cell]| run.iter().copied().collect::<Cells>();
        let mut all = Vec::new();
        for count in size.digits() {
            let (counted, rest) = clue.cells.split_at(count.value().into());
            let ways = combinations(size, sum, counted.len()).iter();
            all.extend(ways.filter(|way| way.contains(count)).map(|&way| Self {
                count,
                parts: [
                    (cells(&counted[..1]), count.into()),
                    (cells(&counted[1..]), way - count),
                    (cells(rest), size.digits() - way),
                ],
            }));
        }
        all
    }

    pub fn fits(&self, marks: &Marks) -> bool {
        layout::fits(&self.parts, marks)
    }

    /// "3+4+8", with the first digit first.
    pub fn spelled(&self) -> String {
        text::join([self.count].into_iter().chain(self.parts[1].1), "+")
    }

    /// The digits that these layouts put in each cell.
    pub fn used(layouts: impl IntoIterator<Item = Self>) -> Marks {
        layout::used(layouts.into_iter().map(|it| it.parts))
    }
}

fn propagate(clue: &Clue, rules: &Rules) -> Option<Propagate> {
    let layouts = XSumLayout::all(clue, rules.size()).into_iter();
    Some(layout::propagate(
        clue.span(),
        layouts.map(|it| it.parts).collect(),
    ))
}

fn broken(clue: &Clue, values: &Values, _: Size) -> Option<Text> {
    let count = values[*clue.cells.first()?]?.value().into();
    let counted: Cells = clue.cells.iter().take(count).copied().collect();
    let is_full = counted.is_subset(values.filled());
    is_full.then(|| tr!("broken-total", clue, total = values.sum_of(counted)))
}
