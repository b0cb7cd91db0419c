//! The board of pixels, for a terminal that can show pictures.
//!
//! The terminal's replies add up to its [`Support`], from which the settings choose the [`Graphics`] to use, if any.
//! The canvas then leaves room for a [`Picture`] among the text, and the [`Display`] sends what has changed in it.

mod display;
mod indexed;
mod photo;
mod picture;
mod protocol;
mod sixel;
mod support;
#[cfg(test)]
mod tests;

pub(crate) use display::Display;
pub(crate) use photo::Photo;
pub(crate) use picture::Picture;
pub(crate) use protocol::Protocol;
pub(crate) use support::{BoardKind, Graphics, Support};
