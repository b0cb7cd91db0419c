//! BUG+1. If every empty cell had two candidates, and every house each of its digits twice, the puzzle would not have
//! one solution. So a single candidate that breaks this pattern is true.

use super::swap::units_named;
use crate::grid::{Candidate, Cells, Digits};
use crate::puzzle::Position;
use crate::rules::Unit;
use crate::step::{Effect, Fact, Pattern, Role, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink, bivalue_cells};
use crate::text;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let odd = (position.empty() - bivalue_cells(analysis)).only();
    let Some(cell) = odd.filter(|&cell| position.digits(cell).len() == 3) else {
        return GO_ON;
    };
    for digit in position.digits(cell) {
        let extra = Candidate::new(cell, digit);
        let rest = *position.candidates() - extra;
        let is_even = |unit: &Unit| {
            Digits::ALL
                .iter()
                .all(|digit| matches!((rest[digit] & unit.cells).len(), 0 | 2))
        };
        if position.rules().units().iter().all(is_even)
            && position.rules().survives_swap(position.empty())
        {
            let cells = position.empty();
            sink.offer(Effect::place(extra), Bug { extra, cells })?;
        }
    }
    GO_ON
}

struct Bug {
    extra: Candidate,
    cells: Cells,
}

impl Pattern for Bug {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        vec![Fact::Cell(self.extra.cell)]
    }

    fn assumes_unique(&self) -> Option<Cells> {
        Some(self.cells)
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let Candidate { cell, digit } = self.extra;
        let pair = position.digits(cell) - digit;
        format!("({}+{digit}){cell}", pair.compact())
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Candidate { cell, digit } = self.extra;
        story.nudge(tr!("bug-nudge")).paint(self.cells, Role::Focus);
        story
            .open(tr!(
                "bug-exception",
                cell = Role::Fin.cue(cell),
                digits = text::or(position.digits(cell))
            ))
            .paint(cell, Role::Fin);
        story
            .frame(tr!(
                "bug-three-places",
                row = cell.row(),
                digit,
                spots = Role::Base.cue(position.spots_in(cell.row(), digit)),
                cell,
                units = units_named(position)
            ))
            .mark(position.among(cell.row(), digit), Role::Base);
        story
            .frame(tr!(
                "bug-suppose",
                cell,
                digit,
                units = units_named(position)
            ))
            .mark(self.extra, Role::Off);
        let reason = tr!("bug-reason", cell, digit);
        story.conclude(reason, effect);
    }
}
