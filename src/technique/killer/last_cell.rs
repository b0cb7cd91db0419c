//! A cage's one empty cell is its sum less the digits placed.

use super::cage_step::offer_each;
use super::deduction::{Argument, Deduction};
use super::group::Group;
use crate::grid::{Candidate, Cells, Digit};
use crate::puzzle::Position;
use crate::step::{Effect, Story};
use crate::technique::{Analysis, Flow, Sink};

/// In tenths: one subtraction, as easy as the last digit of a house.
const RATING: u8 = 10;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    offer_each(deduce, "It has just one cell to fill.", analysis, sink)
}

pub(super) fn deduce(position: &Position, group: &Group) -> Option<Deduction> {
    let answer = answer(position, group.open, group.left)?;
    Deduction::new(
        Effect::place(answer),
        RATING,
        group.sum.cells.len(),
        LastCell,
    )
}

/// The candidate that a lone cell with a known total must be.
pub(super) fn answer(position: &Position, cells: Cells, total: i32) -> Option<Candidate> {
    let cell = cells.only()?;
    let digit = Digit::new(total.try_into().ok()?)?;
    let answer = Candidate::new(cell, digit);
    position.has(answer).then_some(answer)
}

struct LastCell;

impl Argument for LastCell {
    fn argue(&self, _: &Position, effect: &Effect, story: &mut Story) {
        story.conclude("", effect);
    }
}
