//! A [`Puzzle`], and a [`Position`]: the puzzle at one moment of a solve, which is all that logic may look at.

mod cage_limits;
mod mistake;
mod position;
mod progress;
mod statement;
mod unread_rule;

pub(crate) use position::Position;
pub(crate) use progress::{Findings, Progress};
pub(crate) use statement::InvalidRules;
pub use statement::Puzzle;
