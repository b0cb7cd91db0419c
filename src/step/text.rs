//! Text whose words can be tied to parts of the picture by a [`Role`]. Only the theme turns roles into colors.

use std::fmt::{self, Display};

use strum::VariantArray;

use crate::grid::words;

/// The part that a house, cell or candidate plays. The colors are those of the default theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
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

    /// For `format!`: `words` in this role's color.
    pub fn tint(self, words: impl Display) -> String {
        format!("{}{words}{END}", self.marker(OPEN))
    }

    /// For `format!`: `words` in this role's color, followed by the color's name (the *cue*), as in "row 3 (blue)".
    pub fn cue(self, words: impl Display) -> String {
        self.tint(format_args!("{words} ({})", self.marker(CUE)))
    }

    /// The name of its color in the default theme, which plain text uses too.
    pub const fn default_color(self) -> &'static str {
        [
            "blue", "red", "green", "yellow", "purple", "cyan", "orange", "red", "blue",
        ][self as usize]
    }

    fn marker(self, base: u32) -> char {
        char::from_u32(base + self as u32).unwrap_or(END)
    }

    fn from_marker(marker: char, base: u32) -> Option<Self> {
        let index = u32::from(marker).checked_sub(base)?;
        Self::ALL.get(index as usize).copied()
    }
}

// Roles pass through `format!` as private-use characters, which `Text::from` takes out again.
const OPEN: u32 = 0xE000;
const CUE: u32 = 0xE010;
const END: char = '\u{E020}';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Words(String, Option<Role>),
    /// Stands for the theme's word for a role.
    Cue(Role),
}

/// Sentences, with `\n` between paragraphs. Each sentence gets its capital letter here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text(pub Vec<Piece>);

impl<T: AsRef<str>> From<T> for Text {
    fn from(marked: T) -> Self {
        let mut pieces = Vec::new();
        let mut roles = Vec::new();
        let mut starts_sentence = true;
        let mut after_stop = false;
        let marked = marked.as_ref();
        for (at, symbol) in marked.char_indices() {
            if let Some(role) = Role::from_marker(symbol, OPEN) {
                roles.push(role);
            } else if symbol == END {
                roles.pop();
            } else if let Some(role) = Role::from_marker(symbol, CUE) {
                pieces.push(Piece::Cue(role));
                starts_sentence = false;
            } else {
                let mut shown = symbol;
                if starts_sentence && !symbol.is_whitespace() {
                    let start: String = marked[at..].chars().take(2).collect();
                    shown = words::capitalize(&start).chars().next().unwrap_or(symbol);
                    starts_sentence = false;
                }
                starts_sentence |= after_stop && symbol.is_whitespace();
                after_stop = matches!(symbol, '.' | '?' | '!');
                match pieces.last_mut() {
                    Some(Piece::Words(words, role)) if *role == roles.last().copied() => {
                        words.push(shown)
                    }
                    _ => pieces.push(Piece::Words(shown.into(), roles.last().copied())),
                }
            }
        }
        Self(pieces)
    }
}

impl Text {
    /// With a paragraph break at its end, for more text to follow.
    pub fn ending_paragraph(mut self) -> Self {
        self.0.push(Piece::Words("\n".into(), None));
        self
    }

    /// The text without color names such as "(blue)", for use where the picture is not shown.
    pub fn without_cues(&self) -> Self {
        let is_cue = |n: usize| matches!(self.0.get(n), Some(Piece::Cue(_)));
        let pieces = self.0.iter().enumerate().filter_map(|(n, piece)| {
            let Piece::Words(words, role) = piece else {
                return None;
            };
            let mut words = words.as_str();
            if is_cue(n.wrapping_sub(1)) {
                words = words.strip_prefix(')').unwrap_or(words);
            }
            if is_cue(n + 1) {
                words = words.strip_suffix(" (").unwrap_or(words);
            }
            Some(Piece::Words(words.to_owned(), *role))
        });
        Self(pieces.collect())
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Words(words, _) => f.write_str(words),
            Piece::Cue(role) => f.write_str(role.default_color()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roles_survive_formatting_and_sentences_get_capitals() {
        let text = Text::from(format!(
            "{} needs a 1. r3c1 is full. box 1 too.",
            Role::Base.cue("row 3")
        ));
        assert_eq!(
            text.to_string(),
            "Row 3 (red) needs a 1. r3c1 is full. Box 1 too."
        );
        assert!(
            text.without_cues()
                .to_string()
                .starts_with("Row 3 needs a 1.")
        );
        assert_eq!(
            text.0[..2],
            [
                Piece::Words("Row 3 (".into(), Some(Role::Base)),
                Piece::Cue(Role::Base)
            ]
        );
    }
}
