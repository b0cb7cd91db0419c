//! Opens what is on the system's clipboard. A terminal pastes only text, so a picture has to be fetched.

use arboard::Clipboard;

use super::opening::{OpenError, Opening};
use crate::picture;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ClipboardError {
    #[error("{}", tr!("clipboard-unreachable"))]
    Unreachable,
    #[error("{}", tr!("clipboard-no-picture"))]
    NoPicture,
    #[error(transparent)]
    Open(#[from] OpenError),
}

/// The puzzle in the clipboard's picture, or else in its text.
pub(crate) fn open() -> Result<Opening, ClipboardError> {
    let name = &tr!("clipboard-name").to_string();
    let mut clipboard = Clipboard::new().or(Err(ClipboardError::Unreachable))?;
    if let Ok(image) = clipboard.get_image() {
        return Ok(Opening::of_scan(
            name,
            &tr!("pasted-title").in_english(),
            picture::read_pixels(image.width, &image.bytes),
        )?);
    }
    let text = clipboard.get_text().unwrap_or_default();
    Opening::read(name, text.as_bytes()).or(Err(ClipboardError::NoPicture))
}
