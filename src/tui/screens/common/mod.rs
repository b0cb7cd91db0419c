//! What every group of screens uses, and the screens that open over any other.

pub(super) mod cage_panel;
pub(super) mod dialog;
pub(super) mod frame_sidebar;
pub(super) mod frame_viewer;
pub(super) mod help;
pub(super) mod palette;
pub(super) mod picker;
pub(super) mod rule_panel;
