//! Templates. A *template* is a way to place one digit in all the houses that still need it. No single-digit pattern
//! can remove a candidate that is in a template, so finders use this to skip most candidates.

use std::cell::RefCell;

use super::analysis::{Analysis, Derived};
use super::sink::Sink;
use crate::grid::{Candidates, Cell, Cells, Digits, Houses};
use crate::puzzle::Position;

/// The candidates that are in no template.
pub(super) struct TemplateEliminations(pub Candidates);

impl TemplateEliminations {
    /// Those that the sink wants refuted.
    pub fn targets(analysis: &Analysis, sink: &Sink) -> Candidates {
        analysis.get::<Self>().0 & sink.targets()
    }
}

/// For each digit, the spots that were last examined, and those among them that are in no template. A step changes few
/// digits, so most results can be reused.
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
        let mut eliminated = Candidates::NONE;
        for (digit, (spots, unused)) in Digits::ALL.iter().zip(latest.0.borrow_mut().iter_mut()) {
            if *spots != position.spots(digit) {
                *spots = position.spots(digit);
                *unused = in_no_template(position, *spots);
            }
            eliminated[digit] = *unused;
        }
        Self(eliminated)
    }
}

/// Those of a digit's `spots` that are in none of its templates.
fn in_no_template(position: &Position, spots: Cells) -> Cells {
    let houses = position.houses_across(spots);
    // A digit with no template at all means that the position is broken, so nothing is concluded.
    let Some(mut used) = any_template(position, houses, spots) else {
        return Cells::NONE;
    };
    for cell in spots {
        if !used.contains(cell)
            && let Some(template) = template_with(position, cell, houses, spots)
        {
            used |= template;
        }
    }
    spots - used
}

/// A way to give every one of `houses` a cell of `free`, no two of which see each other.
pub(super) fn any_template(position: &Position, houses: Houses, free: Cells) -> Option<Cells> {
    let mut choices = houses.iter().map(|house| free & position.cells(house));
    // A house with one spot or none goes first, since it leaves nothing to guess.
    let forced = choices.clone().find(|spots| spots.rest().is_empty());
    let Some(spots) = forced.or_else(|| choices.next()) else {
        return Some(Cells::NONE);
    };
    spots
        .iter()
        .find_map(|cell| template_with(position, cell, houses, free))
}

/// Such a way that uses `cell`.
fn template_with(position: &Position, cell: Cell, houses: Houses, free: Cells) -> Option<Cells> {
    let houses = houses - position.houses_of(cell);
    let free = free - position.peers(cell);
    Some(any_template(position, houses, free)? | cell)
}
