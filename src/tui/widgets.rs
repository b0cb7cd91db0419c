//! Small pieces of state that several screens use.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::style::Style;
use tui_input::backend::crossterm::EventHandler;

use super::action::Action;
use super::keymap::Key;
use super::page::Page;
use super::screen::{Nav, Offer, Target, unlisted};
use crate::grid::{Cell, words};

/// Moves a cursor, round the edges of the grid.
pub(crate) fn step(cell: Cell, (down, right): (isize, isize)) -> Cell {
    let wrap = |n: usize, by: isize| (n as isize + by).rem_euclid(9) as usize;
    Cell::at(
        wrap(cell.row().number(), down),
        wrap(cell.column().number(), right),
    )
}

pub(crate) const SCROLLING: [Action; 4] =
    [Action::Up, Action::Down, Action::PageUp, Action::PageDown];

/// Scrolls a page, if that is what the action does. Drawing keeps the offset within the page.
pub(crate) fn scroll(offset: &mut usize, action: Action) {
    *offset = offset.saturating_add_signed(match action {
        Action::Up => -1,
        Action::Down => 1,
        Action::PageUp => -10,
        Action::PageDown => 10,
        _ => 0,
    });
}

/// The chosen entry of a list.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choice {
    pub index: usize,
    pub scroll: usize,
}

impl Choice {
    pub fn offers(confirm: &'static str) -> Vec<Offer> {
        [(Action::Confirm, confirm), (Action::Back, "back")]
            .into_iter()
            .chain(unlisted(&SCROLLING))
            .collect()
    }

    pub fn act(&mut self, action: Action, count: usize) {
        let last = count.saturating_sub(1);
        match action {
            Action::Up if self.index == 0 => self.index = last,
            Action::Down if self.index >= last => self.index = 0,
            _ => scroll(&mut self.index, action),
        }
        self.index = self.index.min(last);
    }

    /// A click takes an item at once.
    pub fn click(&mut self, target: Target, count: usize) -> Nav {
        self.point(target, count);
        self.point(target, count)
    }

    /// For a list with a preview: a click moves to an item, and a second click takes it.
    pub fn point(&mut self, target: Target, count: usize) -> Nav {
        match target {
            Target::Item(n) if n < count && std::mem::replace(&mut self.index, n) == n => {
                Nav::Act(Action::Confirm)
            }
            _ => Nav::Stay,
        }
    }
}

/// A line of text being typed.
#[derive(Default)]
pub(crate) struct Field(tui_input::Input);

impl Field {
    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// True if the key was one for editing text.
    pub fn key(&mut self, key: Key) -> bool {
        let edits = match (key.code, key.modifiers) {
            (KeyCode::Char(letter), KeyModifiers::CONTROL) => "auwke".contains(letter),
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
            self.0
                .handle_event(&Event::Key(KeyEvent::new(key.code, key.modifiers)));
        }
        edits
    }

    pub fn paste(&mut self, text: &str) {
        for symbol in words::plain(text).chars().take(1000) {
            self.0.handle(tui_input::InputRequest::InsertChar(symbol));
        }
    }

    pub fn draw(&self, label: &str, page: &mut Page) {
        let symbols: Vec<char> = self.text().chars().chain([' ']).collect();
        let at = self.0.cursor().min(symbols.len() - 1);
        let from = (at + label.len() + 1).saturating_sub(page.width).min(at);
        let [before, under, after] = [from..at, at..at + 1, at + 1..symbols.len()]
            .map(|part| symbols[part].iter().collect::<String>());
        let spans = [
            (label.to_owned(), page.theme.faint),
            (before, Style::new()),
            (under, page.theme.cursor),
            (after, Style::new()),
        ];
        page.lines.push(
            spans
                .into_iter()
                .map(|(text, style)| ratatui::text::Span::styled(text, style))
                .collect(),
        );
    }
}
