//! The library: the player's games, and collections to browse.

pub(super) mod browser;
mod listing;
pub(super) mod lists;
mod ratings;
