//! Human logic: the catalog of techniques, and the search for the easiest step.

mod als;
mod analysis;
mod catalog;
mod census;
mod chain;
mod coloring;
mod effort;
mod exotic;
mod fish;
mod forcing;
mod group;
mod intersection;
mod killer;
mod rate;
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
mod wing;

use analysis::{Analysis, Derived};
use catalog::Entry;
pub(crate) use catalog::{by_id, catalog, easiest};
use census::Census;
pub(crate) use effort::{Cancel, Effort};
pub(crate) use forcing::is_nested;
use group::Group;
pub use rate::Grade;
pub(crate) use search::Search;
use sink::{Flow, GO_ON, Sink, Want};
