//! A theme as its file in `assets/themes` writes it.

use std::collections::HashMap;

use serde::Deserialize;

use super::color::Rgb;

/// The colors that hints and lessons name. A theme may put other colors, with other names, in their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub(super) enum Hue {
    Blue,
    Red,
    Green,
    Yellow,
    Purple,
    Cyan,
    Orange,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ThemeFile {
    /// Draw signs as well as colors.
    pub signs: bool,
    pub paper: Rgb,
    pub ink: Rgb,
    pub faint: Rgb,
    pub line: Rgb,
    pub cell_line: Rgb,
    pub accent: Rgb,
    pub error: Rgb,
    pub good: Rgb,
    pub given: Rgb,
    pub placed: Rgb,
    pub mark: Rgb,
    pub corner: Rgb,
    /// For what plays no part in a hint.
    pub faded: Rgb,
    /// Under a candidate that a hint removes.
    pub removed: Rgb,
    pub cages: Vec<Rgb>,
    pub button: Rgb,
    pub selected: Rgb,
    pub highlight: Rgb,
    pub conflict: Rgb,
    pub cursor: CursorFile,
    pub paints: Vec<Hue>,
    pub hues: HashMap<Hue, HueFile>,
}

#[derive(Default, Deserialize)]
pub(super) struct CursorFile {
    /// Round the cursor and the selection, on the board of pixels.
    pub outline: Rgb,
    pub paper: Rgb,
    pub ink: Rgb,
    pub placed: Rgb,
    pub error: Rgb,
}

#[derive(Clone, Default, Deserialize)]
pub(super) struct HueFile {
    /// What hint text calls the color.
    pub word: String,
    pub paper: Rgb,
    pub ink: Rgb,
}
