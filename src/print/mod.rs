//! Puzzles on paper, and walkthroughs as web pages.
//!
//! A page is a `Drawing` of shapes, with the same grids as the screen, which `svg` and `pdf` then write out.

mod frame_groups;
mod html;
mod legend;
mod options;
mod pdf;
mod pdf_font;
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
