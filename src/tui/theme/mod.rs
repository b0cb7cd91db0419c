//! Turns roles into colors, or into signs where there are too few colors. Themes are in `assets/themes`.

mod ascii;
mod clue_style;
mod color;
mod file;
mod resolve;
mod styles;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::format::ron;
use resolve::Resolver;

pub(crate) use ascii::to_ascii;
pub(crate) use clue_style::{ClueEmphasis, Tint};
pub(crate) use color::Depth;
pub(crate) use styles::{Background, Charset, Inks, Stroke, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ThemeName {
    /// Dark or light, as the terminal is.
    #[default]
    Auto,
    Dark,
    Light,
    ColorBlind,
    Monochrome,
}

impl Theme {
    pub fn new(name: ThemeName, background: Background, depth: Depth, charset: Charset) -> Self {
        let text = match name {
            _ if depth == Depth::None => include_str!("../../../assets/themes/monochrome.ron"),
            ThemeName::Monochrome => include_str!("../../../assets/themes/monochrome.ron"),
            ThemeName::ColorBlind => include_str!("../../../assets/themes/color-blind.ron"),
            ThemeName::Light => include_str!("../../../assets/themes/light.ron"),
            ThemeName::Auto if background == Background::Light => {
                include_str!("../../../assets/themes/light.ron")
            }
            ThemeName::Auto | ThemeName::Dark => include_str!("../../../assets/themes/dark.ron"),
        };

        let file = ron::from_str(text, 1).unwrap_or_default();
        Resolver::new(file, depth, charset).theme(background)
    }
}
