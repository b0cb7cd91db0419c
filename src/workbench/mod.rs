//! A player's own ideas, checked: suppositions, chains, patterns, and slips in typing a puzzle.
//!
//! Apart from the search for slips, which is about puzzles that have none, nothing here can reach a solution.

mod chain;
mod clues;
mod diagnosis;
mod examine;
pub(crate) mod sums;
#[cfg(test)]
mod tests;
mod typos;
mod what_if;

pub(crate) use chain::{Claim, OwnChain, looks_like_eureka, read_eureka};
pub(crate) use diagnosis::{Flaw, open_cells};
pub(crate) use examine::{Opinion, examine, spoilage};
pub(crate) use typos::{Mend, Slip, Slips, looks_part_solved};
pub(crate) use what_if::{Outcome, Trial};
