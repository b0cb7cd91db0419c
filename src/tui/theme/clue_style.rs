//! How each kind of clue looks: its symbol, its ink, and the wash that it leaves on a background.

use ratatui::style::{Color, Style};

use super::color::Depth;
use super::file::{Hue, ThemeFile};
use super::styles::{Background, Charset, ClueColors, Theme};
use crate::rules::{ClueKind, ClueShape};

/// How much a clue stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum ClueEmphasis {
    Faint,
    Usual,
    Strong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tint {
    kind: ClueKind,
    stress: ClueEmphasis,
    /// How much of the clue's ink it adds, in percent. Marks must stay legible on the strongest.
    share: u16,
}

impl Tint {
    pub fn new(kind: ClueKind, stress: ClueEmphasis) -> Self {
        let shares = match kind.form() {
            ClueShape::Area => [9, 17, 17],
            ClueShape::Arrow | ClueShape::Ray => [8, 15, 22],
            _ => [12, 22, 28],
        };
        Self {
            kind,
            stress,
            share: shares[stress as usize],
        }
    }

    /// For a bulb, which must stand out from its line.
    pub fn deeper(self) -> Self {
        Self {
            share: self.share * 8 / 5,
            ..self
        }
    }
}

impl ClueColors {
    pub(super) fn new(file: &ThemeFile, depth: Depth, terminal: Background) -> Self {
        let hue = |hue| file.hues.get(&hue).map(|hue| hue.ink).unwrap_or_default();
        let ink = |kind| match kind {
            ClueKind::Whisper => hue(Hue::Green),
            ClueKind::Renban => hue(Hue::Purple),
            ClueKind::Thermo | ClueKind::Even => hue(Hue::Blue),
            ClueKind::Arrow | ClueKind::Odd => hue(Hue::Orange),
            ClueKind::Diagonal | ClueKind::ExtraRegion => hue(Hue::Cyan),
            ClueKind::LittleKiller | ClueKind::Sandwich => hue(Hue::Cyan),
            ClueKind::X | ClueKind::V | ClueKind::Greater => file.accent,
            ClueKind::WhiteDot | ClueKind::BlackDot => file.given,
            ClueKind::Palindrome => file.ink,
        };
        let background = match file.paper.is_dark() {
            Some(true) if depth != Depth::Sixteen => Background::Dark,
            Some(false) if depth != Depth::Sixteen => Background::Light,
            _ => terminal,
        };
        Self {
            inks: ClueKind::ALL.map(ink),
            depth,
            background,
        }
    }
}

impl Theme {
    /// The symbol that stands for a kind of clue, on the board and in the list of rules.
    pub fn emblem(&self, kind: ClueKind, stress: ClueEmphasis) -> (char, Style) {
        let ClueColors { inks, depth, .. } = self.ornaments;
        let ink = Style::new()
            .fg(inks[kind as usize].ink(depth))
            .not_dim()
            .not_bold();
        let style = match (kind.form(), stress) {
            (ClueShape::Ray | ClueShape::Lane, ClueEmphasis::Strong) => ink.bold().reversed(),
            (ClueShape::Ray | ClueShape::Lane, _) if self.is_plain => ink.bold().underlined(),
            (_, ClueEmphasis::Faint) => ink.dim(),
            (ClueShape::Line, ClueEmphasis::Strong) => ink.bold(),
            (ClueShape::Edge | ClueShape::Ray | ClueShape::Lane, _) => ink.bold(),
            _ => ink,
        };
        (self.symbol(kind), style)
    }

    /// A bit of a clue as the board draws it, for the list of rules.
    pub fn sample(&self, kind: ClueKind) -> (String, Style) {
        let (symbol, style) = self.emblem(kind, ClueEmphasis::Usual);
        let paper = self.washed(self.paper, Tint::new(kind, ClueEmphasis::Usual));
        match kind.form() {
            ClueShape::Edge | ClueShape::Ray | ClueShape::Lane => (symbol.to_string(), style),
            ClueShape::Line if self.has_signs => (symbol.to_string().repeat(2), style.bg(paper)),
            ClueShape::Line => ("  ".to_owned(), style.bg(paper)),
            ClueShape::Area if kind == ClueKind::ExtraRegion && !self.is_plain => {
                ("  ".to_owned(), style.bg(paper))
            }
            ClueShape::Area | ClueShape::Cell | ClueShape::Arrow => {
                (symbol.to_string(), style.bg(paper))
            }
        }
    }

    fn symbol(&self, kind: ClueKind) -> char {
        // A full dot has the color of the ink, which on a dark background is white.
        let (white, black) = match self.ornaments.background {
            Background::Dark => ('●', '○'),
            Background::Light => ('○', '●'),
        };
        let (unicode, ascii) = match kind {
            ClueKind::Diagonal => ('╲', '\\'),
            ClueKind::ExtraRegion => ('░', '.'),
            ClueKind::Odd => ('◉', 'O'),
            ClueKind::Even => ('■', 'E'),
            ClueKind::WhiteDot => (white, 'o'),
            ClueKind::BlackDot => (black, '*'),
            ClueKind::X => ('X', 'X'),
            ClueKind::V => ('V', 'V'),
            ClueKind::Greater => ('>', '>'),
            ClueKind::Thermo => ('▒', 't'),
            ClueKind::Whisper => ('≈', 'w'),
            ClueKind::Renban => ('≡', 'r'),
            ClueKind::Palindrome => ('∷', 'p'),
            ClueKind::Arrow => ('▶', '>'),
            ClueKind::LittleKiller => ('↘', '\\'),
            ClueKind::Sandwich => ('Σ', 'S'),
        };
        match self.charset {
            Charset::Unicode => unicode,
            Charset::Ascii => ascii,
        }
    }

    /// The sides of a thermo's bulb, where color does not show it.
    pub fn bulb(&self) -> [char; 2] {
        match self.charset {
            Charset::Unicode => ['▐', '▌'],
            Charset::Ascii => ['{', '}'],
        }
    }

    /// A background with a clue's ink mixed in.
    pub fn washed(&self, paper: Color, wash: Tint) -> Color {
        let ClueColors { inks, depth, .. } = self.ornaments;
        let ink = inks[wash.kind as usize];
        if depth == Depth::Indexed && wash.stress != ClueEmphasis::Faint {
            // The palette's steps are wide, so less ink is safer for the marks.
            ink.over(paper, wash.share * 3 / 5).paper_like(ink, depth)
        } else {
            ink.over(paper, wash.share).paper(depth)
        }
    }
}
