//! Reads puzzles from photos, screenshots and PDF booklets.
//!
//! | Stage | Modules | Result |
//! |---|---|---|
//! | Decode | `file`, `pdf` | An image for each page |
//! | Find | `gray`, `seeds`, `lines`, `lattice`, `search` | A `Mesh` for each grid |
//! | See | `straight`, `ink`, `network`, `recognize` | The `Evidence`: how likely each digit, sum and wall is |
//! | Choose | `guess`, `own_digits`, `choose` | A puzzle, and its doubtful cells |
//! | Select | `page` | The grids that are puzzles, in reading order |

mod choose;
mod error;
mod evidence;
mod file;
mod gray;
mod guess;
mod ink;
mod lattice;
mod lines;
mod mesh;
mod network;
mod own_digits;
mod page;
mod pdf;
mod recognize;
mod search;
mod seeds;
pub(crate) mod straight;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use error::PictureError;
pub(crate) use file::{is_picture, read, read_pixels};

use std::sync::Arc;

use crate::drawing::Image;
use crate::grid::Cells;
use crate::puzzle::Puzzle;

/// One puzzle as it was read from a picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reading {
    pub puzzle: Puzzle,
    /// The cells that a person should compare with the picture.
    pub doubtful: Cells,
    /// The grid shows a variant's lines or signs, which are not in the puzzle.
    pub has_unread_drawings: bool,
    /// The grid, straightened. A booklet keeps it only for a reading that needs a look.
    pub picture: Option<Arc<Image>>,
    /// Its page of a booklet, counted from 1.
    pub page: Option<usize>,
}

impl Reading {
    pub fn needs_a_look(&self) -> bool {
        !self.doubtful.is_empty() || self.has_unread_drawings
    }
}

/// What a picture or a booklet holds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scan {
    /// At least one.
    pub readings: Vec<Reading>,
    /// The pages with a grid that could not be read as a puzzle, and is neither blank nor an answer.
    pub illegible_pages: Vec<usize>,
}

impl Scan {
    /// What to say of the illegible pages, if there are any.
    pub fn warning(&self) -> Option<PictureError> {
        let pages = self.illegible_pages.clone();
        (!pages.is_empty()).then_some(PictureError::IllegiblePages(pages))
    }
}
