//! The colors of a drawing. Print has its own, and each theme makes those for the screen.

use super::shapes::Color;
use crate::game::Paint;
use crate::rules::Rgb;
use crate::rules::look::Look;
use crate::step::{Role, Strength};

#[derive(Clone, Debug)]
pub(crate) struct Palette {
    pub paper: Color,
    /// For givens, cage sums, and the signs and numbers of clues.
    pub given: Color,
    pub placed: Color,
    pub mark: Color,
    pub corner_mark: Color,
    /// For what plays no part in a hint.
    pub faded: Color,
    pub error: Color,
    pub cell_line: Color,
    pub box_line: Color,
    pub cage_line: Color,
    pub cursor: Color,
    /// The background of selected cells, and of those in conflict.
    pub selected: Color,
    pub conflict: Color,
    /// For a mark that lies on a colored disk.
    pub on_disk: Color,
    pub highlight: RoleColors,
    pub paints: [RoleColors; Paint::COUNT],
    pub roles: [RoleColors; Role::ALL.len()],
    pub links: [Color; Strength::ALL.len()],
    /// One for each `ClueColor`. Print has none: there a line has its look's own color, and a shade is gray.
    pub clues: Vec<Color>,
}

/// The shades of one role, or of one of the player's paints.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RoleColors {
    /// For words, digits and lines.
    pub ink: Color,
    /// Behind a mark.
    pub disk: Color,
    /// Behind a cell, and behind words.
    pub paper: Color,
    /// Drawn beside the color, for a player who cannot rely on that.
    pub sign: Option<char>,
}

impl Palette {
    /// Dark on white.
    pub fn print() -> Self {
        const GRAY: Color = Color(0x505050);
        let [blue, red] = [Role::Focus, Role::Base].map(printed_role);
        Self {
            paper: Color::WHITE,
            given: Color::BLACK,
            placed: Color(0x2b5f9e),
            mark: GRAY,
            corner_mark: blue.ink,
            faded: Color(0xa6a6a6),
            error: red.ink,
            cell_line: GRAY,
            box_line: Color::BLACK,
            cage_line: Color::BLACK,
            cursor: Color::BLACK,
            selected: blue.paper,
            conflict: red.paper,
            on_disk: Color::BLACK,
            highlight: printed_role(Role::Second),
            paints: std::array::from_fn(|n| printed_role(Role::group(n + 1))),
            roles: Role::ALL.map(printed_role),
            links: Strength::ALL.map(|_| Color(0x33348e)),
            clues: Vec::new(),
        }
    }

    pub fn role(&self, role: Role) -> RoleColors {
        self.roles[role as usize]
    }

    /// For a digit or a sum. One that plays no part in a hint fades, though not as far as a mark does.
    pub(super) fn given_ink(&self, is_idle: bool) -> Color {
        if is_idle {
            self.given.over(self.faded, 15)
        } else {
            self.given
        }
    }

    /// The paper, with `percent` of a clue's color mixed in. `None` in print.
    pub(super) fn tint(&self, look: Look, percent: u16) -> Option<Color> {
        let color = self.clues.get(look.color as usize)?;
        Some(color.over(self.paper, percent))
    }

    /// A setter's color, which was chosen for white paper. On a screen its white becomes the paper and its black the ink,
    /// and the hue of something `is_broad` is toned down, so that marks stay legible on it.
    pub(super) fn of_setter(&self, color: Rgb, is_broad: bool) -> Color {
        if self.clues.is_empty() {
            return Color(color.0);
        }
        // A pale color that stands out on white would hardly show on dark paper, so there it is deepened.
        let is_dark = self.paper.rgb().iter().all(|&part| part < 128);
        let deepened = |part: u32| {
            255 - ((255 - part) * if is_dark && is_broad { 16 } else { 10 } / 10).min(255)
        };
        let parts = Color(color.0).rgb().map(u32::from).map(deepened);
        let white = parts.into_iter().min().unwrap_or(0);
        let black = 255 - parts.into_iter().max().unwrap_or(0);
        let [paper, ink] = [self.paper, self.given].map(|color| color.rgb().map(u32::from));
        let mix = |n: usize| {
            ((paper[n] * white + ink[n] * black) / 255 + parts[n] - white).min(255) as u8
        };
        let color = Color::from_rgb(std::array::from_fn(mix));
        // A pure hue, such as dark blue, would vanish on dark paper.
        if is_broad {
            color.over(self.paper, 70)
        } else {
            self.given.over(color, 20)
        }
    }

    /// The same as [`Self::tint`], but gray in print.
    pub(super) fn shade(&self, look: Look, percent: u16) -> Color {
        let gray = self.given.over(self.paper, percent * 2 / 3);
        self.tint(look, percent).unwrap_or(gray)
    }
}

/// The color that [`Role::default_color`] names.
fn printed_role(role: Role) -> RoleColors {
    let (ink, disk, paper) = match role {
        Role::Focus | Role::Placed => (0x1550b8, 0x8ab8ff, 0xd9e8ff),
        Role::Base | Role::Removed => (0xc01818, 0xff9a9a, 0xffdede),
        Role::Target => (0x14702a, 0x7edb8f, 0xd8f5dc),
        Role::Second => (0x756000, 0xf7dc3a, 0xfff6b8),
        Role::Fin => (0x7a2bb0, 0xd3a2f5, 0xefdefc),
        Role::On => (0x006b78, 0x5fdde8, 0xd0f6f9),
        Role::Off => (0xa84a00, 0xffb25e, 0xffe6c9),
    };
    RoleColors {
        ink: Color(ink),
        disk: Color(disk),
        paper: Color(paper),
        sign: None,
    }
}
