//! A sandwich sum: a number outside the grid, which adds the digits between the 1 and the highest digit of its line.

use super::layout::{self, Parts};
use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, WayNotation, Words};
use crate::grid::{Cell, Cells, Digits, Marks, Size, Values};
use crate::rules::Rules;
use crate::rules::look::{ClueColor, Graphic, Look, OutsideMark};
use crate::rules::propagator::Propagate;
use crate::rules::sum::combinations;
use crate::text::Text;

pub(super) static SANDWICH: ClueRule = ClueRule {
    id: "sandwich",
    shape: ClueShape::Lane,
    meaning: Meaning::new(Logic::Custom(propagate)),
    words: Words {
        broken,
        ways: WayNotation::Custom(fillings),
        ..Words::new("sandwich", statement)
    },
    look: Look {
        graphic: Graphic::Outside(OutsideMark::Plain),
        color: ClueColor::Cyan,
        symbol: 'Σ',
        ascii: 'S',
    },
    fpuzzles: Some(Fpuzzles::key("sandwichsum")),
};

fn statement(size: Size) -> Text {
    tr!("rule-sandwich", highest = size.side())
}

/// The two digits that enclose a sandwich: the 1 and the highest digit.
pub(crate) fn crusts(size: Size) -> Digits {
    size.digits() - Digits::between(2, size as i32 - 1)
}

/// One way to lay out a sandwich: where its crusts go, the cells between them, and the digits that fill those.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SandwichLayout {
    pub ends: [Cell; 2],
    pub inside: Cells,
    pub filling: Digits,
}

impl SandwichLayout {
    /// Every layout that the sum allows.
    pub fn all(clue: &Clue, size: Size) -> Vec<Self> {
        let sum = clue.number.unwrap_or(0).into();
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

    /// The crusts, the inside and the rest of the `line`, each with the digits that it must hold.
    pub fn parts(&self, line: Cells, size: Size) -> Parts {
        let ends = self.ends.into_iter().collect();
        let rest = size.digits() - crusts(size) - self.filling;
        [
            (ends, crusts(size)),
            (self.inside, self.filling),
            (line - ends - self.inside, rest),
        ]
    }

    pub fn fits(&self, line: Cells, marks: &Marks, size: Size) -> bool {
        layout::fits(&self.parts(line, size), marks)
    }
}

fn propagate(clue: &Clue, rules: &Rules) -> Option<Propagate> {
    let (line, size) = (clue.span(), rules.size());
    let layouts = SandwichLayout::all(clue, size).into_iter();
    Some(layout::propagate(
        line,
        layouts.map(|it| it.parts(line, size)).collect(),
    ))
}

fn fillings(clue: &Clue, marks: &Marks, size: Size) -> Vec<Text> {
    let line = clue.span();
    let layouts = SandwichLayout::all(clue, size).into_iter();
    let fitting = layouts.filter(|layout| layout.fits(line, marks, size));
    fitting.map(|it| filling_text(it.filling)).collect()
}

/// "2+5", or "nothing"
pub(crate) fn filling_text(digits: Digits) -> Text {
    if digits.is_empty() {
        tr!("sandwich-no-filling")
    } else {
        Text::join(digits, "+")
    }
}

fn broken(clue: &Clue, values: &Values, size: Size) -> Option<Text> {
    let is_crust = |&cell: &Cell| values[cell].is_some_and(|digit| crusts(size).contains(digit));
    let start = clue.cells.iter().position(is_crust)?;
    let end = clue.cells.iter().rposition(is_crust)?;
    let inside: Cells = clue.cells.get(start + 1..end)?.iter().copied().collect();
    inside
        .is_subset(values.filled())
        .then(|| tr!("broken-total", clue, total = values.sum_of(inside)))
}
