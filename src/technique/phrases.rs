//! Phrases that the explanations of several families share.

use std::fmt::Display;

use crate::grid::{Cells, Digit, Digits, words};
use crate::puzzle::Position;
use crate::step::Role;

/// "r1c1 can only be 4 or 8"
pub(super) fn can_only_be(name: impl Display, digits: Digits) -> String {
    format!("{name} can only be {}", words::or(digits))
}

/// "row 3" or "the 17 cage at r1c1": a house or cage that holds all of `cells`.
pub(super) fn home(position: &Position, cells: Cells) -> Option<String> {
    Some(position.rules().units_holding(cells).next()?.to_string())
}

/// "r1c1 (green) sees both", for `places` that were just named.
pub(super) fn sees_all(position: &Position, victims: Cells, places: Cells) -> String {
    let those = match places.len() {
        1 => "it",
        2 => "both",
        _ => "all of those",
    };
    let named = Role::Target.cue(victims);
    let verb = words::agree(victims.len(), "sees", "see");
    let how = position.rules().peer_note(victims, places);
    format!("{named} {verb} {those}{how}")
}

/// The sentences that introduce an almost locked set.
pub(super) fn introduce_set(position: &Position, set: Cells, role: Role) -> String {
    let named = role.cue(set);
    let digits = position.digits_in(set);
    match home(position, set).filter(|_| set.len() > 1) {
        Some(home) => format!(
            "In {home}, {named} can hold only {digits}. That is {} digits for {} cells, so just one digit is left out.",
            words::number(digits.len()),
            words::number(set.len())
        ),
        None => can_only_be(named, digits) + ".",
    }
}

/// Why `victims` cannot hold a digit that is somewhere in `places`.
pub(super) fn somewhere_in(
    position: &Position,
    places: Cells,
    digit: Digit,
    victims: Cells,
) -> String {
    format!(
        "there is {} in {}. {}, and cannot be {digit}.",
        digit.with_article(),
        words::or(places),
        sees_all(position, victims, places)
    )
}
