//! Colors as themes write them, and as terminals with fewer colors can show them.

use ratatui::style::Color;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    /// `NO_COLOR`
    None,
    Sixteen,
    Indexed,
    True,
}

/// `#rrggbb`; by default, the terminal's own color.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Rgb(Option<[u8; 3]>);

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.parse() {
            Ok(Color::Rgb(red, green, blue)) => Ok(Self(Some([red, green, blue]))),
            _ => Err(format!("{text:?} is not a color such as \"#ffd479\"")),
        }
    }
}

impl Rgb {
    pub fn ink(self, depth: Depth) -> Color {
        match (self.0, depth) {
            (None, _) | (_, Depth::None) => Color::Reset,
            (Some(rgb), Depth::Sixteen) => by_hue(rgb),
            (Some(rgb), Depth::Indexed) => Color::Indexed(nearest(rgb)),
            (Some([red, green, blue]), Depth::True) => Color::Rgb(red, green, blue),
        }
    }

    /// Sixteen colors have no tints that text could be read on.
    pub fn paper(self, depth: Depth) -> Color {
        if depth == Depth::Sixteen {
            Color::Reset
        } else {
            self.ink(depth)
        }
    }
}

/// The color of an entry from 16 up in the 256-color palette.
pub(super) fn indexed(index: u8) -> [u8; 3] {
    match index.saturating_sub(16) {
        gray @ 216.. => [8 + 10 * (gray - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6]
            .map(|level| if level == 0 { 0 } else { 55 + 40 * level }),
    }
}

fn chroma(rgb: [u8; 3]) -> u8 {
    rgb.into_iter().max().unwrap_or(0) - rgb.into_iter().min().unwrap_or(0)
}

/// A strong tint keeps its hue even where a gray would be nearer, since hints call it by name.
fn nearest(rgb: [u8; 3]) -> u8 {
    let is_strong = chroma(rgb) > 52;
    let distance = |&index: &u8| {
        let other = indexed(index);
        let apart: i32 = rgb
            .iter()
            .zip(other)
            .map(|(&one, other)| (i32::from(one) - i32::from(other)).pow(2))
            .sum();
        (
            is_strong && (chroma(other) == 0 || (angle(other) - angle(rgb)).cos() < 0.93),
            apart,
        )
    };
    (16..=255).min_by_key(distance).unwrap_or(16)
}

/// The color's place on the color wheel, in radians.
fn angle(rgb: [u8; 3]) -> f32 {
    let [red, green, blue] = rgb.map(f32::from);
    (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue)
}

/// One bit for each of red, green and blue that is strong in the color, which is how ANSI numbers its hues.
fn hue(rgb: [u8; 3]) -> u8 {
    let low = rgb.into_iter().min().unwrap_or(0);
    rgb.iter().rev().fold(0, |bits, &part| {
        bits << 1 | u8::from(u32::from(part - low) * 100 > u32::from(chroma(rgb)) * 62)
    })
}

fn by_hue(rgb: [u8; 3]) -> Color {
    const DARK: [Color; 6] = [
        Color::Red,
        Color::Green,
        Color::Yellow,
        Color::Blue,
        Color::Magenta,
        Color::Cyan,
    ];
    const BRIGHT: [Color; 6] = [
        Color::LightRed,
        Color::LightGreen,
        Color::LightYellow,
        Color::LightBlue,
        Color::LightMagenta,
        Color::LightCyan,
    ];
    let colors = if rgb.iter().any(|&part| part > 200) {
        BRIGHT
    } else {
        DARK
    };
    usize::from(hue(rgb))
        .checked_sub(1)
        .and_then(|n| colors.get(n))
        .filter(|_| chroma(rgb) > 52)
        .copied()
        .unwrap_or(Color::Reset)
}
