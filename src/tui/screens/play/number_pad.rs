//! The game's buttons: a key for each digit, with how many of it are still to place, and notes, erase, undo and hint.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::MarkKind;
use crate::grid::{Digit, Digits};
use crate::puzzle::Position;
use crate::tui::action::Action;
use crate::tui::board::raised;
use crate::tui::mouse::Hotspot;
use crate::tui::page::TextPage;

const BUTTONS: [(Action, &str); 4] = [
    (Action::Notes, "Notes"),
    (Action::Erase, "Erase"),
    (Action::Undo, "Undo"),
    (Action::Hint, "Hint"),
];
/// Follows a count, or a row of them.
const LABEL: &str = " left";
/// The pad is no wider than this, however wide the panel is.
const WIDEST: usize = 35;
/// The width of three keys that can each say "9 left".
pub(super) const LEAST_WIDTH_FOR_BLOCK: usize = 20;

pub(super) struct NumberPad<'a> {
    pub position: &'a Position,
    pub lit: Digits,
    pub pencil: Option<MarkKind>,
}

fn button(text: &str, width: usize, style: Style, action: Action) -> (Line<'static>, Hotspot) {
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
            self.write_digits(page, row, key_width, 1, LABEL);
            page.gap();
        }
        for pair in BUTTONS.chunks(2) {
            self.write_buttons(page.gap(), pair, button_width);
        }
    }

    /// The digits in one row, for a panel with more to say.
    pub fn write_strip(&self, page: &mut TextPage) {
        let digits = Vec::from_iter(self.position.all_digits());
        // The label is left out where it would push the digits together.
        let has_label = page.width + 1 >= 2 * digits.len() + LABEL.len();
        let for_digits = WIDEST.min(page.width - usize::from(has_label) * LABEL.len());
        let pitch = ((for_digits + 1) / digits.len()).max(1);
        let gap = usize::from(pitch > 1);
        self.write_digits(page, &digits, pitch - gap, gap, "");
        if let Some(counts) = page.lines.last_mut().filter(|_| has_label) {
            counts.push_span(Span::styled(LABEL, page.theme.faint));
        }
        let width = if page.width >= WIDEST {
            (WIDEST + 1) / BUTTONS.len() - 1
        } else {
            0
        };
        self.write_buttons(page, &BUTTONS, width);
    }

    /// Two lines: the digits, and under each how many are left.
    fn write_digits(
        &self,
        page: &mut TextPage,
        digits: &[Digit],
        width: usize,
        gap: usize,
        unit: &str,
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
            button(&digit.to_string(), width, style, Action::Digit(digit))
        };
        let count = |&digit: &Digit| {
            let text = match left(digit) {
                0 => "✓".to_owned(),
                // Without a word beside it, only its size tells a count from the digit.
                left if unit.is_empty() => left.to_string().chars().map(raised).collect(),
                left => format!("{left}{unit}"),
            };
            button(&text, width, faint, Action::Digit(digit))
        };
        page.button_row(gap, digits.iter().map(face));
        page.button_row(gap, digits.iter().map(count));
    }

    fn write_buttons(&self, page: &mut TextPage, buttons: &[(Action, &str)], width: usize) {
        let theme = page.theme;
        let style = |action| match (action, self.pencil) {
            (Action::Notes, Some(MarkKind::Center)) => theme.cursor.bold(),
            _ => theme.button,
        };
        let buttons = buttons
            .iter()
            .map(|&(action, word)| button(word, width, style(action), action));
        page.button_row(1, buttons);
    }
}
