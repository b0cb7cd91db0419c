//! The [required digits](crate::technique::local::required) of a clue.

use std::cell::LazyCell;

use super::clue_step::ClueView;
use super::phrases::{head, spell_ways};
use crate::grid::{Candidates, Cells};
use crate::rules::ClueKind;
use crate::step::{Effect, Rating};
use crate::technique::local::deduction::{Deduction, LocalConstraint};
use crate::technique::local::required::{Reason, Required, required_digits};
use crate::text::{self, Text};

/// No more ways than this are listed.
const MOST_LISTED: usize = 6;
const FROM_A_LIST: Rating = Rating(18);
const FROM_MANY_WAYS: Rating = Rating(27);

pub(super) fn deduce(view: ClueView) -> Vec<Deduction> {
    let position = view.position;
    let mut found = Vec::new();
    // All the digits that one list shows to be somewhere on the clue are one thought.
    let (mut gone, mut needed_in) = (Candidates::NONE, Cells::NONE);
    let anywhere = LazyCell::new(|| listed(view, true));
    for (effect, cells) in required_digits(position, &view) {
        let spots = position.among(view.empty_cells(), effect.settled().digits());
        let is_anywhere = cells == spots.cells();
        if is_anywhere && effect.place.is_none() && anywhere.is_some() {
            gone |= effect.remove;
            needed_in |= cells;
            continue;
        }
        let (reason, rating) = match (listed(view, is_anywhere), view.clue.as_sum()) {
            (Some(ways), _) => (Reason::Listed(ways), FROM_A_LIST),
            (None, Some(sum)) => (
                Reason::Sum(sum.open_part(position.values()).upright()),
                FROM_MANY_WAYS,
            ),
            (None, None) => (Reason::Search, FROM_MANY_WAYS),
        };
        found.extend(Deduction::new(
            effect,
            rating,
            cells.len(),
            Required { cells, reason },
        ));
    }
    if !gone.is_empty()
        && let Some(ways) = (*anywhere).clone()
    {
        let argument = Required {
            cells: needed_in,
            reason: Reason::Listed(ways),
        };
        found.extend(Deduction::new(
            Effect::remove(gone),
            FROM_A_LIST,
            needed_in.len(),
            argument,
        ));
    }
    found
}

/// The ways to fill a clue in words, if they are few. Their order matters only if the digit's place does.
fn listed(view: ClueView, is_anywhere: bool) -> Option<Text> {
    if is_anywhere
        && matches!(
            view.clue.kind,
            ClueKind::Renban | ClueKind::Arrow | ClueKind::LittleKiller
        )
    {
        let ways = view
            .position
            .rules()
            .ways_of(view.propagator, &view.position.all_options())?;
        return (ways.len() <= MOST_LISTED).then(|| tr!("ways-unordered", ways = text::or(ways)));
    }
    let ways = spell_ways(view.clue, &view.few_ways(MOST_LISTED)?);
    Some(tr!("ways-ordered", start = head(view.clue), ways))
}
