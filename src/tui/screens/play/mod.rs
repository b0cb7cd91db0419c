//! The game, and the hints and tools that open over it.

pub(super) mod cage_tool;
pub(super) mod commands;
pub(super) mod dialogs;
pub(super) mod game;
mod game_footer;
mod game_panel;
pub(super) mod hint;
pub(super) mod meanings;
mod mistake;
mod modes;
mod number_pad;
mod plan_viewer;
pub(super) mod rules_page;
pub(super) mod solution;
pub(super) mod steps;
