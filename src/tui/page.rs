//! Styled text, wrapped to a width.

use std::fmt::Display;
use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::core::Word;
use textwrap::wrap_algorithms::wrap_first_fit;
use textwrap::{Options, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::action::Action;
use super::mouse::Hotspot;
use super::offer::Offer;
use super::theme::Theme;
use crate::step::Role;
use crate::text::{Piece, Text};

/// The width of the status line in a window of 80 columns.
const STATUS_WIDTH: usize = 76;

/// What the terminal's own cursor rests on, for screen readers. If a screen has several, the later variant wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CursorOn {
    /// A board's chosen cell, or the start of a dialog.
    Place,
    /// The chosen row of a list, if it is the first. Typing in a filter chooses that row, so the caret wins over it.
    FirstRow,
    Caret,
    Row,
}

/// Lines of text being built for one area of the screen. The canvas draws them.
pub(crate) struct TextPage<'a> {
    pub theme: &'a Theme,
    pub width: usize,
    pub lines: Vec<Line<'static>>,
    /// What can be clicked, by line and columns.
    pub hotspots: Vec<(usize, Range<usize>, Hotspot)>,
    /// A line to keep in view.
    pub focus: Option<usize>,
    /// Where the terminal's cursor belongs: on what, and at which line and column.
    pub cursor: Option<(CursorOn, usize, usize)>,
}

impl<'a> TextPage<'a> {
    pub fn new(theme: &'a Theme, width: u16) -> Self {
        Self {
            theme,
            width: usize::from(width).max(1),
            lines: Vec::new(),
            hotspots: Vec::new(),
            focus: None,
            cursor: None,
        }
    }

    /// The style of one among several tabs or choices.
    pub fn tab_style(&self, is_chosen: bool) -> Style {
        if is_chosen {
            self.theme.cursor.bold()
        } else {
            self.theme.faint
        }
    }

    /// Makes all of the next line clickable.
    pub fn clickable(&mut self, hotspot: Hotspot) -> &mut Self {
        let line = self.lines.len();
        self.hotspots.push((line, 0..self.width, hotspot));
        self
    }

    /// One blank line, unless the page starts here or has one already.
    pub fn gap(&mut self) -> &mut Self {
        if self.lines.last().is_some_and(|line| line.width() > 0) {
            self.lines.push(Line::default());
        }
        self
    }

    /// Adds another page's lines, with what can be clicked in them.
    pub fn append(&mut self, other: Self) {
        let shift = self.lines.len();
        let hotspots = other.hotspots.into_iter();
        self.hotspots
            .extend(hotspots.map(|(line, columns, hotspot)| (line + shift, columns, hotspot)));
        self.cursor = other
            .cursor
            .map(|(on, line, column)| (on, line + shift, column))
            .or(self.cursor);
        self.lines.extend(other.lines);
    }

    pub fn say(&mut self, text: impl Display) -> &mut Self {
        self.styled(text, Style::new())
    }

    pub fn faint(&mut self, text: impl Display) -> &mut Self {
        self.styled(text, self.theme.faint)
    }

    pub fn heading(&mut self, text: impl Display) -> &mut Self {
        let accent = self.theme.accent;
        self.gap().styled(text, accent)
    }

    pub fn styled(&mut self, text: impl Display, style: Style) -> &mut Self {
        self.wrap([(text, style)])
    }

    /// A faint label, and text in its own style.
    pub fn labeled(&mut self, label: impl Display, text: impl Display, style: Style) -> &mut Self {
        self.wrap([
            (label.to_string(), self.theme.faint),
            (text.to_string(), style),
        ])
    }

    /// A hint's words, each in the color of its role. A cue is the theme's name for that color, such as "(blue)".
    pub fn text(&mut self, text: &Text) -> &mut Self {
        let theme = self.theme;
        let style = |role: Option<Role>| {
            role.map_or(Style::new(), |role| {
                Style::new().fg(theme.role(role).ink).bold()
            })
        };
        self.wrap(text.pieces().into_iter().map(|piece| match piece {
            Piece::Words(words, role) => (words, style(role)),
            Piece::Cue(role) => (theme.role(role).cue.to_string(), style(Some(role))),
        }))
    }

    /// Faint text in which a key, given any role, stands out.
    pub fn faint_with_key(&mut self, text: &Text) -> &mut Self {
        let theme = self.theme;
        self.wrap(text.pieces().into_iter().filter_map(|piece| match piece {
            Piece::Words(words, role) => Some((words, role.map_or(theme.faint, |_| theme.accent))),
            Piece::Cue(_) => None,
        }))
    }

