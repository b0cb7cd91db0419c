//! Turns a theme's file into the styles that one terminal can show.

use ratatui::style::{Color, Style};

use super::color::{Depth, Rgb};
use super::file::{Hue, HueFile, ThemeFile};
use super::styles::{Background, Charset, ClueColors, Inks, RoleStyle, Stroke, Theme};
use crate::drawing::{Palette, RoleColors};
use crate::game::Paint;
use crate::step::{Role, Strength};
use crate::text::Text;

pub(super) struct Resolver {
    file: ThemeFile,
    depth: Depth,
    charset: Charset,
    is_plain: bool,
}

impl Resolver {
    /// One for each of the player's paints.
    const PAINT_SIGNS: [char; Paint::COUNT] = ['+', '#', '@', '%'];

    pub fn new(file: ThemeFile, depth: Depth, charset: Charset) -> Self {
        Self {
            is_plain: file.paper.paper(depth) == Color::Reset,
            file,
            depth,
            charset,
        }
    }

    pub fn theme(&self, terminal: Background) -> Theme {
        let file = &self.file;
        let highlight = RoleStyle {
            paper: self.paper(file.highlight),
            ..self.role_style(Some(Hue::Yellow), '*')
        };
        let paint = |n: usize| self.role_style(file.paints.get(n).copied(), Self::PAINT_SIGNS[n]);
        Theme {
            is_plain: self.is_plain,
            has_signs: self.is_plain || file.signs,
            clue_colors: ClueColors::new(file, self.depth, terminal),
            palette: self.palette(),
            charset: self.charset,
            has_large_digits: true,
            base: self.ink(file.ink).bg(self.paper(file.paper)),
            faint: self.faint(file.faint),
            line: self.ink(file.line),
            wall: self.ink(file.faint),
            cell_line: self.faint(file.cell_line),
            accent: self.ink(file.accent).bold(),
            error: self.ink(file.error).bold(),
            good: self.ink(file.good).bold(),
            cursor: self.cursor(),
            button: Style::new().bg(self.paper(file.button)),
            inks: self.inks(),
            cursor_inks: self.cursor_inks(),
            paper: self.paper(file.paper),
            cages: file.cages.iter().map(|&tint| self.paper(tint)).collect(),
            selected: self.paper(file.selected),
            highlight,
            conflict: self.paper(file.conflict),
            paints: std::array::from_fn(paint),
            faded_inks: self.faded_inks(),
            strokes: Strength::ALL.map(|strength| self.stroke(strength)),
            roles: Role::ALL.map(|role| self.role(role)),
        }
    }

    fn ink(&self, rgb: Rgb) -> Style {
        Style::new().fg(rgb.ink(self.depth))
    }

    fn paper(&self, rgb: Rgb) -> Color {
        rgb.paper(self.depth)
    }

    fn faint(&self, rgb: Rgb) -> Style {
        if self.is_plain {
            self.ink(rgb).dim()
        } else {
            self.ink(rgb)
        }
    }

    /// Without color, a cage's sum is reversed so that it is not taken for a digit.
    fn sum(&self, style: Style) -> Style {
        if self.is_plain {
            style.reversed()
        } else {
            style
        }
    }

    /// ASCII has no superscripts for corner marks, so they are underlined.
    fn corner(&self, style: Style) -> Style {
        match self.charset {
            Charset::Unicode => style,
            Charset::Ascii => style.underlined(),
        }
    }

    fn palette(&self) -> Palette {
        let file = &self.file;
        let colors = |hue: Option<Hue>, sign: char| {
            let hue = self.hue(hue);
            RoleColors {
                ink: hue.ink.drawn(),
                disk: hue.ink.drawn(),
                paper: hue.paper.drawn(),
                sign: file.signs.then_some(sign),
            }
        };
        let role = |role| {
            let (hue, sign) = hue_and_sign(role);
            colors(Some(hue), sign)
        };
        let [paper, ink] = [file.paper, file.ink].map(Rgb::drawn);
        Palette {
            paper,
            given: file.given.drawn(),
            placed: file.placed.drawn(),
            mark: file.mark.drawn(),
            corner_mark: file.corner.drawn(),
            faded: file.faded.drawn(),
            error: file.error.drawn(),
            cell_line: file.cell_line.drawn(),
            box_line: ink.over(paper, 85),
            cage_line: ink.over(paper, 75),
            cursor: file.cursor.outline.drawn(),
            selected: file.cursor.outline.drawn().over(paper, 13),
            conflict: file.conflict.drawn(),
            on_disk: paper,
            highlight: RoleColors {
                paper: file.highlight.drawn(),
                ..colors(Some(Hue::Yellow), '*')
            },
            paints: std::array::from_fn(|n| {
                colors(file.paints.get(n).copied(), Self::PAINT_SIGNS[n])
            }),
            roles: Role::ALL.map(role),
            links: Strength::ALL.map(|strength| role(link_role(strength)).ink),
            clues: ClueColors::inks(file).into_iter().map(Rgb::drawn).collect(),
        }
    }

