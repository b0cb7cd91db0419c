//! Turns a clue's [`Look`] into a symbol, a text style and a background tint for this terminal.

use ratatui::style::{Color, Style};
use strum::VariantArray;

use super::color::{Depth, Rgb};
use super::file::{Hue, ThemeFile};
use super::styles::{Background, Charset, ClueColors, Theme};
use crate::rules::look::{ClueColor, EdgeMark, Graphic, LineEnds, LineStyle, Look};

/// How much a clue stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum ClueEmphasis {
    Faint,
    Usual,
    Strong,
}

/// A little of a clue's color, to be mixed into a background.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tint {
    color: ClueColor,
    emphasis: ClueEmphasis,
    /// How much of the color it adds. Marks must stay legible on the strongest tint.
    percent: u16,
}

impl Tint {
    pub fn new(look: Look, emphasis: ClueEmphasis) -> Self {
        let percents = match look.graphic {
            Graphic::Shade | Graphic::Diagonal | Graphic::Twins => [9, 17, 17],
            Graphic::Outside(_) => [8, 15, 22],
            line if line.line_style() == Some(LineStyle::Thin) => [8, 15, 22],
            _ => [12, 22, 28],
        };
        Self {
            color: look.color,
            emphasis,
            percent: percents[emphasis as usize],
        }
    }

    /// For a bulb, which must stand out from its line.
    pub fn deeper(self) -> Self {
        Self {
            percent: self.percent * 8 / 5,
            ..self
        }
    }
}

impl ClueColors {
    /// One for each `ClueColor`.
    pub(super) fn inks(file: &ThemeFile) -> Vec<Rgb> {
        let hue = |hue| file.hues.get(&hue).map(|hue| hue.ink).unwrap_or_default();
        let ink = |color: &ClueColor| match color {
            ClueColor::Blue => hue(Hue::Blue),
            ClueColor::Green => hue(Hue::Green),
            ClueColor::Yellow => hue(Hue::Yellow),
            ClueColor::Purple => hue(Hue::Purple),
            ClueColor::Cyan => hue(Hue::Cyan),
            ClueColor::Orange => hue(Hue::Orange),
            ClueColor::Red => hue(Hue::Red),
            ClueColor::Text => file.ink,
            ClueColor::Given => file.given,
            ClueColor::Accent => file.accent,
        };
        ClueColor::VARIANTS.iter().map(ink).collect()
    }

    pub(super) fn new(file: &ThemeFile, depth: Depth, terminal: Background) -> Self {
        let background = match file.paper.is_dark() {
            Some(true) if depth != Depth::Sixteen => Background::Dark,
            Some(false) if depth != Depth::Sixteen => Background::Light,
            _ => terminal,
        };
        Self {
            inks: Self::inks(file),
            depth,
            background,
        }
    }
}

impl Theme {
    /// The symbol that stands for a clue, on the board and in the list of rules, with its style.
    pub fn clue_glyph(&self, look: Look, emphasis: ClueEmphasis) -> (char, Style) {
        let ClueColors { inks, depth, .. } = &self.clue_colors;
        let color = inks[look.color as usize].ink(*depth);
        let ink = Style::new().fg(color).not_dim().not_bold();
        let style = match (look.graphic, emphasis) {
            (Graphic::Outside(_), ClueEmphasis::Strong) => ink.bold().reversed(),
            (Graphic::Outside(_), _) if self.is_plain => ink.bold().underlined(),
            (_, ClueEmphasis::Faint) => ink.dim(),
            // A number between cells must not be taken for a mark.
            (Graphic::Edge(EdgeMark::WhiteNumber) | Graphic::Corner, _) => ink.reversed(),
            (Graphic::Edge(EdgeMark::BlackNumber), _) => ink.bold().underlined(),
            (Graphic::Line { style, .. }, ClueEmphasis::Strong) if style != LineStyle::Thin => {
                ink.bold()
            }
            (Graphic::Edge(_) | Graphic::Outside(_), _) => ink.bold(),
            _ => ink,
        };
        // A filled dot has the color of the text, which on a dark background is white.
        let is_dark = self.clue_colors.background == Background::Dark;
        let symbol = match look.graphic {
            _ if self.charset == Charset::Ascii => look.ascii,
            Graphic::Edge(EdgeMark::WhiteDot) if is_dark => '●',
            Graphic::Edge(EdgeMark::BlackDot) if is_dark => '○',
            _ => look.symbol,
        };
        (symbol, style)
    }

    /// A small piece of a clue as the board draws it, for the list of rules.
    pub fn sample(&self, look: Look) -> (String, Style) {
        let (symbol, style) = self.clue_glyph(look, ClueEmphasis::Usual);
        let text = match look.graphic {
            Graphic::Edge(_) | Graphic::Corner | Graphic::Outside(_) => {
                return (symbol.into(), style);
            }
            line if line.line_ends() == Some(LineEnds::Rings) => format!("({symbol})"),
            line if line.line_ends() == Some(LineEnds::Diamonds) => format!("<{symbol}>"),
            line if line.line_style() == Some(LineStyle::Thin) => symbol.into(),
            Graphic::Line { .. } if self.has_signs => format!("{symbol}{symbol}"),
            Graphic::Line { .. } => "  ".into(),
            Graphic::Shade | Graphic::Twins if !self.is_plain => "  ".into(),
            _ => symbol.into(),
        };
        let tint = Tint::new(look, ClueEmphasis::Usual);
        (text, style.bg(self.tinted(self.paper, tint)))
    }

    /// The sides of a thermo's bulb, where color does not show it.
    pub fn bulb(&self) -> [char; 2] {
        match self.charset {
            Charset::Unicode => ['▐', '▌'],
            Charset::Ascii => ['{', '}'],
        }
    }

    /// The background `paper` with a tint mixed in.
    pub fn tinted(&self, paper: Color, tint: Tint) -> Color {
        let ClueColors { depth, .. } = self.clue_colors;
        let ink = self.clue_colors.inks[tint.color as usize];
        if depth == Depth::Indexed && tint.emphasis != ClueEmphasis::Faint {
            // The 256 colors lie far apart, so a weaker tint is safer for the marks.
            ink.over(paper, tint.percent * 3 / 5).paper_like(ink, depth)
        } else {
            ink.over(paper, tint.percent).paper(depth)
        }
    }
}
