//! What can go wrong in reading a picture, and the limits on pictures.

use crate::grid::{Cells, words};

pub(super) const MOST_MEGABYTES: usize = 100;
pub(super) const MOST_MEGAPIXELS: u64 = 64;
pub(super) const MOST_PAGES: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PictureError {
    #[error("{0}")]
    Unreadable(String),
    #[error("the file is larger than {MOST_MEGABYTES} MB")]
    TooLarge,
    #[error("the picture has more than {MOST_MEGAPIXELS} megapixels; crop it to the grid")]
    TooManyPixels,
    #[error("the PDF has {0} pages, and at most {MOST_PAGES} are read")]
    TooManyPages(usize),
    #[error(
        "this is a {0} picture, which Ninefold cannot read; export it as JPEG or PNG, or take a screenshot of it"
    )]
    OtherFormat(&'static str),
    #[error("the picture is damaged or cut short")]
    DamagedPicture,
    #[error("the PDF is damaged or cut short")]
    DamagedPdf,
    #[error("the PDF needs a password; open it elsewhere and take a screenshot of the puzzle")]
    Password,
    #[error("no Sudoku grid was found; the whole grid must be in view, and in focus")]
    NoGrid,
    #[error("a grid was found, but no puzzle could be read in it")]
    NoPuzzle,
    #[error("passed over a grid on {} {}, which could not be read as a puzzle", words::agree(.0.len(), "page", "pages"), words::and(.0))]
    IllegiblePages(Vec<usize>),
    #[error(
        "the reading is doubtful in {0}; check it with `ninefold FILE`, or correct what `convert --to json` prints"
    )]
    Doubtful(Cells),
    #[error(
        "the grid has lines or signs that were not read; `ninefold FILE` lets you add their rules"
    )]
    UnreadDrawings,
    #[error("reading was stopped")]
    Stopped,
}
