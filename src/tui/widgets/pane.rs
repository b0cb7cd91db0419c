//! A board that the player works on, with the panel beside it: the cursor, the selection, highlights, colors and the
//! panel's scroll position. The game, the workbench and drills each have one, so the same keys work in all of them.

use super::scroll::{PAGING, Scroll};
use crate::drawing::Board;
use crate::game::{Paint, Paints};
use crate::grid::{Cell, Cells, Digit, Digits, Size};
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::offer::{Offer, Offers};

/// What the next digit is for, after a key that needs one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DigitQuestion {
    Highlight,
    Paint,
    /// Only the game asks this, and it takes the answer itself.
    WhyNot,
    /// The same, for the digit to hold in digit-first entry.
    Hold,
}

pub(crate) struct Pane {
    size: Size,
    pub cursor: Cell,
    pub selection: Cells,
    /// Every move of the cursor adds to the selection.
    is_selecting: bool,
    pub highlight: Digits,
    /// Cells with exactly two marks are highlighted.
    pub shows_pairs: bool,
    pub asking: Option<DigitQuestion>,
    /// Colors that go with the pane. The game keeps its colors itself, as moves that are saved and can be undone.
    paints: Paints,
    pub scroll: Scroll,
}

impl Pane {
    pub fn new(size: Size, cursor: Cell) -> Self {
        Self {
            size,
            cursor,
            selection: Cells::NONE,
            is_selecting: false,
            highlight: Digits::NONE,
            shows_pairs: false,
            asking: None,
            paints: Paints::new(),
            scroll: Scroll::default(),
        }
    }

    /// A pane with the same cursor, and nothing selected, highlighted or colored.
    pub fn fresh(&self) -> Self {
        Self::new(self.size, self.cursor)
    }

    /// The cells that a command acts on: the selection, or else the cursor's cell.
    pub fn target(&self) -> Cells {
        if self.selection.is_empty() {
            self.cursor.into()
        } else {
            self.selection
        }
    }

    pub fn has_selection(&self) -> bool {
        self.is_selecting || !self.selection.is_empty()
    }

    pub fn take_selection(&mut self) -> Cells {
        self.is_selecting = false;
        std::mem::take(&mut self.selection)
    }

    /// The key bar's offer for Back, which clears a selection before it leaves the screen.
    pub fn back_offer(&self) -> Offer {
        let word = if self.has_selection() {
            tr!("key-deselect")
        } else {
            tr!("key-leave")
        };
        (Action::Back, word)
    }

    /// Adds the pane's actions after the screen's `own`, which therefore win where two share a key. While a digit is
    /// asked for, nothing else is offered.
    pub fn offers(&self, own: Vec<Offer>) -> Vec<Offer> {
        use Action::*;

        if self.asking.is_some() {
            return vec![
                (Action::DIGITS, tr!("key-choose")),
                (Back, tr!("key-cancel")),
            ];
        }
        own.and_unlisted(&Action::CURSOR_MOVES)
            .and_unlisted(&PAGING)
            .and_unlisted(&[Select, Toggle, Highlight, Pairs])
            .and_unlisted(&[Paint, PaintCandidate, ClearPaints])
    }

    /// For the status line, while a digit is asked for.
    pub fn question(&self) -> Option<Text> {
        Some(match self.asking? {
            DigitQuestion::Highlight => tr!("pane-highlight"),
            DigitQuestion::Paint => tr!("pane-color"),
            DigitQuestion::WhyNot => tr!("pane-why-not", cell = self.cursor),
            DigitQuestion::Hold => tr!("pane-hold"),
        })
    }

    /// Returns false if the action is left to the screen.
    pub fn act(&mut self, action: Action) -> bool {
        use Action::{SelectDown, SelectLeft, SelectRight, SelectUp};

        if let Some(direction) = action.direction() {
            let selects = matches!(action, SelectUp | SelectDown | SelectLeft | SelectRight);
            let cell = moved_cursor(self.cursor, direction, self.size);
            if selects || self.is_selecting {
                self.selection |= Cells::of(self.cursor) | cell;
            }
            self.cursor = cell;
            return true;
        }
        match (action, self.asking.take()) {
            (Action::Digit(digit), Some(DigitQuestion::Highlight)) => self.highlight ^= digit,
            (Action::Digit(digit), Some(DigitQuestion::Paint)) => self.paint(Some(digit)),
            (Action::Back, Some(_)) => {}
            (Action::Back, None) if self.has_selection() => _ = self.take_selection(),
            (Action::Toggle, _) => self.selection ^= self.cursor,
            (Action::Select, _) if self.is_selecting => self.is_selecting = false,
            (Action::Select, _) => {
                self.is_selecting = true;
                self.selection |= self.cursor;
            }
            (Action::Highlight, _) => self.asking = Some(DigitQuestion::Highlight),
            (Action::Pairs, _) => self.shows_pairs = !self.shows_pairs,
            (Action::Paint, _) => self.paint(None),
            (Action::PaintCandidate, _) => self.asking = Some(DigitQuestion::Paint),
            (Action::ClearPaints, _) => self.paints.clear(),
            _ => return self.scroll.act(action),
        }
        true
    }

    /// A click moves the cursor, and a drag selects.
    pub fn click(&mut self, hotspot: Hotspot, gesture: Gesture) {
        if let Hotspot::Cell(cell) = hotspot {
            if gesture == Gesture::Drag && cell != self.cursor {
                self.selection |= Cells::of(self.cursor) | cell;
            }
            self.cursor = cell;
        }
    }

    /// Gives the target cells, or one mark in them, the color after the one that the first of them has.
    fn paint(&mut self, digit: Option<Digit>) {
        let cells = self.target();
        let first = cells
            .first()
            .and_then(|cell| self.paints.get(&(cell, digit)));
        let next = Paint::after(first.copied());
        for cell in cells {
            match next {
                Some(paint) => self.paints.insert((cell, digit), paint),
                None => self.paints.remove(&(cell, digit)),
            };
        }
    }

    /// `board` with the cursor, the selection, the highlights and the colors added.
    pub fn over<'a>(&'a self, board: Board<'a>) -> Board<'a> {
        let is_pair = |cell| self.shows_pairs && board.marks[cell].len() == 2;
        Board {
            cursor: Some(self.cursor),
            selection: self.selection,
            highlight: board.highlight | self.highlight,
            lit: Cells::ALL.filter(is_pair),
            paints: Some(&self.paints),
            ..board
        }
    }
}

/// Where a cursor lands after a move, wrapping at the edges. A move of more than one cell jumps exactly one box.
pub(crate) fn moved_cursor(cell: Cell, (down, right): (isize, isize), size: Size) -> Cell {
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

/// The first of `cells` after `cell`, wrapping at the end. `cell` itself if there is none.
pub(crate) fn next_among(cells: Cells, cell: Cell) -> Cell {
    cells.after(cell).first().or(cells.first()).unwrap_or(cell)
}

pub(crate) fn previous_among(cells: Cells, cell: Cell) -> Cell {
    let before = cells - cells.after(cell) - cell;
    before.last().or(cells.last()).unwrap_or(cell)
}
