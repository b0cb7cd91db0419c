//! One-line text fields.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::text::{Line, Span};
use tui_input::backend::crossterm::EventHandler;
use unicode_width::UnicodeWidthStr;

use crate::text::{self, Text};
use crate::tui::action::Action;
use crate::tui::key::Key;
use crate::tui::page::{CursorOn, TextPage};

/// A line of text being typed.
#[derive(Default)]
pub(crate) struct Field(tui_input::Input);

impl Field {
    /// The letters that edit text with Ctrl: go to the start, delete the line, delete a word, delete to the end, go to
    /// the end.
    const CONTROL_KEYS: &str = "auwke";
    const LONGEST_PASTE: usize = 1000;

    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// True if the key was one for editing text.
    pub fn key(&mut self, key: Key) -> bool {
        let edits = match (key.code, key.modifiers) {
            (KeyCode::Char(letter), KeyModifiers::CONTROL) => Self::CONTROL_KEYS.contains(letter),
            (
                KeyCode::Backspace
                | KeyCode::Delete
                | KeyCode::Left
                | KeyCode::Right
                | KeyCode::Home
                | KeyCode::End,
                _,
            ) => true,
            _ => key.typed().is_some_and(|symbol| !symbol.is_control()),
        };
        if edits {
            let event = KeyEvent::new(key.code, key.modifiers);
            self.0.handle_event(&crossterm::event::Event::Key(event));
        }
        edits
    }

    pub fn paste(&mut self, text: &str) {
        for symbol in text::plain(text).chars().take(Self::LONGEST_PASTE) {
            self.0.handle(tui_input::InputRequest::InsertChar(symbol));
        }
    }

    pub fn draw(&self, label: Text, page: &mut TextPage) {
        let label = if label.is_empty() {
            String::new()
        } else {
            format!("{label} ")
        };
        let symbols: Vec<char> = self.text().chars().chain([' ']).collect();
        let at = self.0.cursor().min(symbols.len() - 1);
        let from = (at + label.width() + 1).saturating_sub(page.width).min(at);
        let [before, under, after] = [from..at, at..at + 1, at + 1..symbols.len()]
            .map(|part| symbols[part].iter().collect::<String>());

        let column = label.width() + before.width();
        page.cursor = Some((CursorOn::Caret, page.lines.len(), column));
        page.lines.push(Line::from_iter([
            Span::styled(label, page.theme.faint),
            Span::raw(before),
            Span::styled(under, page.theme.cursor),
            Span::raw(after),
        ]));
    }
}

/// The text that a list is filtered by. It takes the keys only between the filter key and Enter or Esc.
#[derive(Default)]
pub(crate) struct FilterField {
    pub field: Field,
    pub is_typing: bool,
}

impl FilterField {
    /// True if the key was one for editing text.
    pub fn key(&mut self, key: Key) -> bool {
        self.is_typing && self.field.key(key)
    }

    /// Starts or ends the typing, or clears the filter on Back. Returns false if it had no use for the action.
    pub fn act(&mut self, action: Action) -> bool {
        match action {
            Action::Filter => self.is_typing = true,
            Action::Confirm if self.is_typing => self.is_typing = false,
            Action::Back if self.is_typing || !self.field.text().is_empty() => {
                *self = Self::default()
            }
            _ => return false,
        }
        true
    }

    pub fn draw(&self, label: Text, page: &mut TextPage) {
        if self.is_typing {
            self.field.draw(label, page);
        } else if !self.field.text().is_empty() {
            page.faint(label.then(self.field.text()));
        }
    }
}
