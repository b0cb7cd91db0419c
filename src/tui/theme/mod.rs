//! Themes: the colors of the screens, and the signs that replace color where there is too little of it.
//!
//! Throughout, *ink* is a foreground color and *paper* a background color. The theme files are in `assets/themes`.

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
pub(crate) use styles::{Background, Charset, Inks, RoleStyle, Stroke, Theme};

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
        let name = if depth == Depth::None {
            ThemeName::Monochrome
        } else {
            name
        };
        let text = match (name, background) {
            (ThemeName::Monochrome, _) => include_str!("../../../assets/themes/monochrome.ron"),
            (ThemeName::ColorBlind, _) => include_str!("../../../assets/themes/color-blind.ron"),
            (ThemeName::Light, _) | (ThemeName::Auto, Background::Light) => {
                include_str!("../../../assets/themes/light.ron")
            }
            _ => include_str!("../../../assets/themes/dark.ron"),
        };
        let file = ron::from_str(text, 1).unwrap_or_default();
        Resolver::new(file, depth, charset).theme(background)
    }
}
