//! Colors as themes write them, and as terminals with fewer colors can show them.

use ratatui::style::Color;
use serde::Deserialize;

use crate::drawing::shapes;
use crate::text;

/// A color with more chroma than this has a hue that a player would name.
const STRONG_CHROMA: u8 = 52;
/// The cosine of the widest angle between two hues that still pass for one.
const SAME_HUE: f32 = 0.93;
/// The red, green or blue of a color counts toward its hue from this percentage of the chroma up.
const STRONG_PART: u32 = 62;
/// A color whose red, green or blue is above this becomes one of ANSI's bright colors.
const BRIGHT_PART: u8 = 200;

/// How many colors a terminal has.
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
            _ => Err(tr!(
                "field-wrong",
                value = text::quoted(&text),
                example = tr!("field-color")
            )
            .into()),
        }
    }
}

impl Rgb {
    pub const WHITE: Self = Self(Some([0xFF; 3]));

    /// For a drawing. Only a theme that is never drawn in pixels uses the terminal's own color.
    pub fn drawn(self) -> shapes::Color {
        shapes::Color::from_rgb(self.0.unwrap_or_default())
    }

    /// As a foreground.
    pub fn ink(self, depth: Depth) -> Color {
        match (self.0, depth) {
            (None, _) | (_, Depth::None) => Color::Reset,
            (Some(rgb), Depth::Sixteen) => by_hue(rgb),
            (Some(rgb), Depth::Indexed) => Color::Indexed(nearest(rgb, rgb)),
            (Some([red, green, blue]), Depth::True) => Color::Rgb(red, green, blue),
        }
    }

    /// `None` for the terminal's own color.
    pub fn is_dark(self) -> Option<bool> {
        self.0.map(|rgb| rgb.iter().all(|&part| part < u8::MAX / 2))
    }

    /// The background `paper` with `percent` of this color mixed in.
    pub fn over(self, paper: Color, percent: u16) -> Self {
        let under = match paper {
            Color::Rgb(red, green, blue) => Some([red, green, blue]),
            Color::Indexed(index) => Some(indexed(index)),
            _ => None,
        };
        let mix = |ink: u8, paper: u8| {
            ((u16::from(ink) * percent + u16::from(paper) * (100 - percent)) / 100) as u8
        };
        let both = self.0.zip(under);
        Self(both.map(|(ink, under)| std::array::from_fn(|n| mix(ink[n], under[n]))))
    }

    /// As a background, but with the hue of `model` even where the palette has a nearer gray.
    pub fn paper_like(self, model: Self, depth: Depth) -> Color {
        match (self.0, model.0, depth) {
            (Some(rgb), Some(model), Depth::Indexed) => Color::Indexed(nearest(rgb, model)),
            _ => self.paper(depth),
        }
    }

    /// As a background. Sixteen colors have none that text could be read on, so there it is the terminal's own.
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

/// How far the color is from gray.
fn chroma(rgb: [u8; 3]) -> u8 {
    rgb.into_iter().max().unwrap_or(0) - rgb.into_iter().min().unwrap_or(0)
}

/// The nearest entry of the 256-color palette. If `model` has a clear hue, the entry keeps that hue even where a gray
/// would be nearer, since hints call colors by name.
fn nearest(rgb: [u8; 3], model: [u8; 3]) -> u8 {
    let is_strong = chroma(model) > STRONG_CHROMA;
    let distance = |&index: &u8| {
        let other = indexed(index);
        let apart: i32 = rgb
            .iter()
            .zip(other)
            .map(|(&one, other)| (i32::from(one) - i32::from(other)).pow(2))
            .sum();
        let is_other_hue = chroma(other) == 0 || (angle(other) - angle(model)).cos() < SAME_HUE;
        (is_strong && is_other_hue, apart)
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
    let is_strong = |part: u8| u32::from(part - low) * 100 > u32::from(chroma(rgb)) * STRONG_PART;
    let [red, green, blue] = rgb.map(|part| u8::from(is_strong(part)));
    blue << 2 | green << 1 | red
}

/// The one of ANSI's sixteen colors with the same hue, or the terminal's own color for a gray.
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

    let is_bright = rgb.iter().any(|&part| part > BRIGHT_PART);
    let colors = if is_bright { BRIGHT } else { DARK };
    match hue(rgb) {
        hue @ 1..=6 if chroma(rgb) > STRONG_CHROMA => colors[usize::from(hue) - 1],
        _ => Color::Reset,
    }
}
