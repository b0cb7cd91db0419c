//! Offers: the actions that a screen accepts right now. They decide what keys do, and what the key bar and the command
//! palette list.

use super::action::Action;

/// An action that works now, and its word in the key bar. With no word, it is left off the bar.
pub(crate) type Offer = (Action, &'static str);

/// The word for the digit keys while they type the sum of a cage or a clue.
pub(crate) const SUM: &str = "sum";

/// An action that works in any case, but is on the key bar only if `is_listed`.
pub(crate) fn listed_if(is_listed: bool, action: Action, word: &'static str) -> Offer {
    (action, if is_listed { word } else { "" })
}

/// Any list of offers.
pub(crate) trait Offers: IntoIterator<Item = Offer> + Sized {
    /// Adds actions that work, but are not on the key bar.
    fn and_unlisted(self, actions: &[Action]) -> Vec<Offer> {
        let unlisted = actions.iter().map(|&action| (action, ""));
        self.into_iter().chain(unlisted).collect()
    }
}

impl<T: IntoIterator<Item = Offer>> Offers for T {}
