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
mod next_step;
mod picture;
#[cfg(test)]
pub(crate) mod picture_tests;
mod queries;
mod rate;
mod rating_scale;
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
use candidate_counts::CandidateCounts;
pub(crate) use catalog::{by_id, catalog, easiest};
pub(crate) use chain::Node;
use entry::{Entry, Needs, RatingPhase};
pub(crate) use forcing::is_nested;

pub use rate::Grade;
pub(crate) use search::Search;
use sink::{Flow, GO_ON, SearchGoal, Sink};
use subset_search::each_huddle;
use templates::TemplateEliminations;
