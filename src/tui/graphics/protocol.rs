//! The three ways to send a picture to a terminal.

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Rect;

use super::indexed::IndexedImage;
use super::sixel;

/// kitty takes a picture in pieces of at most this many characters.
const KITTY_PIECE: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    Kitty,
    Sixel,
    Iterm2,
}

impl Protocol {
    /// Clears the screen of text and pictures. In kitty's protocol, `q=2` says not to reply.
    pub fn erase_all(self) -> &'static str {
        match self {
            Self::Kitty => "\x1b_Ga=d,d=A,q=2\x1b\\\x1b[2J",
            Self::Sixel | Self::Iterm2 => "\x1b[2J",
        }
    }

    /// The sequences that show an image on these characters. In kitty, it covers those with a lower `number`.
    pub(super) fn show(self, image: &IndexedImage, area: Rect, number: u32) -> String {
        let Rect { width, height, .. } = area;
        let mut out = format!("\x1b[{};{}H", area.y + 1, area.x + 1);
        match self {
            Self::Sixel => sixel::write(image, &mut out),
            Self::Iterm2 => {
                let png = image.to_png();
                out += &format!(
                    "\x1b]1337;File=inline=1;size={};width={width};height={height};preserveAspectRatio=0:{}\x07",
                    png.len(),
                    BASE64_STANDARD.encode(png)
                );
            }
            Self::Kitty => {
                let data = BASE64_STANDARD.encode(image.to_png());
                let mut keys = format!("a=T,f=100,i={number},z={number},c={width},r={height},C=1,");
                for start in (0..data.len()).step_by(KITTY_PIECE) {
                    let end = data.len().min(start + KITTY_PIECE);
                    let more = u8::from(end < data.len());
                    out += &format!("\x1b_G{keys}q=2,m={more};{}\x1b\\", &data[start..end]);
                    keys.clear();
                }
            }
        }
        out
    }
}

pub(super) fn delete_kitty_picture(number: u32) -> String {
    format!("\x1b_Ga=d,d=I,i={number},q=2\x1b\\")
}
