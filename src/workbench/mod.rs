//! A player's own ideas, checked: suppositions, chains, patterns, the meaning of drawings, and typos in a puzzle.
//!
//! Apart from the last two, which are about puzzles that have no known solution, nothing here can reach a solution.

mod chain;
mod clues;
mod diagnosis;
mod examine;
mod meaning;
pub(crate) mod sums;
#[cfg(test)]
mod tests;
mod typos;
mod what_if;

pub(crate) use chain::{Claim, PlayerChain, looks_like_eureka, read_eureka};
pub(crate) use diagnosis::{Diagnosis, open_cells};
pub(crate) use examine::{Finding, examine};
pub(crate) use meaning::Meaning;
pub(crate) use typos::{Correction, Typo, Typos, looks_part_solved};
pub(crate) use what_if::{Outcome, Supposition};
