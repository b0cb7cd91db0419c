//! Puzzles on paper, and walkthroughs as web pages.
//!
//! Grids and pages are drawn once, as a [`drawing::Drawing`] of shapes, which `svg` and `pdf` then write out.

mod board;
mod clues;
mod digits;
mod drawing;
mod font;
mod frame_groups;
mod html;
mod legend;
mod options;
mod outline;
mod outside;
mod palette;
mod pdf;
mod picture;
mod prepared_puzzle;
mod printout;
mod sheet;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use html::Article;
pub(crate) use options::{Layout, OutputFormat, Paper, PrintOptions};
pub(crate) use prepared_puzzle::PreparedPuzzle;
pub(crate) use printout::Printout;
