//! A sum's one empty cell is its total less the digits placed.

use super::cage_step::CageStep;
use super::group::{Group, Groups};
use crate::grid::{Candidate, Digit};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Effect, Rating, Story};
use crate::technique::local::deduction::{Argument, Deduction, offer_all};
use crate::technique::{Analysis, Flow, GO_ON, Sink};
use crate::text::Text;

/// One subtraction, as easy as the last digit of a house.
const RATING: Rating = Rating(10);

/// This runs after every digit that is placed, so it works out no group that has several empty cells.
pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    for group in Groups::among(position, |open| open.only().is_some()).0 {
        sink.spend(group.cost())?;
        offer_all(CageStep::find(deduce, group, position), sink)?;
    }
    GO_ON
}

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
