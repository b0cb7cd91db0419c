//! The colors of print, which is always dark on white.

use super::drawing::Color;
use crate::step::Role;

pub(super) const BLACK: Color = Color(0x000000);
pub(super) const WHITE: Color = Color(0xffffff);
/// For small words and marks.
pub(super) const GRAY: Color = Color(0x505050);
/// For what plays no part in a step.
pub(super) const FAINT: Color = Color(0xa6a6a6);
/// For a diagonal. It is lighter than any mark that it crosses.
pub(super) const DIAGONAL: Color = Color(0xcdcdcd);
/// The background of an extra region.
pub(super) const SHADE: Color = Color(0xe4e4e4);
/// For digits that are not givens.
pub(super) const PLACED: Color = Color(0x2b5f9e);
pub(super) const LINK: Color = Color(0x33348e);

/// The shades in which one role is printed.
#[derive(Clone, Copy)]
pub(super) struct RoleColors {
    /// For words and digits.
    pub ink: Color,
    /// Behind a mark.
    pub disk: Color,
    /// Behind a cell, and behind words.
    pub paper: Color,
}

/// The color that [`Role::default_color`] names.
pub(super) const fn role_colors(role: Role) -> RoleColors {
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
    }
}
