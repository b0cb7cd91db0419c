//! Naked and hidden subsets: some cells of a house that have to hold exactly as many digits.

mod hidden;
mod naked;
#[cfg(test)]
mod tests;

use super::{Entry, RatingPhase};
use crate::step::Family::Subset;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Subset, "naked-pair", 30, naked::find::<2>).in_phase(RatingPhase::Light),
    Entry::new(Subset, "hidden-pair", 34, hidden::find::<2>)
        .as_low_as(hidden::DIRECT_PAIR.0)
        .in_phase(RatingPhase::Light),
    Entry::new(Subset, "naked-triple", 36, naked::find::<3>),
    Entry::new(Subset, "hidden-triple", 40, hidden::find::<3>).as_low_as(hidden::DIRECT_TRIPLE.0),
    Entry::new(Subset, "naked-quad", 50, naked::find::<4>),
    Entry::new(Subset, "hidden-quad", 54, hidden::find::<4>),
];
