//! The editor's modes, with the keys and the panel's text for each.

use crate::game::Draft;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::keymap::Keymap;
use crate::tui::offer::{Offer, Offers};
use crate::tui::page::TextPage;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum EditMode {
    Givens,
    /// The digits that the player has filled in.
    Own,
    /// Corrects any digit of a reading from a picture.
    Checking,
    Growing,
    /// Moves over cages without growing one.
    Lifted,
    /// The next arrow says which neighbor to merge with.
    Merging,
}

impl EditMode {
    pub fn for_draft(draft: &Draft) -> Self {
        if draft.cages_to_draw().is_empty() {
            Self::Givens
        } else {
            Self::Growing
        }
    }

    pub fn is_for_cages(self) -> bool {
        !matches!(self, Self::Givens | Self::Own | Self::Checking)
    }

    /// Writes how much has been entered: the number of digits, or the cages' total.
    pub fn describe(self, page: &mut TextPage, draft: &Draft) {
        if !self.is_for_cages() {
            page.say(tr!(
                "editor-printed-count",
                count = draft.givens.filled().len()
            ));
            let own = draft.placed.filled().len();
            if self == Self::Own || own > 0 {
                page.styled(tr!("editor-own-count", own), page.theme.inks.placed);
            }
            return;
        }

        let free = draft.free();
        let total = draft.total();
        let size = draft.setup.size;
        let due = size.total() as u32 * size.side() as u32;
        let is_complete =
            free.is_empty() && draft.setup.cages.iter().all(|cage| cage.sum.is_some());
        let style = if total == due {
            page.theme.good
        } else if total > due || is_complete {
            page.theme.error
        } else {
            page.theme.base
        };
        page.styled(tr!("editor-total", total, due), style);
        page.say(match free.len() {
            0 => tr!("count-cages", count = draft.setup.cages.len()),
            1..=2 => tr!("editor-uncaged", free),
            count => tr!("editor-uncaged-count", count),
        });
    }

    /// `confirm` is the word for Enter.
    pub fn offers(self, confirm: Text, undo: Offer) -> Vec<Offer> {
        use Action::*;

        let (confirm, back) = ((Confirm, confirm), (Back, tr!("key-back")));
        let mut offers = if self == Self::Checking {
            vec![
                confirm,
                (Action::DIGITS, tr!("key-digit")),
                (Erase, tr!("key-erase")),
                undo,
            ]
        } else if self.is_for_cages() {
            vec![(Action::DIGITS, tr!("key-sum")), confirm, undo]
        } else {
            vec![
                (Action::DIGITS, tr!("key-digit")),
                (Skip, tr!("key-skip")),
                confirm,
                undo,
            ]
        };
        match self {
            Self::Givens => offers.extend([
                back,
                (Layer, tr!("key-cages")),
                (Rules, tr!("key-rules")),
                (Switch, tr!("key-your-digits")),
            ]),
            Self::Checking => offers.extend([
                (Own, tr!("key-mine-or-printed")),
                (Layer, tr!("key-cages")),
                back,
                (Rules, tr!("key-rules")),
            ]),
            Self::Own => offers.extend([
                (Own, tr!("key-mine-or-printed")),
                back,
                (Switch, tr!("key-printed-digits")),
            ]),
            _ => {
                let lift = if self == Self::Lifted {
                    tr!("key-grow")
                } else {
                    tr!("key-move")
                };
                offers.extend([
                    (Lift, lift),
                    (Layer, tr!("key-digits")),
                    back,
                    (Rules, tr!("key-rules")),
                ]);
                offers = offers.and_unlisted(&[Toggle, Split, Merge, NextEmpty]);
            }
        }
        offers
            .and_unlisted(&Action::CURSOR_MOVES)
            .and_unlisted(&[Erase, Redo])
    }

    /// For a classic with no solution, in place of the instructions.
    pub fn own_digits_question(self, keymap: &Keymap) -> Text {
        let key = keymap.label(Action::Own);
        if self == Self::Own {
            tr!("editor-mark-own", key)
        } else {
            tr!("editor-ask-own", key)
        }
    }

    pub fn instructions(self, keymap: &Keymap) -> Text {
        let key = |action| keymap.label(action);
        match self {
            Self::Givens => tr!("editor-givens", skip = key(Action::Skip)),
            Self::Own => tr!("editor-own", key = key(Action::Confirm)),
            Self::Lifted => tr!(
                "editor-lifted",
                toggle = key(Action::Toggle),
                lift = key(Action::Lift)
            ),
            Self::Checking => Text::EMPTY,
            Self::Merging => tr!("editor-merging"),
            Self::Growing => tr!(
                "editor-growing",
                split = key(Action::Split),
                merge = key(Action::Merge)
            ),
        }
    }
}
