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
    Entry::new(Exotic, "fireworks", 84, fireworks::find),
    Entry::new(Exotic, "exocet", 94, exocet::find).needing(Needs::Bands),
    Entry::new(Exotic, "sk-loop", 94, sk_loop::find).needing(Needs::Bands),
    Entry::new(Exotic, "tridagon", 94, tridagon::find).needing(Needs::Bands),
];
