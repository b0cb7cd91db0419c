//! Where a step is, as a learner would point to it in a drill: a digit, and some houses, cells or a cage.

use crate::grid::{Cells, Digit, Houses};
use crate::step::{Family, Rating, Step};

/// A harder pattern can be drawn in too many ways to be picked out exactly.
const HARDEST_PICKED: Rating = Rating(60);
const MOST_HOUSES: usize = 4;
const MOST_CELLS: usize = 6;

/// The one digit to look at in order to find a step, if there is one. A house's last digit has none: it is found from
/// the empty cell, and the digit is the answer.
pub(super) fn digit_to_follow(step: &Step) -> Option<Digit> {
    let digit = step.premises_by_kind().digit();
    digit.filter(|_| !is_last_gap(step))
}

/// Does the step fill the last empty cell of a house?
fn is_last_gap(step: &Step) -> bool {
    let house = step.premises_by_kind().houses.only();
    house.is_some_and(|house| step.position.empty_in(house).len() == 1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepLocation {
    /// The houses that need the pattern's digits.
    Houses(Houses),
    Cells(Cells),
    Cage(Cells),
    /// The houses that the rule of 45 is used on.
    Region(Houses),
}

impl StepLocation {
    /// `None` for a pattern too large or too mixed to point to.
    pub fn of(step: &Step) -> Option<Self> {
        let premises = step.premises_by_kind();
        let (houses, cells) = (premises.houses, premises.cells);
        let region = step.rule_of_45_houses();
        if step.technique.rating > HARDEST_PICKED
            || matches!(step.technique.family, Family::Coloring | Family::Variant)
        {
            return None;
        }
        if !region.is_empty() {
            return Some(Self::Region(region));
        }
        match premises.sums[..] {
            [] if cells.is_empty() => (1..=MOST_HOUSES)
                .contains(&houses.len())
                .then_some(Self::Houses(houses)),
            [] => (cells.len() <= MOST_CELLS).then_some(Self::Cells(cells)),
            [sum] if cells.is_empty() => {
                let cage = premises.first_cage(&step.position)?;
                (cage.cells == sum.cells).then_some(Self::Cage(cage.cells))
            }
            _ => None,
        }
    }
}
