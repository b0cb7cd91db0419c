//! Learning: the course and the reference, lessons and proofs to read, practice, the review of a game, and statistics.

pub(super) mod ending;
mod exercise_pane;
pub(super) mod lists;
pub(super) mod map;
pub(super) mod practice;
pub(super) mod reading;
pub(super) mod reference;
pub(super) mod review;
mod review_panel;
pub(super) mod statistics;
pub(super) mod why_not;
