//! Wings: a few cells of which at least one must hold a certain digit.

mod pincers;
mod pivot;
#[cfg(test)]
mod tests;
mod w_wing;
mod wxyz;

pub(super) use pincers::conclude_pincers;

use super::Entry;
use crate::step::Family::Wing;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Wing, "xy-wing", 42, pivot::find::<2>),
    Entry::new(Wing, "xyz-wing", 44, pivot::find::<3>),
    Entry::new(Wing, "w-wing", 44, w_wing::find),
    Entry::new(Wing, "wxyz-wing", 55, wxyz::find),
];
