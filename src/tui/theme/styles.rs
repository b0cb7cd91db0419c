//! A theme as one terminal can show it: every color is resolved to that terminal's depth.

use ratatui::style::{Color, Style};

use super::color::{Depth, Rgb};
use crate::drawing::Palette;
use crate::game::Paint;
use crate::step::{Role, Strength};
use crate::text::Text;

/// The terminal's own background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Background {
    Dark,
    Light,
}

/// The symbols that may be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Charset {
    Unicode,
    Ascii,
}

/// How cells and candidates are shown that have a role in a hint, or that the player has painted.
#[derive(Clone, Debug)]
pub(crate) struct RoleStyle {
    /// What hint text calls it: "blue", or "marked +".
    pub cue: Text,
    /// Drawn in its cells, if color alone will not do.
    pub sign: Option<char>,
    pub paper: Color,
    pub ink: Color,
    /// For a candidate, which is shown as a chip: one character on a background of its own.
    pub chip: Style,
}

impl RoleStyle {
    pub fn sign_glyph(&self) -> Option<(char, Style)> {
        self.sign
            .map(|sign| (sign, Style::new().fg(self.ink).bold()))
    }
}

/// How a link is drawn. The strokes differ, so color is not needed.
#[derive(Clone, Debug)]
pub(crate) struct Stroke {
    pub across: char,
    pub down: char,
    /// Top left, top right, bottom left, bottom right.
    pub bends: [char; 4],
    pub style: Style,
}

/// The text styles of what a cell can hold.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inks {
    pub given: Style,
    pub placed: Style,
    pub mark: Style,
    pub corner: Style,
    /// For what the player has supposed or worked out, and the puzzle does not print.
    pub provisional: Style,
    pub sum: Style,
    pub error: Style,
}

/// What the styles and tints of clues are made from.
#[derive(Clone, Debug)]
pub(super) struct ClueColors {
    /// One for each `ClueColor`.
    pub inks: Vec<Rgb>,
    pub depth: Depth,
    pub background: Background,
}

#[derive(Clone, Debug)]
pub(crate) struct Theme {
    /// The terminal or the theme has no background colors.
    pub is_plain: bool,
    /// Signs and textures are drawn, because color alone must not be what tells things apart.
    pub has_signs: bool,
    pub charset: Charset,
    /// Digits are three rows tall where a cell has room.
    pub has_large_digits: bool,
    pub base: Style,
    pub faint: Style,
    /// Between boxes, and around panels.
    pub line: Style,
    /// The line round a cage.
    pub wall: Style,
    /// Between two cells of a box.
    pub cell_line: Style,
    pub accent: Style,
    pub error: Style,
    pub good: Style,
    pub cursor: Style,
    /// The background of a key of the number pad.
    pub button: Style,
    pub inks: Inks,
    pub cursor_inks: Inks,
    /// For a cell that plays no part in a hint.
    pub faded_inks: Inks,
    /// The background of the window, and of a cell with no tint.
    pub paper: Color,
    /// The backgrounds that tell neighboring cages apart.
    pub cages: Vec<Color>,
    pub selected: Color,
    pub highlight: RoleStyle,
    pub conflict: Color,
    /// For the board of pixels.
    pub palette: Palette,
    pub(super) clue_colors: ClueColors,
    pub(super) paints: [RoleStyle; Paint::COUNT],
    pub(super) roles: [RoleStyle; Role::ALL.len()],
    pub(super) strokes: [Stroke; Strength::ALL.len()],
}

impl Theme {
    /// For the walls of a jigsaw, which have the color of text on any background.
    pub fn region_wall(&self) -> Style {
        Style::new().fg(self.base.fg.unwrap_or_default())
    }

    pub fn role(&self, role: Role) -> &RoleStyle {
        &self.roles[role as usize]
    }

    pub fn paint(&self, paint: Paint) -> &RoleStyle {
        &self.paints[paint.index()]
    }

    pub fn stroke(&self, strength: Strength) -> &Stroke {
        &self.strokes[strength as usize]
    }
}