    fn hue(&self, hue: Option<Hue>) -> HueFile {
        let hue = hue.and_then(|hue| self.file.hues.get(&hue));
        hue.cloned().unwrap_or_default()
    }

    fn role(&self, role: Role) -> RoleStyle {
        let (hue, sign) = hue_and_sign(role);
        let style = self.role_style(Some(hue), sign);
        if role == Role::Removed {
            self.removed(style, sign)
        } else {
            style
        }
    }

    /// Nothing else is crossed out, or on this color, or has this sign.
    fn removed(&self, style: RoleStyle, sign: char) -> RoleStyle {
        let chip = if self.is_plain {
            Style::new().fg(Color::Reset).reversed()
        } else {
            self.ink(Rgb::WHITE).bg(self.paper(self.file.removed))
        };
        RoleStyle {
            sign: Some(sign),
            chip: chip.bold().crossed_out(),
            ..style
        }
    }

    fn stroke(&self, strength: Strength) -> Stroke {
        let (unicode, ascii) = match strength {
            Strength::Strong => (['━', '┃', '┏', '┓', '┗', '┛'], ['='; 6]),
            Strength::Weak => (
                ['╌', '╎', '╭', '╮', '╰', '╯'],
                ['.', ':', '.', '.', ':', ':'],
            ),
            Strength::Summed => (['═', '║', '╔', '╗', '╚', '╝'], ['"'; 6]),
        };
        let style = Style::new()
            .fg(self.role(link_role(strength)).ink)
            .not_dim();
        let ([across, down, bends @ ..], style) = match self.charset {
            Charset::Unicode => (unicode, style),
            Charset::Ascii => (ascii, style.bold()),
        };
        Stroke {
            across,
            down,
            bends,
            style,
        }
    }

    fn role_style(&self, hue: Option<Hue>, sign: char) -> RoleStyle {
        let hue = self.hue(hue);
        let ink = hue.ink.ink(self.depth);

        let color = Text::named("cue", &hue.word, &[]);
        let cue = if self.is_plain {
            tr!("cue-sign", sign)
        } else {
            color.then(self.file.signs.then_some(sign))
        };
        let chip = if self.is_plain {
            self.ink(hue.ink).reversed()
        } else {
            self.ink(self.file.paper).bg(ink)
        };
        RoleStyle {
            cue,
            sign: (self.is_plain || self.file.signs).then_some(sign),
            paper: hue.paper.paper_like(hue.ink, self.depth),
            ink,
            chip: chip.bold(),
        }
    }

    fn inks(&self) -> Inks {
        let file = &self.file;
        let placed = self.ink(file.placed);
        Inks {
            given: self.ink(file.given).bold(),
            placed: if self.is_plain {
                placed.italic()
            } else {
                placed.bold()
            },
            mark: self.faint(file.mark),
            corner: self.corner(self.ink(file.corner)),
            provisional: Style::new().fg(self.role(Role::Fin).ink).italic(),
            sum: self.sum(self.ink(file.accent)),
            error: self.ink(file.error).bold(),
        }
    }

    fn faded_inks(&self) -> Inks {
        let faded = self.faint(self.file.faded);
        Inks {
            given: faded.bold(),
            placed: faded.bold(),
            mark: faded,
            corner: self.corner(faded),
            sum: self.sum(faded),
            ..self.inks()
        }
    }

    fn cursor(&self) -> Style {
        let cursor = &self.file.cursor;
        if self.is_plain {
            Style::new().reversed()
        } else {
            self.ink(cursor.ink).bg(self.paper(cursor.paper))
        }
    }

    fn cursor_inks(&self) -> Inks {
        if self.is_plain {
            let plain = Style::new();
            return Inks {
                given: plain.bold(),
                placed: plain.italic(),
                mark: plain,
                corner: self.corner(plain),
                provisional: plain.italic(),
                sum: plain.not_reversed(),
                error: plain.bold(),
            };
        }

        let cursor = &self.file.cursor;
        Inks {
            given: self.ink(cursor.ink).bold(),
            placed: self.ink(cursor.placed).bold(),
            mark: self.ink(cursor.ink),
            corner: self.corner(self.ink(cursor.placed)),
            provisional: self.ink(cursor.placed).italic(),
            sum: self.sum(self.ink(cursor.ink)),
            error: self.ink(cursor.error).bold(),
        }
    }
}

fn hue_and_sign(role: Role) -> (Hue, char) {
    match role {
        Role::Focus => (Hue::Blue, '+'),
        Role::Base => (Hue::Red, '#'),
        Role::Target => (Hue::Green, '@'),
        Role::Second => (Hue::Yellow, '*'),
        Role::Fin => (Hue::Purple, '%'),
        Role::On => (Hue::Cyan, '^'),
        Role::Off => (Hue::Orange, '~'),
        Role::Removed => (Hue::Red, '×'),
        Role::Placed => (Hue::Blue, '<'),
    }
}

/// A link has the color of the candidate that it leads to: a strong one makes it true, and a weak one false.
fn link_role(strength: Strength) -> Role {
    match strength {
        Strength::Strong => Role::On,
        Strength::Weak => Role::Off,
        Strength::Summed => Role::Second,
    }
}
