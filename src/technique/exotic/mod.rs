//! Rare, large patterns that open puzzles which chains cannot.

mod exocet;
mod fireworks;
mod sk_loop;
#[cfg(test)]
mod tests;
mod tridagon;

use super::Entry;
use crate::grid::{Cells, Digits, Position};
use crate::step::Family::Exotic;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Exotic, "fireworks", "Fireworks", 84, fireworks::find),
    Entry::new(Exotic, "exocet", "Exocet", 94, exocet::find),
    Entry::new(Exotic, "sk-loop", "SK Loop", 94, sk_loop::find),
    Entry::new(Exotic, "tridagon", "Tridagon", 94, tridagon::find),
];

/// The cells where any of `digits` is a candidate.
fn spots_of(position: &Position, digits: Digits) -> Cells {
    digits.iter().map(|digit| position.spots(digit)).collect()
}
