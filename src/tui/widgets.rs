//! Small pieces of state that several screens use.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::text::{Line, Span};
use tui_input::backend::crossterm::EventHandler;
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::key::Key;
use super::mouse::Hotspot;
use super::nav::Nav;
use super::offer::{Offer, unlisted};
use super::page::{CursorOn, TextPage};
use crate::grid::{Cell, Cells, Size, words};

/// Moves a cursor, round the edges of the grid. More than one cell is a jump of a box.
pub(crate) fn step(cell: Cell, (down, right): (isize, isize), size: Size) -> Cell {
    let wrap = |n: usize, by: isize, box_length: usize| {
        let by = by.clamp(-(box_length as isize), box_length as isize);
        (n as isize + by).rem_euclid(size.side() as isize) as usize
    };
    let (rows, columns) = size.box_shape();
    Cell::at(
        wrap(cell.row().number(), down, rows),
        wrap(cell.column().number(), right, columns),
    )
}

/// The first of `cells` after `cell`, going round at the end. `cell` itself if there is none.
pub(crate) fn next_among(cells: Cells, cell: Cell) -> Cell {
    cells.after(cell).first().or(cells.first()).unwrap_or(cell)
}

pub(crate) fn previous_among(cells: Cells, cell: Cell) -> Cell {
    let before = cells - cells.after(cell) - cell;
    before.last().or(cells.last()).unwrap_or(cell)
}

pub(crate) const SCROLLING: [Action; 4] =
    [Action::Up, Action::Down, Action::PageUp, Action::PageDown];

const LINES_PER_PAGE: isize = 10;

/// Scrolls a page, if that is what the action does. Drawing keeps the offset within the page.
pub(crate) fn scroll(offset: &mut usize, action: Action) {
    *offset = offset.saturating_add_signed(match action {
        Action::Up => -1,
        Action::Down => 1,
        Action::PageUp => -LINES_PER_PAGE,
        Action::PageDown => LINES_PER_PAGE,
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
        let mut offers = vec![(Action::Confirm, confirm), (Action::Back, "back")];
        offers.extend(unlisted(&SCROLLING));
        offers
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
    pub fn click(&mut self, hotspot: Hotspot, count: usize) -> Nav {
        match hotspot {
            Hotspot::Item(n) if n < count => {
                self.index = n;
                Nav::Act(Action::Confirm)
            }
            _ => Nav::Stay,
        }
    }

    /// For a list that is read on the board beside it: a click moves to an item, and a second click takes it.
    pub fn point(&mut self, hotspot: Hotspot, count: usize) -> Nav {
        let before = self.index;
        let nav = self.click(hotspot, count);
        if self.index == before { nav } else { Nav::Stay }
    }
}

/// A line of text being typed.
#[derive(Default)]
pub(crate) struct Field(tui_input::Input);

impl Field {
    /// With Ctrl: to the start, delete the line, delete a word, delete to the end, to the end.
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
        for symbol in words::plain(text).chars().take(Self::LONGEST_PASTE) {
            self.0.handle(tui_input::InputRequest::InsertChar(symbol));
        }
    }

    pub fn draw(&self, label: &str, page: &mut TextPage) {
        let symbols: Vec<char> = self.text().chars().chain([' ']).collect();
        let at = self.0.cursor().min(symbols.len() - 1);
        let from = (at + label.len() + 1).saturating_sub(page.width).min(at);
        let [before, under, after] = [from..at, at..at + 1, at + 1..symbols.len()]
            .map(|part| symbols[part].iter().collect::<String>());

        let column = label.width() + before.width();
        page.cursor = Some((CursorOn::Caret, page.lines.len(), column));
        page.lines.push(Line::from_iter([
            Span::styled(label.to_owned(), page.theme.faint),
            Span::raw(before),
            Span::styled(under, page.theme.cursor),
            Span::raw(after),
        ]));
    }
}
