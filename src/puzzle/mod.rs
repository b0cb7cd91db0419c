//! A [`Puzzle`] is what a file states. A [`Position`] is a puzzle at one moment of a solve, and is all that the solving
//! techniques may look at.

mod cage_limits;

mod definition;
mod position;
mod progress;
mod unread_rule;

pub use definition::Puzzle;
pub(crate) use position::Position;
pub(crate) use progress::{Findings, Progress};
