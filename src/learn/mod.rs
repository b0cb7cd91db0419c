//! Lessons, drills, the review of a game, and the player's progress.

pub(crate) mod bank;
pub(crate) mod drill;
pub(crate) mod lesson;
pub(crate) mod progress;
pub(crate) mod review;
pub(crate) mod supply;
#[cfg(test)]
mod tests;
