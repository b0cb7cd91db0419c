//! Collections of puzzles, both those that the player has opened and the bundled ones, and the player's progress in
//! each.

mod attempts;
mod collection;
mod store;
#[cfg(test)]
mod tests;
mod title;

pub(crate) use attempts::{Attempts, SolveStatus};
pub(crate) use collection::Collection;
pub(crate) use store::{CollectionStore, CollectionSummary};

pub(crate) use title::shown_title;
