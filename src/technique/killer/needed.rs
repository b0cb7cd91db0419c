//! A digit that a sum with no list of combinations needs in some cells leaves the cells that see them all.

use super::deduction::{Argument, Deduction};
use super::phrases::options;
use super::sum_search::SumSearch;
use crate::grid::{Cells, Digit, words};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Effect, Role, Story, notation};

/// `sum` has empty cells only.
pub(super) fn deduce(position: &Position, sum: Sum, tenths: u8) -> Option<Deduction> {
    let cells = sum.span();
    let balance = SumSearch::new(position, sum)?;
    let needs = |spots, digit| !balance.without(spots, digit).can_make(sum.total);
    for digit in position.digits_in(cells) {
        if !needs(cells, digit) {
            continue;
        }
        let inside = position.spots(digit) & cells;
        let outside = position.spots(digit) - cells;
        let mut seen_from_outside = outside.iter().map(|cell| position.peers(cell) & inside);
        let Some(spots) = seen_from_outside.find(|&spots| needs(spots, digit)) else {
            continue;
        };
        let victims = position.among(position.common_peers(spots) - cells, digit);
        // A sum that cannot be made at all would seem to need every digit.
        if !victims.is_empty() && balance.can_make(sum.total) {
            let needed = Needed { sum, spots, digit };
            return Deduction::new(Effect::remove(victims), tenths, cells.len(), needed);
        }
    }
    None
}

/// A digit that the sum cannot do without in `spots`.
struct Needed {
    sum: Sum,
    spots: Cells,
    digit: Digit,
}

impl Needed {
    /// What goes wrong without the digit.
    fn failure(&self, position: &Position) -> String {
        let Self { sum, spots, digit } = *self;
        let unfilled = "these cells could not all be filled".to_owned();
        let Some(balance) = SumSearch::new(position, sum) else {
            return unfilled;
        };
        let balance = balance.without(spots, digit);
        let totals = balance.totals();
        if totals.is_empty() {
            return unfilled;
        }
        let result = if sum.minus.is_empty() {
            "sum"
        } else {
            "difference"
        };
        let proviso = balance.proviso(std::iter::once(sum.total));
        format!(
            "the {result} could only be {totals}, never {}{proviso}",
            sum.total
        )
    }
}

impl Argument for Needed {
    fn argue(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self { spots, digit, .. } = *self;
        let named = Role::Focus.cue(words::or(spots));
        let text = format!(
            "The cells have {}. With no {digit} in {named}, {}. So {} is {digit}.",
            options(self.sum.span(), position),
            self.failure(position),
            words::or(spots)
        );
        story
            .frame(text)
            .mark(position.among(spots, digit), Role::Focus);
        let victims = effect.remove.cells();
        let see = words::agree(victims.len(), "sees", "see");
        let reason = format!("{} {see} {spots}.", Role::Target.cue(victims));
        story.conclude(reason, effect).paint(victims, Role::Target);
    }

    fn notation(&self, _: &Position, _: &Effect) -> Option<String> {
        Some(format!(
            "locks {} in {}",
            self.digit,
            notation::cells(self.spots)
        ))
    }
}
