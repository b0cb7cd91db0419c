//! What a terminal says about pictures, and whether to trust it.

use ratatui::layout::{Position, Rect, Size};
use serde::{Deserialize, Serialize};

use super::protocol::Protocol;
use crate::tui::reply::Reply;

/// Parts of the names of terminals that claim a protocol, but leave old pictures on the screen.
const UNRELIABLE: [&str; 6] = ["konsole", "contour", "warp", "tmux", "screen", "zellij"];
/// These have iTerm2's protocol, which cannot be asked for, and it is the one that works best in them.
const WITH_ITERM2: [&str; 3] = ["iterm", "wezterm", "rio"];
/// The pixels of a character, if the board of pixels is forced on a terminal that does not say.
const USUAL_CHARACTER: Size = Size::new(10, 20);
/// A character is never outside these sizes, so a terminal that says so is wrong.
const CHARACTER_SIDES: std::ops::RangeInclusive<u16> = 4..=200;
/// A picture is no wider or taller than this, which bounds its memory and the time to draw it.
const LARGEST_SIDE: u16 = 1600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum BoardKind {
    /// Pixels where the terminal confirms that it can show them.
    #[default]
    Auto,
    Pixels,
    Characters,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Support {
    /// In lower case. It comes from the environment, until the terminal gives its own.
    name: String,
    /// The terminal has answered the question about sixel, which comes after all the others about pictures.
    has_answered: bool,
    has_kitty: bool,
    has_sixel: bool,
    has_too_few_sixel_colors: bool,
    largest_sixel: Option<u16>,
    has_pixel_mouse: bool,
    character: Option<Size>,
}

/// How pictures are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Graphics {
    pub protocol: Protocol,
    /// The pixels of one character.
    pub character: Size,
    pub largest_side: u16,
    /// The mouse reports pixels, and not characters.
    pub has_pixel_mouse: bool,
}

impl Support {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_lowercase(),
            ..Self::default()
        }
    }

    pub fn learn(&mut self, reply: &Reply) {
        match *reply {
            Reply::Name(ref name) => self.name = name.to_lowercase(),
            Reply::Kitty => self.has_kitty = true,
            Reply::Attributes { has_sixel } => {
                (self.has_answered, self.has_sixel) = (true, has_sixel)
            }
            Reply::SixelColors(count) => self.has_too_few_sixel_colors = count < 256,
            Reply::LargestSixel(size) => self.largest_sixel = Some(size.width.min(size.height)),
            Reply::PixelMouse => self.has_pixel_mouse = true,
            Reply::CharacterSize(size) => {
                if CHARACTER_SIDES.contains(&size.width) && CHARACTER_SIDES.contains(&size.height) {
                    self.character = Some(size);
                }
            }
            Reply::Background(_) | Reply::Ready => {}
        }
    }

    /// `None` for the board of characters.
    pub fn graphics(&self, kind: BoardKind) -> Option<Graphics> {
        let is_among = |names: &[&str]| names.iter().any(|name| self.name.contains(name));
        let claimed = if is_among(&WITH_ITERM2) {
            Some(Protocol::Iterm2)
        } else if self.has_kitty {
            Some(Protocol::Kitty)
        } else {
            (self.has_sixel && !self.has_too_few_sixel_colors).then_some(Protocol::Sixel)
        };
        let (protocol, character) = match kind {
            // Until the terminal has answered, the protocol is not known, and the wrong one could be printed as text.
            _ if !self.has_answered => return None,
            BoardKind::Auto if !is_among(&UNRELIABLE) => (claimed?, self.character?),
            BoardKind::Pixels => (
                claimed.unwrap_or(Protocol::Sixel),
                self.character.unwrap_or(USUAL_CHARACTER),
            ),
            BoardKind::Auto | BoardKind::Characters => return None,
        };
        let limit = self
            .largest_sixel
            .filter(|&side| side > 0 && protocol == Protocol::Sixel);
        Some(Graphics {
            protocol,
            character,
            largest_side: limit.unwrap_or(u16::MAX).min(LARGEST_SIDE),
            // On a dense screen, iTerm2 and its kin need not count the mouse in the same pixels as the window.
            has_pixel_mouse: self.has_pixel_mouse
                && self.character.is_some()
                && protocol != Protocol::Iterm2,
        })
    }
}

impl Graphics {
    /// The character and the pixel that the mouse is on. If it reports characters, the pixel is the middle of one.
    pub fn locate_mouse(self, reported: Position) -> (Position, Position) {
        let Size { width, height } = self.character;
        if self.has_pixel_mouse {
            return (
                Position::new(reported.x / width, reported.y / height),
                reported,
            );
        }
        let middle = |n: u16, each: u16| n.saturating_mul(each).saturating_add(each / 2);
        (
            reported,
            Position::new(middle(reported.x, width), middle(reported.y, height)),
        )
    }

    /// The pixels that some characters take.
    pub fn pixels_of(self, area: Rect) -> Rect {
        let Size { width, height } = self.character;
        let across = |columns: u16| columns.saturating_mul(width);
        let down = |rows: u16| rows.saturating_mul(height);
        Rect::new(
            across(area.x),
            down(area.y),
            across(area.width),
            down(area.height),
        )
    }
}
