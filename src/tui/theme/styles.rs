//! The styles that a theme comes to on one terminal.

use ratatui::style::{Color, Style};

use super::color::{Depth, Rgb};
use crate::game::Paint;
use crate::rules::ClueKind;
use crate::step::{Role, Strength};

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

/// How a role or a player's paint shows.
#[derive(Clone, Debug)]
pub(crate) struct Look {
    /// What hint text calls it: "blue", or "marked +".
    pub cue: String,
    /// Drawn in its cells, if color alone will not do.
    pub sign: Option<char>,
    pub paper: Color,
    pub ink: Color,
    /// For a candidate.
    pub chip: Style,
}

impl Look {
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

/// The inks of one cell.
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

/// What the looks of clues are mixed from.
#[derive(Clone, Debug)]
pub(super) struct ClueColors {
    pub inks: [Rgb; ClueKind::ALL.len()],
    pub depth: Depth,
    pub background: Background,
}

#[derive(Clone, Debug)]
pub(crate) struct Theme {
    /// There are no background tints.
    pub is_plain: bool,
    /// Color alone must not tell things apart.
    pub has_signs: bool,
    pub charset: Charset,
    pub base: Style,
    pub faint: Style,
    pub line: Style,
    /// Round a cage.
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
    pub cages: Vec<Color>,
    pub selected: Color,
    pub highlight: Look,
    pub conflict: Color,
    pub(super) ornaments: ClueColors,
    pub(super) paints: [Look; Paint::COUNT],
    pub(super) roles: [Look; Role::ALL.len()],
    pub(super) strokes: [Stroke; Strength::ALL.len()],
}

impl Theme {
    pub fn role(&self, role: Role) -> &Look {
        &self.roles[role as usize]
    }

    pub fn paint(&self, paint: Paint) -> &Look {
        &self.paints[paint.index()]
    }

    pub fn stroke(&self, strength: Strength) -> &Stroke {
        &self.strokes[strength as usize]
    }
}
