//! A sum's one empty cell is its total less the digits placed.

use super::group::Group;
use crate::grid::{Candidate, Digit};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Effect, Rating, Story};
use crate::technique::local::deduction::{Argument, Deduction};
use crate::text::Text;

/// One subtraction, as easy as the last digit of a house.
const RATING: Rating = Rating(10);

pub(super) fn deduce(position: &Position, group: &Group) -> Option<Deduction> {
    of_sum(position, group.remainder(), group.sum.cells.len())
}

/// All cells of `sum` must be empty. `size` is how much there is to read.
pub(super) fn of_sum(position: &Position, sum: Sum, size: usize) -> Option<Deduction> {
    let answer = Candidate::new(sum.span().only()?, Digit::new(sum.total.try_into().ok()?)?);
    Deduction::new(Effect::place(answer), RATING, size, Immediate).filter(|_| position.has(answer))
}

/// The argument for an effect that is plain once the sum has been worked out.
pub(super) struct Immediate;

impl Argument for Immediate {
    fn question(&self) -> Text {
        tr!("last-cell-question")
    }

    fn explain(&self, _: &Position, effect: &Effect, story: &mut Story) {
        story.conclude("", effect);
    }
}
