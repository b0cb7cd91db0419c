//! The chosen entry of a list, and the keys and clicks that change it.

use super::scroll::{SCROLLING, Scroll, lines_moved};
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::mouse::Hotspot;
use crate::tui::nav::Nav;
use crate::tui::offer::{Offer, Offers};

#[derive(Default)]
pub(crate) struct Choice {
    pub index: usize,
    pub scroll: Scroll,
}

impl Choice {
    pub fn at(index: usize) -> Self {
        let scroll = Scroll::default();
        Self { index, scroll }
    }

    /// The keys of a list. `confirm` is the key bar's word for Enter.
    pub fn offers(confirm: Text) -> Vec<Offer> {
        [(Action::Confirm, confirm), (Action::Back, tr!("key-back"))].and_unlisted(&SCROLLING)
    }

    /// Moves among `count` entries. The arrows wrap around at the ends.
    pub fn act(&mut self, action: Action, count: usize) {
        let last = count.saturating_sub(1);
        self.index = match action {
            Action::Up if self.index == 0 => last,
            Action::Down if self.index >= last => 0,
            _ => last.min(self.index.saturating_add_signed(lines_moved(action))),
        };
    }

    /// A click on an entry chooses and confirms it.
    pub fn click(&mut self, hotspot: Hotspot, count: usize) -> Nav {
        match hotspot {
            Hotspot::Item(n) if n < count => {
                self.index = n;
                Nav::Act(Action::Confirm)
            }
            _ => Nav::Stay,
        }
    }

    /// For a list whose chosen entry is previewed on the board: one click chooses an entry, and a second confirms it.
    pub fn click_to_preview(&mut self, hotspot: Hotspot, count: usize) -> Nav {
        let before = self.index;
        let nav = self.click(hotspot, count);
        if self.index == before { nav } else { Nav::Stay }
    }
}
