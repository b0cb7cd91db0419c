//! A cage's one empty cell is its sum less the digits placed.

use super::group::{Group, Groups};
use crate::grid::{Candidate, Cells, Digit, Position};
use crate::step::{Effect, Fact, Pattern, Role, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

pub(super) fn find(position: &Analysis, sink: &mut Sink) -> Flow {
    for &group in &position.get::<Groups>().0 {
        if let Some(answer) = answer(position, group.open, group.left) {
            sink.offer(Effect::place(answer), LastCell(group))?;
        }
    }
    GO_ON
}

/// The candidate that a lone cell with a known total must be.
pub(super) fn answer(position: &Position, cells: Cells, total: i32) -> Option<Candidate> {
    let answer = Candidate::new(cells.only()?, Digit::new(total.try_into().ok()?)?);
    position.has(answer).then_some(answer)
}

struct LastCell(Group);

impl Pattern for LastCell {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        vec![self.0.fact()]
    }

    fn size(&self) -> usize {
        self.0.sum.cells.len() + usize::from(self.0.cage.is_none())
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let group = self.0;
        group.nudge("It has just one cell to fill.", story);
        group.introduce(position, Role::Focus, story);
        story.conclude(if group.open == group.sum.cells { "That cell must make the whole sum." } else { "" }, effect);
    }
}
