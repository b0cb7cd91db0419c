//! Phrases that chains share with each other, and with sets and forcing.

use super::link::{Node, home};
use crate::grid::{Candidates, Cells, Digit, words};
use crate::puzzle::Position;
use crate::step::{Frame, Role};

/// More cells than this are not listed again right after they were named.
const MOST_REPEATED: usize = 3;

/// "r1c1 or r1c2 is 5", "r1c1 and r1c2 are not 5"
pub(super) fn is(node: Node) -> String {
    let Node { digit, cells, .. } = node;
    if node.is_denial {
        format!(
            "{cells} {} not {digit}",
            words::agree(cells.len(), "is", "are")
        )
    } else {
        format!("{} is {digit}", words::or(cells))
    }
}

/// How a node's candidates are marked while it holds.
pub(super) fn role(node: Node) -> Role {
    if node.is_denial { Role::Off } else { Role::On }
}

/// "sees r1c1 and r1c2", for `others` that the sentence before has named.
pub(super) fn sees(position: &Position, cells: Cells, others: Cells) -> String {
    let verb = words::agree(cells.len(), "sees", "see");
    let how = position.rules().sight_note(cells, others);
    if others.len() > MOST_REPEATED {
        format!("{verb} all of those cells{how}")
    } else {
        format!("{verb} {others}{how}")
    }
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
    format!(
        "{named} {verb} {those}{}",
        position.rules().sight_note(victims, places)
    )
}

/// Shows candidates as removed, ahead of the conclusion.
pub(in crate::technique) fn strike(frame: &mut Frame, victims: Candidates) {
    frame
        .paint_also(victims.cells(), Role::Target)
        .mark(victims, Role::Removed);
}

/// "5 in r1c1 and r1c2; 7 in r4c1"
pub(in crate::technique) fn spell(candidates: &Candidates) -> String {
    let of_digit = |digit| format!("{digit} in {}", candidates[digit]);
    words::join(candidates.digits().iter().map(of_digit), "; ")
}

/// Presents an almost locked set.
pub(in crate::technique) fn introduce(position: &Position, set: Cells, role: Role) -> String {
    let named = role.cue(set);
    let digits = position.digits_in(set);
    match home(position, set).filter(|_| set.len() > 1) {
        Some(home) => format!(
            "In {home}, {named} can hold only {digits}. That is {} digits for {} cells, so just one digit is left out.",
            words::number(digits.len()),
            words::number(set.len())
        ),
        None => format!("{named} can only be {}.", words::or(digits)),
    }
}

/// Why `victims` cannot hold a digit that is somewhere in `places`.
pub(in crate::technique) fn somewhere_in(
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
