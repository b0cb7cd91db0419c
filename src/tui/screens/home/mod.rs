//! Getting to a game: the menu, its lists, files and settings.

pub(super) mod files;
pub(super) mod lists;
pub(super) mod menu;
pub(super) mod printing;
pub(super) mod settings;
pub(super) mod waiting;
pub(super) mod welcome;
