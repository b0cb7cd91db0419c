//! Offers: the actions that a screen accepts right now. They decide what keys do, and what the key bar and the command
//! palette list.

use super::action::Action;

/// An action that works now, and its word in the key bar. With no word, it is left off the bar.
pub(crate) type Offer = (Action, &'static str);

/// The word for the digit keys while they type the sum of a cage or a clue.
pub(crate) const SUM: &str = "sum";

/// Offers actions without putting them on the key bar.
pub(crate) fn unlisted(actions: &[Action]) -> impl Iterator<Item = Offer> {
    actions.iter().map(|&action| (action, ""))
}

/// `word` if the offer should be on the key bar now, and otherwise none.
pub(crate) fn word_if(is_shown: bool, word: &'static str) -> &'static str {
    if is_shown { word } else { "" }
}
