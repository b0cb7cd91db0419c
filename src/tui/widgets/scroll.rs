//! The scroll position of a page of text that may be taller than its place on the screen.

use std::cell::Cell;
use std::ops::Range;

use crate::tui::action::Action;
use crate::tui::page::TextPage;

/// The actions that scroll where the arrows have nothing else to do.
pub(crate) const SCROLLING: [Action; 4] =
    [Action::Up, Action::Down, Action::PageUp, Action::PageDown];

/// The actions that scroll where the arrows move a cursor.
pub(crate) const PAGING: [Action; 2] = [Action::PageUp, Action::PageDown];

const LINES_PER_PAGE: isize = 10;

#[derive(Clone, Default)]
pub(crate) struct Scroll {
    /// The first line in view. Only drawing knows how many lines fit, so it corrects this through a shared reference.
    top: Cell<usize>,
}

impl Scroll {
    pub fn top(&self) -> usize {
        self.top.get()
    }

    pub fn go_to(&mut self, top: usize) {
        self.top.set(top);
    }

    /// Returns false if the action is not one that scrolls.
    pub fn act(&mut self, action: Action) -> bool {
        self.go_to(self.top().saturating_add_signed(lines_moved(action)));
        SCROLLING.contains(&action)
    }

    /// Scrolls as little as possible to stay within the page and to show its focus. Returns the lines in view.
    pub fn fit(&self, page: &TextPage, height: usize) -> Range<usize> {
        let mut top = self.top();
        if let Some(focus) = page.focus {
            // A margin keeps an item's heading in view.
            let margin = 2.min(height / 2);
            top = top.min(focus.saturating_sub(margin));
            top = top.max((focus + 1).saturating_sub(height));
        }
        top = top.min(page.lines.len().saturating_sub(height));
        self.top.set(top);
        top..top + height
    }
}

/// How many lines down an action moves.
pub(super) fn lines_moved(action: Action) -> isize {
    match action {
        Action::Up => -1,
        Action::Down => 1,
        Action::PageUp => -LINES_PER_PAGE,
        Action::PageDown => LINES_PER_PAGE,
        _ => 0,
    }
}
