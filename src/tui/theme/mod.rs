//! Turns roles into colors, or into signs where there are too few colors. Themes are in `assets/themes`.

mod color;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub(crate) use color::Depth;
use color::Rgb;
use ratatui::style::{Color, Style};
use serde::{Deserialize, Serialize};

use crate::format::ron;
use crate::step::Role;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ThemeName {
    /// Dark or light, as the terminal is.
    #[default]
    Auto,
    Dark,
    Light,
    ColorBlind,
    Monochrome,
}

/// The colors of the tutorial, which a theme may swap for others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
enum Hue {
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
struct File {
    signs: bool,
    paper: Rgb,
    ink: Rgb,
    faint: Rgb,
    line: Rgb,
    accent: Rgb,
    error: Rgb,
    good: Rgb,
    given: Rgb,
    placed: Rgb,
    mark: Rgb,
    checker: (Rgb, Rgb),
    cages: Vec<Rgb>,
    selected: Rgb,
    highlight: Rgb,
    conflict: Rgb,
    cursor: CursorFile,
    paints: Vec<Hue>,
    hues: HashMap<Hue, HueFile>,
}

#[derive(Default, Deserialize)]
struct CursorFile {
    paper: Rgb,
    ink: Rgb,
    placed: Rgb,
    error: Rgb,
}

#[derive(Clone, Default, Deserialize)]
struct HueFile {
    word: String,
    paper: Rgb,
    ink: Rgb,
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

/// The inks of one cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inks {
    pub given: Style,
    pub placed: Style,
    pub mark: Style,
    pub sum: Style,
    pub error: Style,
}

#[derive(Clone, Debug)]
pub(crate) struct Theme {
    /// There are no background tints.
    pub is_plain: bool,
    pub is_ascii: bool,
    pub base: Style,
    pub faint: Style,
    pub line: Style,
    pub accent: Style,
    pub error: Style,
    pub good: Style,
    pub cursor: Style,
    pub inks: Inks,
    pub cursor_inks: Inks,
    pub checker: [Color; 2],
    pub cages: Vec<Color>,
    pub selected: Color,
    pub highlight: Look,
    pub conflict: Color,
    pub paints: Vec<Look>,
    roles: [Look; 9],
}

impl Theme {
    pub fn new(name: ThemeName, is_light: bool, depth: Depth, is_ascii: bool) -> Self {
        let text = match name {
            _ if depth == Depth::None => include_str!("../../../assets/themes/monochrome.ron"),
            ThemeName::Monochrome => include_str!("../../../assets/themes/monochrome.ron"),
            ThemeName::ColorBlind => include_str!("../../../assets/themes/color-blind.ron"),
            ThemeName::Light => include_str!("../../../assets/themes/light.ron"),
            ThemeName::Auto if is_light => include_str!("../../../assets/themes/light.ron"),
            ThemeName::Auto | ThemeName::Dark => include_str!("../../../assets/themes/dark.ron"),
        };
        Self::from_file(&ron::from_str(text, 1).unwrap_or_default(), depth, is_ascii)
    }