    /// Wraps at spaces, and leaves a blank line between paragraphs.
    pub fn wrap(&mut self, spans: impl IntoIterator<Item = (impl Display, Style)>) -> &mut Self {
        let mut glyphs = Vec::new();
        for (text, style) in spans {
            glyphs.extend(text.to_string().chars().map(|symbol| (symbol, style)));
        }
        self.wrap_glyphs(&glyphs)
    }

    fn wrap_glyphs(&mut self, glyphs: &[(char, Style)]) -> &mut Self {
        let options = Options::new(self.width).word_splitter(WordSplitter::NoHyphenation);
        for (n, mut rest) in glyphs.split(|&(symbol, _)| symbol == '\n').enumerate() {
            if n > 0 {
                self.gap();
            }
            // textwrap knows no styles, so it only says how long each line is.
            let text: String = rest.iter().map(|&(symbol, _)| symbol).collect();
            for line in textwrap::wrap(&text, &options) {
                let (line, after) = rest.split_at(line.chars().count());
                self.lines.extend((!line.is_empty()).then(|| to_line(line)));

                let spaces = after.iter().take_while(|&&(symbol, _)| symbol == ' ');
                rest = &after[spaces.count()..];
            }
        }
        self
    }

    /// Text at both ends of a line. If they do not both fit, the left one wraps and the right one may go under it.
    pub fn ends(
        &mut self,
        (left, left_style): (impl Display, Style),
        (right, right_style): (impl Display, Style),
    ) -> &mut Self {
        let (left, right) = (left.to_string(), right.to_string());
        let indent = " ".repeat(left.len() - left.trim_start_matches(' ').len() + 2);
        let options = Options::new(self.width).subsequent_indent(&indent);
        let mut rows = textwrap::wrap(&left, options.word_splitter(WordSplitter::NoHyphenation));
        let right = if right.trim().is_empty() { "" } else { &right };
        if !right.is_empty()
            && rows
                .last()
                .is_some_and(|last| last.width() + right.width() >= self.width)
        {
            rows.push("".into());
        }
        for (n, row) in rows.iter().enumerate() {
            let right = if n + 1 == rows.len() { right } else { "" };
            let gap = " ".repeat(self.width.saturating_sub(row.width() + right.width()));
            self.lines.push(Line::from_iter([
                Span::styled(format!("{row}{gap}"), left_style),
                Span::styled(right.to_owned(), right_style),
            ]));
        }
        self
    }

    /// A user's title, which may be of any length, cut so that `note` fits beside it.
    pub fn clip_beside(&self, title: &str, note: &str) -> String {
        clip(title, self.width.saturating_sub(note.width() + 1))
    }

    /// A title with a note at its right end, or under it if there is no room.
    pub fn title(&mut self, title: impl Display, note: impl Display) -> &mut Self {
        let (title, note) = (title.to_string(), note.to_string());
        if title.width() + note.width() < self.width {
            self.ends((title, self.theme.accent), (note, self.theme.faint))
        } else {
            self.heading(title).faint(note)
        }
    }

    /// A title with a key and its word at the right end. A click on the line does what the key does.
    pub fn title_with_key(&mut self, title: impl Display, key: String, (action, word): Offer) {
        self.clickable(Hotspot::Action(action));
        let note = key_and_word(self.theme, key, word);
        self.title(title, note.to_string());
        // The note is the last span, which gets the key's styles in place of its own.
        if let Some(line) = self.lines.last_mut() {
            line.spans.pop();
            line.spans.extend(note.spans);
        }
    }

    /// The title of a whole screen. A click on it goes back.
    pub fn screen_title(&mut self, title: impl Display, note: impl Display) -> &mut Self {
        let title = format!("← {title}");
        let back = Hotspot::Action(Action::Back);
        self.hotspots
            .push((self.lines.len(), 0..title.width(), back));
        self.title(&title, note)
    }

