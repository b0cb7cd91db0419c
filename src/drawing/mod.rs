//! The board as vector shapes. One drawing serves the screen, SVG, PDF and HTML.
//!
//! A [`Board`] says what to show, and a [`Palette`] in which colors. A [`Figure`] holds the shapes. They are drawn by
//! the roles that a hint gives to cells and candidates, so nothing here names a technique.

mod board;
pub(crate) mod clues;
mod digits;
mod figure;
pub(crate) mod font;
pub(crate) mod grid;
mod hint;
pub(crate) mod outline;
pub(crate) mod outside;
mod palette;
mod raster;
mod setter;
pub(crate) mod shapes;
#[cfg(test)]
mod tests;

pub(crate) use board::Board;
pub(crate) use figure::Figure;
pub(crate) use hint::link_stroke;
pub(crate) use palette::{Palette, RoleColors};
pub(crate) use raster::{Image, Rasterizer};
