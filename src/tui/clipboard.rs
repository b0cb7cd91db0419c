//! Opens what is on the system's clipboard. A terminal pastes only text, so a picture has to be fetched.

use arboard::Clipboard;

use super::opening::{OpenError, Opening};
use crate::picture;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ClipboardError {
    #[error(
        "The clipboard cannot be reached from here. Save the picture as a file, and open that."
    )]
    Unreachable,
    #[error("There is no picture on the clipboard.")]
    NoPicture,
    #[error(transparent)]
    Open(#[from] OpenError),
}

/// The puzzle in the clipboard's picture, or else in its text.
pub(crate) fn open() -> Result<Opening, ClipboardError> {
    const NAME: &str = "the clipboard";
    let mut clipboard = Clipboard::new().or(Err(ClipboardError::Unreachable))?;
    if let Ok(image) = clipboard.get_image() {
        return Ok(Opening::of_scan(
            NAME,
            "Pasted",
            picture::read_pixels(image.width, &image.bytes),
        )?);
    }
    let text = clipboard.get_text().unwrap_or_default();
    Opening::read(NAME, text.as_bytes()).or(Err(ClipboardError::NoPicture))
}
