//! The colors of print, which is always dark on white.

use super::drawing::Color;
use crate::step::Role;

pub(super) const BLACK: Color = Color(0x000000);
pub(super) const WHITE: Color = Color(0xffffff);
/// For small words and marks.
pub(super) const GRAY: Color = Color(0x505050);
/// For what plays no part in a step.
pub(super) const FAINT: Color = Color(0xa6a6a6);
/// Lighter than any mark that it crosses.
pub(super) const DIAGONAL: Color = Color(0xcdcdcd);
/// The ground of an extra region.
pub(super) const SHADE: Color = Color(0xe4e4e4);
/// Of a thermo. Like every line, it is lighter than the marks that it crosses.
pub(super) const GLASS: Color = Color(0xcccccc);
pub(super) const ARROW: Color = Color(0x9c9c9c);
pub(super) const WHISPER: Color = Color(0x94d894);
pub(super) const RENBAN: Color = Color(0xbf8fd6);
pub(super) const RENBAN_CORE: Color = Color(0xf8eefc);
pub(super) const PALINDROME: Color = Color(0xa5c4ea);
/// For digits that are not givens.
pub(super) const PLACED: Color = Color(0x2b5f9e);
pub(super) const LINK: Color = Color(0x33348e);

/// The strengths of one color.
#[derive(Clone, Copy)]
pub(super) struct Shades {
    /// For words and digits.
    pub ink: Color,
    /// Behind a mark.
    pub disk: Color,
    /// Behind a cell, and behind words.
    pub paper: Color,
}

/// The color that [`Role::default_color`] names.
pub(super) const fn hue(role: Role) -> Shades {
    let (ink, disk, paper) = match role {
        Role::Focus | Role::Placed => (0x1550b8, 0x8ab8ff, 0xd9e8ff),
        Role::Base | Role::Removed => (0xc01818, 0xff9a9a, 0xffdede),
        Role::Target => (0x14702a, 0x7edb8f, 0xd8f5dc),
        Role::Second => (0x756000, 0xf7dc3a, 0xfff6b8),
        Role::Fin => (0x7a2bb0, 0xd3a2f5, 0xefdefc),
        Role::On => (0x006b78, 0x5fdde8, 0xd0f6f9),
        Role::Off => (0xa84a00, 0xffb25e, 0xffe6c9),
    };
    Shades {
        ink: Color(ink),
        disk: Color(disk),
        paper: Color(paper),
    }
}
