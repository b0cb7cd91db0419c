//! Why a stored file could not be read, or was not written.

use std::path::PathBuf;

use crate::format::ReadError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LoadError {
    /// The file is still where it was.
    #[error("{}", .error.in_file(.path.display()))]
    Unreadable { path: PathBuf, error: ReadError },
    /// The file was damaged, and has been renamed to `new_name`.
    #[error("{}. The damaged file is kept as {new_name}", .error.in_file(.path.display()))]
    SetAside {
        path: PathBuf,
        error: ReadError,
        new_name: String,
    },
    #[error("That collection is no longer in the library")]
    CollectionGone,
}

/// Why Ninefold itself refuses to change a file. It is carried inside an [`std::io::Error`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("it holds puzzles, which would be lost; choose another name")]
    HoldsPuzzles,
    #[error("it is open in another window")]
    Locked,
}
