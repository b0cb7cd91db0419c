//! The game's buttons: a key for each digit, with how many of it are still to place, and notes, erase, undo and hint.

use std::fmt::Display;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::MarkKind;
use crate::grid::{Digit, Digits};
use crate::puzzle::Position;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::board::raised;
use crate::tui::mouse::Hotspot;
use crate::tui::page::TextPage;

fn buttons() -> [(Action, Text); 4] {
    [
        (Action::Notes, tr!("pad-notes")),
        (Action::Erase, tr!("pad-erase")),
        (Action::Undo, tr!("pad-undo")),
        (Action::Hint, tr!("pad-hint")),
    ]
}

/// The pad is no wider than this, however wide the panel is.
const WIDEST: usize = 35;
/// The width of three keys that can each say "9 left".
pub(super) const LEAST_WIDTH_FOR_BLOCK: usize = 20;

pub(super) struct NumberPad<'a> {
    pub position: &'a Position,
    pub lit: Digits,
    pub pencil: Option<MarkKind>,
}

fn button(
    text: impl Display,
    width: usize,
    style: Style,
    action: Action,
) -> (Line<'static>, Hotspot) {
    let label = Span::styled(format!("{text:^width$}"), style);
    (label.into(), Hotspot::Action(action))
}

impl NumberPad<'_> {
    /// The digits in rows of three, as on a phone.
    pub fn write_block(&self, page: &mut TextPage) {
        let digits = Vec::from_iter(self.position.all_digits());
        let across = if digits.len() == 4 { 2 } else { 3 };
        let width = |count: usize| (page.width.min(WIDEST) + 1) / count - 1;
        let (key_width, button_width) = (width(across), width(2));
        for row in digits.chunks(across) {
            self.write_digits(page, row, key_width, 1, true);
            page.gap();
        }
        for pair in buttons().chunks(2) {
            self.write_buttons(page.gap(), pair, button_width);
        }
    }

    /// The digits in one row, for a panel with more to say.
    pub fn write_strip(&self, page: &mut TextPage) {
        let digits = Vec::from_iter(self.position.all_digits());
        // The label is left out where it would push the digits together.
        let label = format!(" {}", tr!("pad-label"));
        let has_label = page.width + 1 >= 2 * digits.len() + label.chars().count();
        let for_digits = WIDEST.min(page.width - usize::from(has_label) * label.chars().count());
        let pitch = ((for_digits + 1) / digits.len()).max(1);
        let gap = usize::from(pitch > 1);
        self.write_digits(page, &digits, pitch - gap, gap, false);
        if let Some(counts) = page.lines.last_mut().filter(|_| has_label) {
            counts.push_span(Span::styled(label, page.theme.faint));
        }
        let width = if page.width >= WIDEST {
            (WIDEST + 1) / buttons().len() - 1
        } else {
            0
        };
        self.write_buttons(page, &buttons(), width);
    }

    /// Two lines: the digits, and under each how many are left.
    fn write_digits(
        &self,
        page: &mut TextPage,
        digits: &[Digit],
        width: usize,
        gap: usize,
        has_words: bool,
    ) {
        let theme = page.theme;
        let left = |digit| {
            let placed = self.position.placed(digit).len();
            self.position.size().side().saturating_sub(placed)
        };
        let faint = theme.faint.patch(theme.button);
        let face = |&digit: &Digit| {
            let style = match left(digit) {
                _ if self.lit.contains(digit) => theme.highlight.chip,
                0 => faint,
                _ => theme.inks.given.patch(theme.button),
            };
            button(digit.to_string(), width, style, Action::Digit(digit))
        };
        let count = |&digit: &Digit| {
            let words = tr!("pad-left", count = left(digit)).to_string();
            let text = match left(digit) {
                0 => "✓".to_owned(),
                _ if has_words && words.chars().count() <= width => words,
                // Without a word beside it, only its size tells a count from the digit.
                left => left.to_string().chars().map(raised).collect(),
            };
            button(&text, width, faint, Action::Digit(digit))
        };
        page.button_row(gap, digits.iter().map(face));
        page.button_row(gap, digits.iter().map(count));
    }

    fn write_buttons(&self, page: &mut TextPage, buttons: &[(Action, Text)], width: usize) {
        let theme = page.theme;
        let style = |action| match (action, self.pencil) {
            (Action::Notes, Some(MarkKind::Center)) => theme.cursor.bold(),
            _ => theme.button,
        };
        let buttons = buttons
            .iter()
            .map(|&(action, ref word)| button(word, width, style(action), action));
        page.button_row(1, buttons);
    }
}
