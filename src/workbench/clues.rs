//! What a variant's clues say of a player's suppositions.

use crate::grid::{Candidates, Cells, Digits, Marks};
use crate::puzzle::Position;
use crate::rules::{Propagator, Source};
use crate::text::{Text, ToText};

/// Each cell's digit, or else those of `left`.
fn options(position: &Position, left: &Candidates) -> Marks {
    Marks::from_fn(|cell| position.value(cell).map_or(left.in_cell(cell), Digits::of))
}

/// The candidates that the rules on `cells` leave no room for, each rule taken by itself.
pub(super) fn beyond_clues(position: &Position, cells: Cells) -> Candidates {
    let mut beyond = Candidates::NONE;
    for propagator in position
        .rules()
        .propagators()
        .iter()
        .filter(|propagator| propagator.cells.intersects(cells))
    {
        let mut left = options(position, position.candidates());
        if propagator.narrow(&mut left).is_some() {
            beyond |= *position.candidates() - left;
        }
    }
    beyond
}

/// A rule on all of `cells` that the candidates `left` cannot keep: its cells, and its name.
pub(super) fn broken_clue(
    position: &Position,
    cells: Cells,
    left: &Candidates,
) -> Option<(Cells, Text)> {
    let is_broken = |propagator: &&Propagator| {
        cells.is_subset(propagator.cells)
            && propagator.narrow(&mut options(position, left)).is_none()
    };
    let propagator = position.rules().propagators().iter().find(is_broken)?;
    Some(match propagator.source {
        Source::Clue(place) => (propagator.cells, position.clues()[place].to_text()),
        Source::Neighbors => (cells, tr!("link-neighbor-rule")),
    })
}
