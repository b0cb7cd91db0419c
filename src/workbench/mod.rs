//! A player's own ideas, checked: suppositions, chains, patterns, and slips in typing a puzzle.
//!
//! Apart from the search for slips, which is about puzzles that have none, nothing here can reach a solution.

mod chain;
mod clues;
mod examine;
mod flaw;
mod slips;
pub(crate) mod sums;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use chain::{Claim, OwnChain, looks_like_eureka, read_eureka};
pub(crate) use examine::{Opinion, examine, spoilage};
pub(crate) use flaw::{Flaw, open_cells};
pub(crate) use slips::{Mend, Slip, Slips, looks_part_solved};
pub(crate) use trial::{Outcome, Trial};
