//! The components that screens are built from. Each holds some state, and handles the keys and clicks for it.

mod choice;
mod field;
mod pane;
mod scroll;

pub(crate) use choice::Choice;
pub(crate) use field::{Field, FilterField};
pub(crate) use pane::{DigitQuestion, Pane, moved_cursor, next_among, previous_among};
pub(crate) use scroll::{PAGING, SCROLLING, Scroll};
