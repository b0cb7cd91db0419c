//! Phrases about the nodes of a chain.

use super::link::Node;
use crate::grid::{Candidates, Cells};
use crate::puzzle::Position;
use crate::step::Role;
use crate::text::{self, Text};

/// More cells than this are not listed again right after they were named.
const MOST_REPEATED: usize = 3;

/// "r1c1 or r1c2 is 5", "r1c1 and r1c2 are not 5"
pub(super) fn is(node: Node) -> Text {
    let Node { digit, cells, .. } = node;
    if node.is_denial {
        tr!("cells-are-not", cells, digit)
    } else {
        tr!("cell-is", cell = text::or(cells), digit)
    }
}

/// How a node's candidates are marked while it holds.
pub(super) fn role(node: Node) -> Role {
    if node.is_denial { Role::Off } else { Role::On }
}

/// [`is`], in the node's color.
pub(super) fn tinted(node: Node) -> Text {
    role(node).tint(is(node))
}

/// "sees r1c1 and r1c2", for `others` that the sentence before has named.
pub(super) fn sees(position: &Position, cells: Cells, others: Cells) -> Text {
    let how = position.rules().peer_note(cells, others);
    if others.len() > MOST_REPEATED {
        tr!("chain-sees-all", how, cells)
    } else {
        tr!("chain-sees", others, how, cells)
    }
}

/// "5 in r1c1 and r1c2; 7 in r4c1"
pub(in crate::technique) fn digits_in_cells(candidates: &Candidates) -> Text {
    let of_digit = |digit| tr!("digit-in-cell", digit, cell = candidates[digit]);
    Text::join(candidates.digits().iter().map(of_digit), "; ")
}
