//! The ways to place one digit in all its houses. No pattern in one digit can remove a candidate that is in one.

use std::cell::RefCell;

use super::analysis::{Analysis, Derived};
use super::sink::Sink;
use crate::grid::{Candidates, Cell, Cells, Digits, Houses};
use crate::puzzle::Position;

/// The candidates that are in no layout.
pub(super) struct TemplateEliminations(pub Candidates);

impl TemplateEliminations {
    /// Those that the sink wants refuted.
    pub fn targets(analysis: &Analysis, sink: &Sink) -> Candidates {
        analysis.get::<Self>().0 & sink.targets()
    }
}

/// For each digit, the spots that were last looked at, and the doomed ones among them. A step changes few digits.
#[derive(Default)]
struct Latest(RefCell<[(Cells, Cells); 9]>);

impl Derived for Latest {
    const IS_LASTING: bool = true;

    fn derive(_: &Analysis) -> Self {
        Self::default()
    }
}

impl Derived for TemplateEliminations {
    fn derive(analysis: &Analysis) -> Self {
        let position = analysis.position;
        let latest = analysis.get::<Latest>();
        let mut doomed = Candidates::NONE;
        for (digit, (spots, unused)) in Digits::ALL.iter().zip(latest.0.borrow_mut().iter_mut()) {
            if *spots != position.spots(digit) {
                *spots = position.spots(digit);
                *unused = in_no_layout(position, *spots);
            }
            doomed[digit] = *unused;
        }
        Self(doomed)
    }
}

/// Those of a digit's `spots` that none of its layouts uses.
fn in_no_layout(position: &Position, spots: Cells) -> Cells {
    let houses = position.houses_across(spots);
    // A digit with no layout at all shows a broken position, not a deduction.
    let Some(mut used) = any_layout(position, houses, spots) else {
        return Cells::NONE;
    };
    for cell in spots {
        if !used.contains(cell)
            && let Some(layout) = layout_with(position, cell, houses, spots)
        {
            used |= layout;
        }
    }
    spots - used
}

/// A way to give every one of `houses` a cell of `free`, no two of which see each other.
pub(super) fn any_layout(position: &Position, houses: Houses, free: Cells) -> Option<Cells> {
    let mut choices = houses.iter().map(|house| free & position.cells(house));
    // A house with one spot or none goes first, since it leaves nothing to guess.
    let forced = choices.clone().find(|spots| spots.rest().is_empty());
    let Some(spots) = forced.or_else(|| choices.next()) else {
        return Some(Cells::NONE);
    };
    spots
        .iter()
        .find_map(|cell| layout_with(position, cell, houses, free))
}

/// Such a way that uses `cell`.
fn layout_with(position: &Position, cell: Cell, houses: Houses, free: Cells) -> Option<Cells> {
    let houses = houses - position.houses_of(cell);
    let free = free - position.peers(cell);
    Some(any_layout(position, houses, free)? | cell)
}
