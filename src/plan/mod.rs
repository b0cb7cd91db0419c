//! Which steps to show, and in what order. Finders say what is true; this module chooses what is worth reading.
//!
//! A [`Planner`] makes a [`Plan`] in three stages. It looks ahead at the steps within reach (`lookahead`), picks the
//! route to a digit that gives the most progress for the least reading (`choice`), and replays that route from the
//! player's position without the steps that it does not need (`replay`). Each step is then worded as a
//! [`PresentedStep`], to suit the marks that the player has ([`PlayerMarks`]).

mod backoff;
mod choice;
mod cost;
mod dependency_graph;
mod difficulty_cap;
mod listing;
mod location;
mod lookahead;
mod notes;
mod planner;
mod player_marks;
mod presented_step;
mod recall;
mod replay;
mod scan;
mod sequence;
#[cfg(test)]
mod tests;
mod walkthrough;
mod why_not;

pub(crate) use listing::{Filter, Listed};
pub(crate) use notes::Notes;
pub(crate) use planner::{HintOrder, Planner};
pub(crate) use player_marks::PlayerMarks;
pub(crate) use presented_step::PresentedStep;
pub(crate) use sequence::Plan;
pub(crate) use walkthrough::{Passage, Walkthrough};
