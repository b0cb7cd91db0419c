//! The editor's modes, with the keys and the panel's text for each.

use crate::game::Draft;
use crate::grid::words;
use crate::tui::action::Action;
use crate::tui::keymap::Keymap;
use crate::tui::offer::{Offer, Offers, SUM};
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
            page.say(words::count(draft.givens.filled().len(), "printed digit"));
            let own = draft.placed.filled().len();
            if self == Self::Own || own > 0 {
                page.styled(format!("{own} of your own"), page.theme.inks.placed);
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
        page.styled(format!("Total {total} of {due}"), style);
        page.say(match free.len() {
            0 => words::count(draft.setup.cages.len(), "cage"),
            1..=2 => format!("{free} uncaged"),
            count => format!("{count} cells uncaged"),
        });
    }

    /// `confirm` is the word for Enter.
    pub fn offers(self, confirm: &'static str, undo: Offer) -> Vec<Offer> {
        use Action::*;

        let (confirm, back) = ((Confirm, confirm), (Back, "back"));
        let mut offers = if self == Self::Checking {
            vec![confirm, (Action::DIGITS, "digit"), (Erase, "erase"), undo]
        } else if self.is_for_cages() {
            vec![(Action::DIGITS, SUM), confirm, undo]
        } else {
            vec![(Action::DIGITS, "digit"), (Skip, "skip"), confirm, undo]
        };
        match self {
            Self::Givens => offers.extend([
                back,
                (Layer, "cages"),
                (Rules, "rules"),
                (Switch, "your digits"),
            ]),
            Self::Checking => offers.extend([
                (Own, "mine or printed"),
                (Layer, "cages"),
                back,
                (Rules, "rules"),
            ]),
            Self::Own => {
                offers.extend([(Own, "mine or printed"), back, (Switch, "printed digits")])
            }
            _ => {
                let lift = if self == Self::Lifted { "grow" } else { "move" };
                offers.extend([(Lift, lift), (Layer, "digits"), back, (Rules, "rules")]);
                offers = offers.and_unlisted(&[Toggle, Split, Merge, NextEmpty]);
            }
        }
        offers
            .and_unlisted(&Action::CURSOR_MOVES)
            .and_unlisted(&[Erase, Redo])
    }

    /// For a classic with no solution, in place of the instructions.
    pub fn own_digits_question(self, keymap: &Keymap) -> String {
        let key = keymap.label(Action::Own);
        if self == Self::Own {
            format!(
                "Move to each digit that you wrote yourself, and press {key}. It turns from printed to yours."
            )
        } else {
            format!("Are some of these digits your own? Move to each, and press {key}.")
        }
    }

    pub fn instructions(self, keymap: &Keymap) -> String {
        let key = |action| keymap.label(action);
        match self {
            Self::Givens => format!(
                "Type only the printed digits, row by row. {} or . skips a cell.\n\nYour own digits come next.",
                key(Action::Skip)
            ),
            Self::Own => format!(
                "Type the digits that you have filled in, row by row or with the arrows.\n\nIf there are none, {} plays.",
                key(Action::Confirm)
            ),
            Self::Lifted => format!(
                "Arrows only move. {} adds a cell to the new cage, and {} grows again.",
                key(Action::Toggle),
                key(Action::Lift)
            ),
            Self::Checking => String::new(),
            Self::Merging => "Press the arrow toward the cage to merge with.".into(),
            Self::Growing => format!(
                "Arrows grow a cage. Type its sum, and the next one starts.\nOn a cage, type a new sum, or {} splits, {} merges, Del deletes.",
                key(Action::Split),
                key(Action::Merge)
            ),
        }
    }
}
