//! The course, its lessons and drills, daily practice, the review of a game, and the player's progress.

pub(crate) mod assignment;
mod basics;
pub(crate) mod bundled;
mod caption;
pub(crate) mod card;
pub(crate) mod chapter;
pub(crate) mod course;
pub(crate) mod daily;
pub(crate) mod drill;
mod example;
mod lesson;
pub(crate) mod location;
pub(crate) mod mastery;
mod near_miss;
mod positions;
pub(crate) mod progress;
pub(crate) mod puzzle_source;
pub(crate) mod review;
pub(crate) mod review_positions;
mod scan;
pub(crate) mod session;
#[cfg(test)]
mod tests;
pub(crate) mod topic;
pub(crate) mod verdict;
