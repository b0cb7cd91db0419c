//! Human logic: the catalog of techniques, and the search for the easiest step.
//!
//! | Term | Meaning |
//! |---|---|
//! | Finder | A function that looks for the instances of one technique in a position |
//! | Sink | What a finder offers its steps to. It decides which to keep and when to stop |
//! | Floor, ceiling | The lowest rating that a finder's steps can have, and the highest that a search will use |
//! | Routine step | One that only fills in a cell whose digit is already decided, such as a single |
//! | Spot | A cell that has a given digit as a candidate |
//! | Rivals | The candidates that are false if a given one is true |
//! | Victim | A candidate that a step removes, or its cell |
//!
//! ```text
//! search, queries, rate                        what callers ask for: the next step, lists of steps, a rating
//! catalog, finder_order                        every family's entries, and the orders in which to try them
//! single, fish, killer, …                      one file or folder for each family: its finders and patterns
//! local                                        what follows from one cage or clue, for killer, variant and forcing
//! entry, run_finders                           what a technique declares, and the loop that runs finders
//! sink, analysis                               where a finder puts its steps, and where it caches its data
//! candidate_counts, templates, subset_search   searches that several families share
//! phrases, picture                             parts of explanations that several families share
//! ```

mod als;
mod analysis;
mod calibration;
mod candidate_counts;
mod catalog;
mod chain;
mod coloring;
mod effect_batch;
mod entry;
mod exotic;
mod finder_order;
mod fish;
mod forcing;
mod intersection;
mod killer;
mod local;
mod phrases;
mod picture;
#[cfg(test)]
pub(crate) mod picture_tests;
mod queries;
mod rate;
mod run_finders;
mod search;
mod single;
mod single_digit;
mod sink;
mod subset;
mod subset_search;
mod templates;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod uniqueness;
mod variant;
#[cfg(test)]
mod variant_tests;
mod wing;

use crate::solve::cost;
pub(crate) use crate::solve::{Cancel, Effort};
use analysis::{Analysis, Derived};
pub use calibration::time_and_effort;
use candidate_counts::{CandidateCounts, bivalue_cells};
pub(crate) use catalog::{by_id, catalog, easiest};
pub(crate) use chain::Node;
use entry::{Entry, Needs, RatingPhase};
pub(crate) use forcing::is_nested;
pub(crate) use local::contradiction::Contradiction;
pub(crate) use local::rule_of_45::RuleOf45;
pub(crate) use single::{rule_out_cells, rule_out_digits};

pub use rate::Grade;
pub(crate) use search::Search;
use sink::{Flow, GO_ON, SearchGoal, Sink};
use subset_search::each_fitting_subset;
use templates::TemplateEliminations;
