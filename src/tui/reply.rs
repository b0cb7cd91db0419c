//! The questions that the assistant asks the terminal, and its replies. Nothing waits for a reply: it comes in among the
//! keys, if it comes at all.

use ratatui::layout::Size;

use super::theme::Background;

/// Is kitty's protocol there? It offers a picture of one pixel, which is not to be shown.
pub(super) const ASK_KITTY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
pub(super) const ASK_CHARACTER_SIZE: &str = "\x1b[16t";
/// The background color, the terminal's name, sixel's colors and largest size, the pixel mouse, and last the attributes.
pub(super) const ASK_THE_REST: &str =
    "\x1b]11;?\x1b\\\x1b[>q\x1b[?1;1;0S\x1b[?2;4;0S\x1b[?1016$p\x1b[c";
/// A terminal answers this when it has dealt with all that was sent before.
pub(super) const ASK_READY: &str = "\x1b[5n";

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix terminals are asked"))]
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Background(Background),
    Name(String),
    Kitty,
    Attributes {
        has_sixel: bool,
    },
    SixelColors(u16),
    LargestSixel(Size),
    PixelMouse,
    /// In pixels.
    CharacterSize(Size),
    Ready,
}

#[cfg(unix)]
impl Reply {
    /// How the replies start that are texts. They end with `Esc \`, or with a bell.
    pub const TEXT_STARTS: [&str; 3] = ["\x1b]11;", "\x1bP>|", "\x1b_G"];

    /// Reads a whole escape sequence. `None` if it says no, or nothing of use.
    pub fn parse(sequence: &str) -> Option<Self> {
        let [color, name, kitty] = Self::TEXT_STARTS.map(|start| {
            let text = sequence.strip_prefix(start)?;
            Some(text.trim_end_matches(['\x1b', '\\', '\x07']))
        });
        if let Some(color) = color {
            return background(color).map(Self::Background);
        } else if let Some(name) = name {
            return Some(Self::Name(name.to_owned()));
        } else if let Some(verdict) = kitty {
            return verdict.ends_with(";OK").then_some(Self::Kitty);
        }

        let numbers = sequence.split(|symbol: char| !symbol.is_ascii_digit());
        let numbers = numbers.filter(|digits| !digits.is_empty());
        let numbers: Vec<u16> = numbers
            .map(|digits| digits.parse().unwrap_or(u16::MAX))
            .collect();
        Some(match (sequence.chars().last()?, &numbers[..]) {
            ('c', [_, features @ ..]) => Self::Attributes {
                has_sixel: features.contains(&4),
            },
            ('S', &[1, 0, count]) => Self::SixelColors(count),
            ('S', &[2, 0, width, height]) => Self::LargestSixel(Size::new(width, height)),
            ('y', [1016, 1 | 2]) => Self::PixelMouse,
            ('t', &[6, height, width]) => Self::CharacterSize(Size::new(width, height)),
            ('n', _) => Self::Ready,
            _ => return None,
        })
    }
}

#[cfg(unix)]
/// Reads `rgb:ffff/ffff/dddd`.
fn background(reply: &str) -> Option<Background> {
    /// How bright red, green and blue look, in tenths.
    const WEIGHTS: [u32; 3] = [3, 6, 1];
    const MIDDLE_GRAY: u32 = 10 * 0x80;

    let (_, color) = reply.split_once(':')?;
    let mut brightness = 0;
    for (part, weight) in color.split('/').zip(WEIGHTS) {
        brightness += weight * u32::from_str_radix(part.get(..2)?, 16).ok()?;
    }
    Some(if brightness > MIDDLE_GRAY {
        Background::Light
    } else {
        Background::Dark
    })
}
