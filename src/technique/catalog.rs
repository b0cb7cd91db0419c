//! The list of every technique.

use super::entry::{Entry, Scale};
use super::{
    als, chain, coloring, exotic, fish, forcing, intersection, killer, single, single_digit,
    subset, uniqueness, variant, wing,
};
use crate::step::{Rating, Technique};

/// Every entry, in teaching order.
pub(super) fn entries() -> impl Iterator<Item = &'static Entry> {
    let families = [
        single::ENTRIES,
        intersection::ENTRIES,
        subset::ENTRIES,
        fish::ENTRIES,
        wing::ENTRIES,
        killer::ENTRIES,
        single_digit::ENTRIES,
        uniqueness::ENTRIES,
        coloring::ENTRIES,
        chain::ENTRIES,
        als::ENTRIES,
        exotic::ENTRIES,
        forcing::ENTRIES,
        variant::ENTRIES,
    ];
    families.into_iter().flatten()
}

/// Every technique, in teaching order.
pub(crate) fn catalog() -> impl Iterator<Item = &'static Technique> {
    entries().map(|entry| &entry.technique)
}

/// The lowest rating that a step of the technique can have, in any kind of puzzle.
pub(crate) fn easiest(technique: &Technique) -> Rating {
    let Some(entry) = entries().find(|entry| entry.technique == *technique) else {
        return technique.rating;
    };
    let floor = |scale| entry.finder(scale).rated.floor;
    floor(Scale::Classic).min(floor(Scale::Killer))
}

pub(crate) fn by_id(id: &str) -> Option<&'static Technique> {
    catalog().find(|technique| technique.id == id)
}
