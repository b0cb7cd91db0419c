//! The [required digits](crate::technique::local::required) of a clue.

use super::clue_step::ClueView;
use super::phrases::{reading, spell_ways};
use crate::grid::words;
use crate::rules::ClueKind;
use crate::step::Rating;
use crate::technique::local::deduction::{Deduction, LocalConstraint};
use crate::technique::local::required::{Reason, Required, required_digits};

/// No more ways than this are listed.
const MOST_LISTED: usize = 6;
const FROM_A_LIST: Rating = Rating(18);
const FROM_MANY_WAYS: Rating = Rating(27);

pub(super) fn deduce(view: ClueView) -> Vec<Deduction> {
    let position = view.position;
    let found = required_digits(position, &view).filter_map(|(effect, cells)| {
        let is_anywhere = cells
            == position
                .among(view.empty_cells(), effect.settled().digits())
                .cells();
        let (reason, rating) = match (listed(view, is_anywhere), view.clue.as_sum()) {
            (Some(ways), _) => (Reason::Listed(ways), FROM_A_LIST),
            (None, Some(sum)) => (
                Reason::Sum(sum.open_part(position.values()).upright()),
                FROM_MANY_WAYS,
            ),
            (None, None) => (Reason::Search, FROM_MANY_WAYS),
        };
        Deduction::new(effect, rating, cells.len(), Required { cells, reason })
    });
    found.collect()
}

/// The ways to fill a clue in words, if they are few. Their order matters only if the digit's place does.
fn listed(view: ClueView, is_anywhere: bool) -> Option<String> {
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
        return (ways.len() <= MOST_LISTED)
            .then(|| format!("In some order, it is {}", words::or(ways)));
    }
    let ways = spell_ways(view.clue, &view.few_ways(MOST_LISTED)?);
    Some(format!("Read {}, it is {ways}", reading(view.clue)))
}
