//! Human logic: the catalog of techniques, and the search for the easiest step.
//!
//! ```text
//! search, shelves, rate   what callers ask: the next step, a planner's lists, a rating
//! repertoire, catalog     the entries of every family, and the orders in which to try them
//! single, fish, killer…   one file or folder for each family: finders, and the patterns that they offer
//! entry, consult          what a technique declares, and the loop that runs finders
//! sink, analysis          where a finder puts its steps, and what it reads the position through
//! census, layouts, huddle what finders of several families start from
//! ```

mod allowance;
mod als;
mod analysis;
mod catalog;
mod census;
mod chain;
mod coloring;
mod consult;
mod entry;
mod exotic;
mod fish;
mod forcing;
mod harvest;
mod huddle;
mod intersection;
mod killer;
mod layouts;
mod lopsided;
mod picture;
#[cfg(test)]
pub(crate) mod picture_tests;
mod rate;
mod rated;
mod repertoire;
mod search;
mod shelves;
mod single;
mod single_digit;
mod sink;
mod subset;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod uniqueness;
mod variant;
#[cfg(test)]
mod variant_tests;
mod wing;

pub(crate) use crate::solve::{Cancel, Effort};
use analysis::{Analysis, Derived};
pub(crate) use catalog::{by_id, catalog, easiest};
use census::Census;
pub(crate) use chain::Node;
use entry::{Entry, Needs, Pace};
pub(crate) use forcing::is_nested;

pub(crate) use allowance::Search;
use huddle::each_huddle;
use layouts::Doomed;
pub use rate::Grade;
use sink::{Flow, GO_ON, Sink, Want};
