//! The workbench: the screens on which a player tries their own ideas.

pub(super) mod chain;
mod common;
pub(super) mod examine;
pub(super) mod region;
pub(super) mod typos;
pub(super) mod what_if;
