//! Phrases that the explanations of several families share.

use crate::grid::{Cells, Digit, Digits};
use crate::puzzle::Position;
use crate::step::Role;
use crate::text::{self, Text, ToText};

/// "r1c1 can only be 4 or 8"
pub(super) fn can_only_be(name: impl ToText, digits: Digits) -> Text {
    tr!("can-only-be", cells = name, digits = text::or(digits))
}

/// "row 3" or "the 17 cage at r1c1": a house or cage that holds all of `cells`.
pub(super) fn home(position: &Position, cells: Cells) -> Option<Text> {
    Some(position.rules().units_holding(cells).next()?.to_text())
}

/// "r1c1 (green) sees both", for `places` that were just named.
pub(super) fn sees_all(position: &Position, victims: Cells, places: Cells) -> Text {
    let named = Role::Target.cue(victims);
    let how = position.rules().peer_note(victims, places);
    tr!("sees-all", victims = named, count = places.len(), how)
}

/// The sentences that introduce an almost locked set.
pub(super) fn introduce_set(position: &Position, set: Cells, role: Role) -> Text {
    let named = role.cue(set);
    let digits = position.digits_in(set);
    match home(position, set).filter(|_| set.len() > 1) {
        Some(home) => tr!(
            "set-introduction",
            home,
            set = named,
            digits,
            digit_count = digits.len(),
            cell_count = set.len()
        ),
        None => can_only_be(named, digits).into_sentence(),
    }
}

/// Why `victims` cannot hold a digit that is somewhere in `places`.
pub(super) fn somewhere_in(
    position: &Position,
    places: Cells,
    digit: Digit,
    victims: Cells,
) -> Text {
    tr!(
        "somewhere-in",
        digit,
        places = text::or(places),
        sees_all = sees_all(position, victims, places)
    )
}
