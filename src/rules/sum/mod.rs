//! All arithmetic of cages and of the rule of 45.
//!
//! | Question | Answered by |
//! |---|---|
//! | Which different digits make a total? | [`combinations`] |
//! | What does the rule of 45 give? | A [`RegionTotals`] takes cages from a [`Region`], which leaves a [`Leftover`] |
//! | What do these cells make, by any arithmetic? | `Rules::implied_total` |
//! | Which candidates does a sum rule out? | [`Equation`], exactly where its cells all see each other |

mod combination;
mod equation;
mod fills;
mod implied;
mod innies_outies;
mod region;
mod regions;
mod repeating;
mod terms;

pub(crate) use combination::{Combination, combinations};
pub(crate) use equation::{Equation, Narrowed};
pub(crate) use fills::{Fills, Options, options_of};
pub(crate) use innies_outies::{Leftover, RegionTotals};
pub(super) use region::Regions;
pub(crate) use region::{LARGEST_LEFTOVER, Region};
pub(crate) use terms::Sum;
