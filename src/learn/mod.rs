//! Lessons, drills, review and progress.

pub(crate) mod bank;
