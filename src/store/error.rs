//! Why a stored file could not be read, or was not written.

use std::path::PathBuf;

use crate::format::ReadError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LoadError {
    /// The file is still where it was.
    #[error("{}", .error.in_file(.path.display()))]
    Unreadable { path: PathBuf, error: ReadError },
    /// The file was damaged, and has been renamed to `new_name`.
    #[error("{}", tr!("store-set-aside", error = .error.in_file(.path.display()), new_name))]
    SetAside {
        path: PathBuf,
        error: ReadError,
        new_name: String,
    },
    #[error("{}", tr!("store-collection-gone"))]
    CollectionGone,
}

/// Why Ninefold itself refuses to change a file. It is carried inside an [`std::io::Error`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{}", tr!("store-holds-puzzles"))]
    HoldsPuzzles,
    #[error("{}", tr!("store-locked"))]
    Locked,
}
