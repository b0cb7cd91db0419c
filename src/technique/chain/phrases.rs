//! Phrases about the nodes of a chain.

use super::link::Node;
use crate::grid::{Candidates, Cells, words};
use crate::puzzle::Position;
use crate::step::Role;

/// More cells than this are not listed again right after they were named.
const MOST_REPEATED: usize = 3;

/// "r1c1 or r1c2 is 5", "r1c1 and r1c2 are not 5"
pub(super) fn is(node: Node) -> String {
    let Node { digit, cells, .. } = node;
    if node.is_denial {
        let verb = words::agree(cells.len(), "is", "are");
        format!("{cells} {verb} not {digit}")
    } else {
        format!("{} is {digit}", words::or(cells))
    }
}

/// How a node's candidates are marked while it holds.
pub(super) fn role(node: Node) -> Role {
    if node.is_denial { Role::Off } else { Role::On }
}

/// [`is`], in the node's color.
pub(super) fn tinted(node: Node) -> String {
    role(node).tint(is(node))
}

/// "sees r1c1 and r1c2", for `others` that the sentence before has named.
pub(super) fn sees(position: &Position, cells: Cells, others: Cells) -> String {
    let verb = words::agree(cells.len(), "sees", "see");
    let how = position.rules().peer_note(cells, others);
    if others.len() > MOST_REPEATED {
        format!("{verb} all of those cells{how}")
    } else {
        format!("{verb} {others}{how}")
    }
}

/// "5 in r1c1 and r1c2; 7 in r4c1"
pub(in crate::technique) fn digits_in_cells(candidates: &Candidates) -> String {
    let of_digit = |digit| format!("{digit} in {}", candidates[digit]);
    words::join(candidates.digits().iter().map(of_digit), "; ")
}
