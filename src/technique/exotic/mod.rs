//! Rare, large patterns that solve puzzles which chains cannot.

mod exocet;
mod fireworks;
mod sk_loop;
#[cfg(test)]
mod tests;
mod tridagon;

use super::{Entry, Needs};

use crate::step::Family::Exotic;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Exotic, "fireworks", "Fireworks", 84, fireworks::find),
    Entry::new(Exotic, "exocet", "Exocet", 94, exocet::find).needing(Needs::Bands),
    Entry::new(Exotic, "sk-loop", "SK Loop", 94, sk_loop::find).needing(Needs::Bands),
    Entry::new(Exotic, "tridagon", "Tridagon", 94, tridagon::find).needing(Needs::Bands),
];
