//! A region sum line: the walls of the boxes cut it into parts, which all have the same sum.

use std::sync::Arc;

use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, Words};
use crate::grid::{Cells, Marks};
use crate::rules::Rules;
use crate::rules::look::{ClueColor, Graphic, LineEnds, LineStyle, Look};
use crate::rules::propagator::Propagate;
use crate::rules::sum::{Equation, combinations};

pub(super) static REGION_SUM: ClueRule = ClueRule {
    id: "region-sum",
    shape: ClueShape::Line,
    meaning: Meaning {
        may_revisit: false,
        ..Meaning::new(Logic::Custom(propagate))
    },
    words: Words {
        phrases: &["region sum", "same sum", "equal sum", "same total"],
        broken: |clue, _, _| Some(tr!("region-sum-broken", clue)),
        ..Words::new("region-sum", |_| tr!("rule-region-sum"))
    },
    look: Look {
        graphic: Graphic::Line {
            style: LineStyle::Dashed,
            ends: LineEnds::Plain,
            print_color: 0x7cc8ee,
        },
        color: ClueColor::Cyan,
        symbol: '=',
        ascii: '=',
    },
    fpuzzles: Some(Fpuzzles {
        drawn_line: Some(("Region Sum Line", "#2ECBFF")),
        ..Fpuzzles::key("regionsumline")
    }),
};

/// Each run of the line within one box or region.
pub(crate) fn region_parts(clue: &Clue, rules: &Rules) -> Vec<Cells> {
    let parts = clue
        .cells
        .chunk_by(|&one, &next| rules.box_of(one) == rules.box_of(next));
    parts.map(|part| part.iter().copied().collect()).collect()
}

/// Keeps the candidates of each total that every part can make.
fn propagate(clue: &Clue, rules: &Rules) -> Option<Propagate> {
    let (size, cells) = (rules.size(), clue.span());
    let parts = region_parts(clue, rules);
    let equations = |total| -> Option<Vec<Equation>> {
        let equation = |&part: &Cells| {
            let ways = combinations(size, total, part.len());
            (!ways.is_empty()).then(|| Equation::distinct(part, ways.iter().copied()))
        };
        parts.iter().map(equation).collect()
    };
    let totals = Vec::from_iter((1..=size.total()).filter_map(equations));
    let propagate = move |marks: &mut Marks| {
        let mut used = Marks::default();
        for parts in &totals {
            let narrow = |part: &Equation| part.narrow(part.options(|cell| marks[cell]));
            let narrowed: Option<Vec<_>> = parts.iter().map(narrow).collect();
            for (part, narrowed) in parts.iter().zip(narrowed.unwrap_or_default()) {
                for (&cell, digits) in part.cells.iter().zip(narrowed.options) {
                    used[cell] |= digits;
                }
            }
        }
        cells.iter().try_for_each(|cell| {
            marks[cell] = used[cell];
            used[cell].first().map(drop)
        })
    };
    (parts.len() > 1).then(|| Arc::new(propagate) as Propagate)
}
