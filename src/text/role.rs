//! The roles that tie words to parts of the picture. Only the theme turns roles into colors.

use strum::{EnumString, VariantArray};

use super::{Style, Text, ToText};

/// The part that a house, cell or candidate plays. The colors are those of the default theme.
/// A message gives words a role with a tag: `<target>`, or `<target cue>` to name the color too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Role {
    /// Blue: the pattern, such as where a digit goes, a fish's cover or the wings.
    Focus,
    /// Red: what forces it, such as a fish's base, a pivot or the digits that rule a cell out.
    Base,
    /// Green: the cells that feel the result, by losing a candidate.
    Target,
    /// Yellow: a second set or part, which must be told from the first.
    Second,
    /// Purple: what does not fit, such as a fin, an extra candidate or a contradiction.
    Fin,
    /// Cyan: a candidate that is true if the supposition is.
    On,
    /// Orange: a candidate that is false if the supposition is.
    Off,
    /// A candidate that the step removes: struck through.
    Removed,
    /// Blue: the digit that the step places.
    Placed,
}

impl Role {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub const INNIES: Self = Self::Focus;
    pub const OUTIES: Self = Self::Fin;

    /// For the cell that a step concludes on: blue if it gets its digit, and green if it only loses candidates.
    pub const fn of_result(is_placed: bool) -> Self {
        if is_placed { Self::Focus } else { Self::Target }
    }

    /// A role for the `n`th of several sets or color groups: blue, yellow, purple, cyan, orange, and round again.
    pub const fn group(n: usize) -> Self {
        [Self::Focus, Self::Second, Self::Fin, Self::On, Self::Off][n % 5]
    }

    /// `words` in this role's color.
    pub fn tint(self, words: impl ToText) -> Text {
        words.to_text().styled(Style::Tinted(self))
    }

    /// `words` in this role's color, followed by the color's name (the *cue*), as in "row 3 (blue)".
    pub fn cue(self, words: impl ToText) -> Text {
        words.to_text().styled(Style::Cued(self))
    }

    /// The name of its color in the default theme, which plain text uses too.
    pub fn default_color(self) -> Text {
        match self {
            Self::Focus | Self::Placed => tr!("cue-blue"),
            Self::Base | Self::Removed => tr!("cue-red"),
            Self::Target => tr!("cue-green"),
            Self::Second => tr!("cue-yellow"),
            Self::Fin => tr!("cue-purple"),
            Self::On => tr!("cue-cyan"),
            Self::Off => tr!("cue-orange"),
        }
    }
}
