//! Offers: the actions that a screen accepts right now. They decide what keys do, and what the key bar and the command
//! palette list.

use super::action::Action;
use crate::text::Text;

/// An action that works now, and its word in the key bar. With no word, it is left off the bar.
pub(crate) type Offer = (Action, Text);

/// An action that works in any case, but is on the key bar only if `is_listed`.
pub(crate) fn listed_if(is_listed: bool, action: Action, word: Text) -> Offer {
    (action, if is_listed { word } else { Text::EMPTY })
}

/// Any list of offers.
pub(crate) trait Offers: IntoIterator<Item = Offer> + Sized {
    /// Adds actions that work, but are not on the key bar.
    fn and_unlisted(self, actions: &[Action]) -> Vec<Offer> {
        let unlisted = actions.iter().map(|&action| (action, Text::EMPTY));
        self.into_iter().chain(unlisted).collect()
    }
}

impl<T: IntoIterator<Item = Offer>> Offers for T {}
