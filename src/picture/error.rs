//! What can go wrong in reading a picture, and the limits on pictures.

use crate::grid::Cells;
use crate::text::{self, Text};

pub(super) const MOST_MEGABYTES: usize = 100;
pub(super) const MOST_MEGAPIXELS: u64 = 64;
pub(super) const MOST_PAGES: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PictureError {
    #[error("{0}")]
    Unreadable(Text),
    #[error("{}", tr!("picture-too-large", most_megabytes = MOST_MEGABYTES))]
    TooLarge,
    #[error("{}", tr!("picture-too-many-pixels", most_megapixels = MOST_MEGAPIXELS))]
    TooManyPixels,
    #[error("{}", tr!("picture-too-many-pages", count = .0, most_pages = MOST_PAGES))]
    TooManyPages(usize),
    #[error("{}", tr!("picture-other-format", format = .0))]
    OtherFormat(&'static str),
    #[error("{}", tr!("picture-damaged"))]
    DamagedPicture,
    #[error("{}", tr!("picture-damaged-pdf"))]
    DamagedPdf,
    #[error("{}", tr!("picture-password"))]
    Password,
    #[error("{}", tr!("picture-no-grid"))]
    NoGrid,
    #[error("{}", tr!("picture-no-puzzle"))]
    NoPuzzle,
    #[error("{}", tr!("picture-illegible", pages = text::and(.0), count = .0.len()))]
    IllegiblePages(Vec<usize>),
    #[error("{}", tr!("picture-doubtful", cells = .0))]
    Doubtful(Cells),
    #[error("{}", tr!("picture-unread-drawings"))]
    UnreadDrawings,
    #[error("{}", tr!("picture-stopped"))]
    Stopped,
}