    /// Labels to click, `gap` columns apart, on as many lines as they need.
    pub fn button_row(
        &mut self,
        gap: usize,
        buttons: impl IntoIterator<Item = (Line<'static>, Hotspot)>,
    ) -> &mut Self {
        let mut line = Line::default();
        for (label, hotspot) in buttons {
            if line.width() > 0 && line.width() + gap + label.width() > self.width {
                self.lines.push(std::mem::take(&mut line));
            } else if line.width() > 0 {
                line.push_span(" ".repeat(gap));
            }
            let columns = line.width()..line.width() + label.width();
            self.hotspots.push((self.lines.len(), columns, hotspot));
            line.spans.extend(label.spans);
        }
        self.lines.push(line);
        self
    }

    /// The `n`th entry of a list.
    pub fn item(
        &mut self,
        n: usize,
        is_chosen: bool,
        label: impl Display,
        note: impl Display,
    ) -> &mut Self {
        let first = self.lines.len();
        let (label_style, note_style) = if is_chosen {
            (self.theme.cursor.bold(), self.theme.cursor)
        } else {
            (Style::new(), self.theme.faint)
        };
        if is_chosen {
            let on = if n == 0 {
                CursorOn::FirstRow
            } else {
                CursorOn::Row
            };
            self.focus.get_or_insert(self.lines.len());
            self.cursor.get_or_insert((on, self.lines.len(), 1));
        }
        self.ends(
            (&format!(" {label}"), label_style),
            (&format!("{note} "), note_style),
        );
        let lines = first..self.lines.len();
        self.hotspots
            .extend(lines.map(|line| (line, 0..self.width, Hotspot::Item(n))));
        if is_chosen && self.focus == Some(first) {
            self.focus = Some(self.lines.len() - 1);
        }
        self
    }

    /// Is there room on one line for an entry's label and its note?
    pub fn fits_item(&self, label: impl Display, note: impl Display) -> bool {
        format!(" {label} {note} ").width() <= self.width
    }

    /// Forum notation, wrapped between its links and list items rather than within them.
    pub fn shorthand(&mut self, text: &str) -> &mut Self {
        let links = ["-(", "-r", "=(", "=r"]
            .into_iter()
            .flat_map(|link| text.match_indices(link));
        let joints = text.match_indices([' ', ',']).chain(links);
        let mut breaks = Vec::from_iter(joints.map(|(at, _)| at + 1).chain([0, text.len()]));
        breaks.sort_unstable();

        let pieces = Vec::from_iter(breaks.windows(2).map(|at| Word::from(&text[at[0]..at[1]])));
        for line in wrap_first_fit(&pieces, &[self.width as f64]) {
            self.faint(String::from_iter(
                line.iter().flat_map(|piece| [piece.word, piece.whitespace]),
            ));
        }
        self
    }

    /// Indented text under the `n`th entry: on one line if all its parts fit, and otherwise each part on its own.
    pub fn detail(&mut self, n: usize, parts: &[&str]) -> &mut Self {
        const INDENT: &str = "  ";
        let mut inset = Self {
            width: self.width.saturating_sub(INDENT.len()).max(1),
            ..Self::new(self.theme, 0)
        };
        let whole = parts.join(" ");
        if whole.width() <= inset.width {
            inset.faint(whole);
        } else {
            for part in parts {
                inset.shorthand(part);
            }
        }

        for mut line in inset.lines {
            line.spans.insert(0, Span::raw(INDENT));
            self.clickable(Hotspot::Item(n)).lines.push(line);
        }
        self
    }
}

/// A key and what it does, in the styles of the key bar.
pub(crate) fn key_and_word(theme: &Theme, key: String, word: impl Display) -> Line<'static> {
    Span::styled(key, theme.accent) + Span::styled(format!(" {word}"), theme.faint)
}

fn to_line(glyphs: &[(char, Style)]) -> Line<'static> {
    let span = |run: &[(char, Style)]| {
        let text: String = run.iter().map(|&(symbol, _)| symbol).collect();
        Span::styled(text, run[0].1)
    };
    glyphs
        .chunk_by(|one, other| one.1 == other.1)
        .map(span)
        .collect()
}

/// For the status line: the first of `wordings` that takes only one line, or else `shortest`.
pub(crate) fn on_one_line<const N: usize>(wordings: [Text; N], shortest: Text) -> Text {
    let fits = |text: &Text| text.to_string().width() <= STATUS_WIDTH;
    wordings.into_iter().find(fits).unwrap_or(shortest)
}

/// Cuts text to a width, ending in an ellipsis.
pub(crate) fn clip(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let kept = text.chars().take_while(|symbol| {
        used += symbol.width().unwrap_or(0);
        used < width
    });
    let mut clipped: String = kept.collect();
    if width > 0 {
        clipped.push('…');
    }
    clipped
}
