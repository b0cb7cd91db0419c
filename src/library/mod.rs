//! Collections of puzzles: those that the player has opened, the bundled ones, and how far they are with each.

mod attempts;
mod collection;
mod store;
#[cfg(test)]
mod tests;

pub(crate) use attempts::{Attempts, SolveStatus};
pub(crate) use collection::Collection;
pub(crate) use store::{CollectionStore, CollectionSummary};