    fn from_file(file: &File, depth: Depth, is_ascii: bool) -> Self {
        let (ink, paper) = (
            |rgb: Rgb| Style::new().fg(rgb.ink(depth)),
            |rgb: Rgb| rgb.paper(depth),
        );
        let is_plain = paper(file.paper) == Color::Reset;
        let dim = |rgb: Rgb| if is_plain { ink(rgb).dim() } else { ink(rgb) };
        let look = |hue: Option<Hue>, sign: char| {
            let hue = hue
                .and_then(|hue| file.hues.get(&hue))
                .cloned()
                .unwrap_or_default();
            let cue = match (is_plain, file.signs) {
                (true, _) => format!("marked {sign}"),
                (false, true) => format!("{} {sign}", hue.word),
                (false, false) => hue.word,
            };
            let chip = if is_plain {
                ink(hue.ink).reversed()
            } else {
                ink(file.paper).bg(hue.ink.ink(depth))
            };
            Look {
                cue,
                sign: (is_plain || file.signs).then_some(sign),
                paper: paper(hue.paper),
                ink: hue.ink.ink(depth),
                chip: chip.bold(),
            }
        };
        let sum = |style: Style| {
            if is_ascii {
                style.bold().underlined()
            } else {
                style.bold()
            }
        };
        let inks = Inks {
            given: ink(file.given).bold(),
            placed: if is_plain {
                ink(file.placed).italic()
            } else {
                ink(file.placed).bold()
            },
            mark: dim(file.mark),
            sum: sum(ink(file.accent)),
            error: ink(file.error).bold(),
        };
        let cursor_inks = match &file.cursor {
            _ if is_plain => {
                let plain = Style::new();
                Inks {
                    given: plain.bold(),
                    placed: plain.italic(),
                    mark: plain,
                    sum: sum(plain),
                    error: plain.bold(),
                }
            }
            on => Inks {
                given: ink(on.ink).bold(),
                placed: ink(on.placed).bold(),
                mark: ink(on.ink),
                sum: sum(ink(on.ink)),
                error: ink(on.error).bold(),
            },
        };
        let roles = Role::ALL.map(|role| match role {
            Role::Focus => look(Some(Hue::Blue), '+'),
            Role::Base => look(Some(Hue::Red), '#'),
            Role::Target => look(Some(Hue::Green), '@'),
            Role::Evidence => look(Some(Hue::Yellow), '*'),
            Role::Fin => look(Some(Hue::Purple), '%'),
            Role::On => look(Some(Hue::Cyan), '^'),
            Role::Off => look(Some(Hue::Orange), '~'),
            Role::Removed => look(Some(Hue::Red), '/'),
            Role::Placed => look(Some(Hue::Green), '<'),
        });
        Self {
            is_plain,
            is_ascii,
            base: ink(file.ink).bg(paper(file.paper)),
            faint: dim(file.faint),
            line: ink(file.line),
            accent: ink(file.accent).bold(),
            error: ink(file.error).bold(),
            good: ink(file.good).bold(),
            cursor: if is_plain {
                Style::new().reversed()
            } else {
                ink(file.cursor.ink).bg(paper(file.cursor.paper))
            },
            inks,
            cursor_inks,
            checker: [paper(file.checker.0), paper(file.checker.1)],
            cages: file.cages.iter().map(|&tint| paper(tint)).collect(),
            selected: paper(file.selected),
            highlight: Look {
                paper: paper(file.highlight),
                ..look(Some(Hue::Yellow), '*')
            },
            conflict: paper(file.conflict),
            paints: "+#@%"
                .chars()
                .enumerate()
                .map(|(n, sign)| look(file.paints.get(n).copied(), sign))
                .collect(),
            roles,
        }
    }

    pub fn role(&self, role: Role) -> &Look {
        &self.roles[role as usize]
    }
}

/// The nearest ASCII to a symbol that the screens draw.
pub(crate) fn to_ascii(symbol: char) -> char {
    match symbol {
        _ if symbol.is_ascii() => symbol,
        '─' | '━' | '╴' | '╶' => '-',
        '│' | '┃' | '▕' | '╵' | '╷' => '|',
        '┆' | '┇' => ':',
        '┄' | '┅' | '·' | '…' | '▁' | '▂' => '.',
        '\u{2500}'..='\u{257F}' => '+',
        '▃'..='█' | '▀' => '#',
        '←' => '<',
        '→' | '▸' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '✓' | '●' => '*',
        '×' => 'x',
        _ => "⁰¹²³⁴⁵⁶⁷⁸⁹"
            .chars()
            .zip('0'..='9')
            .find(|&(raised, _)| raised == symbol)
            .map_or('?', |(_, digit)| digit),
    }
}
