//! A flash card on the screen: a cage by itself, and the combinations typed for it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::grid::{Digit, Digits, words};
use crate::learn::card::Card;
use crate::learn::mastery::DrillOutcome;
use crate::tui::canvas::Canvas;
use crate::tui::page::TextPage;

pub(super) const WIDTH: u16 = 44;
pub(super) const HEIGHT: u16 = 16;
const CELL_WIDTH: usize = 7;

pub(super) struct FlashCard {
    pub card: Card,
    typed: Digits,
    error: Option<String>,
    is_shown: bool,
}

impl FlashCard {
    pub fn new(card: Card) -> Self {
        Self {
            card,
            typed: Digits::NONE,
            error: None,
            is_shown: false,
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_shown || self.card.is_done()
    }

    pub fn show(&mut self) {
        self.is_shown = true;
    }

    pub fn erase(&mut self) {
        self.typed = Digits::NONE;
    }

    /// Types a digit. A combination is judged as soon as it fills the cage. Returns the outcome, if that decides it.
    pub fn type_digit(&mut self, digit: Digit) -> Option<DrillOutcome> {
        self.typed ^= digit;
        if self.typed.len() < self.card.size {
            return None;
        }
        let given = self.card.give(std::mem::take(&mut self.typed));
        self.error = given.err().map(|error| error.to_string());
        match self.error {
            Some(_) => Some(DrillOutcome::Missed),
            None => self.card.is_done().then_some(DrillOutcome::Right),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let Card { sum, size, given } = &self.card;
        let answers = self.card.answers();
        let mut page = canvas.page(area);
        self.write_cage(&mut page);
        let question = match answers.len() {
            1 => "in just one way. Type its digits.".to_owned(),
            count => format!("in {} ways. Type each in turn.", words::number(count)),
        };
        let count = words::capitalize(&words::number(*size));
        page.gap()
            .say(format!("{count} cells make {sum} {question}"))
            .gap();
        for answer in answers.iter() {
            let equation = format!("{} = {sum}", words::join(*answer, " + "));
            if given.contains(answer) {
                page.styled(equation, theme.good);
            } else if self.is_shown {
                page.styled(equation, theme.accent);
            }
        }
        if self.card.is_done() {
            page.gap().styled("Right!", theme.good);
        } else if let Some(error) = self.error.as_ref().filter(|_| !self.is_shown) {
            page.gap().styled("Not quite.", theme.error).say(error);
        }
        canvas.show(area, page);
    }

    fn write_cage(&self, page: &mut TextPage) {
        let theme = page.theme;
        let shown = if self.card.is_done() {
            self.card.given.last().copied()
        } else {
            Some(self.typed)
        };
        let mut digits = shown.unwrap_or_default().iter();
        let cell = |_| format!("{:^CELL_WIDTH$}", digits.next().map_or('·', Digit::to_char));
        let inside: String = (0..self.card.size).map(cell).collect();
        let width = CELL_WIDTH * self.card.size;
        let sum = self.card.sum.to_string();
        let edge = |text: String| Span::styled(text, theme.line);
        page.lines.extend([
            Line::from_iter([
                edge("╭".into()),
                Span::styled(sum.clone(), theme.inks.sum),
                edge("─".repeat(width - sum.len()) + "╮"),
            ]),
            Line::from_iter([
                edge("│".into()),
                Span::styled(inside, theme.inks.given),
                edge("│".into()),
            ]),
            Line::from(edge(format!("╰{}╯", "─".repeat(width)))),
        ]);
    }
}
