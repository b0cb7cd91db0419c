//! The course, its lessons and drills, daily practice, the review of a game, and the player's progress.
//!
//! A lesson, a drill and a flash card are all an [`exercise::Exercise`]: a few pages, most of which ask a question.

pub(crate) mod bundled;
mod card;
pub(crate) mod chapter;
pub(crate) mod correction;
pub(crate) mod course;
pub(crate) mod daily;
pub(crate) mod drill;
mod example;
pub(crate) mod exercise;
mod lesson;
mod location;
pub(crate) mod mastery;
pub(crate) mod page;
mod positions;
pub(crate) mod progress;
pub(crate) mod puzzle_source;
mod questions;
pub(crate) mod review;
pub(crate) mod review_positions;
pub(crate) mod session;
#[cfg(test)]
mod tests;
pub(crate) mod topic;
mod written_page;
