//! Phrases that the techniques for clues share.

use crate::grid::{Cell, Digit, Values};
use crate::puzzle::Position;
use crate::rules::{Clue, ClueKind};
use crate::step::{Effect, Frame, Role, Story};
use crate::technique::local::phrases::any_of;
use crate::text::{self, Text};

/// "r1c1 (red) is 4", "r1c1 (red) can only be 2 or 4"
pub(super) fn holds(position: &Position, cell: Cell) -> Text {
    let cells = Role::Base.cue(cell);
    match position.value(cell) {
        Some(digit) => tr!("cell-is", cell = cells, digit),
        None => tr!("can-only-be", cells, digits = any_of(position.digits(cell))),
    }
}

/// Shows the cell that [`holds`] speaks of.
pub(super) fn show(position: &Position, cell: Cell, frame: &mut Frame) {
    frame
        .paint(cell, Role::Base)
        .mark(position.candidates_in(cell), Role::Base);
}

/// Ends an argument that has ruled digits out. If it places one, says that the cell has no other left.
pub(super) fn conclude(effect: &Effect, story: &mut Story) {
    let left = effect
        .place
        .map(|it| tr!("leaves-cell-only", cell = it.cell, digit = it.digit));
    story.conclude(left.unwrap_or_default(), effect);
}

/// Some ways to fill a clue, sorted: "124 or 125".
pub(super) fn spell_ways<'a>(clue: &Clue, ways: impl IntoIterator<Item = &'a Values>) -> Text {
    let mut ways: Vec<_> = ways.into_iter().map(|way| spell_way(clue, way)).collect();
    ways.sort();
    text::or(ways)
}

/// One way to fill a clue, in the order of its path: "124", "7=5+2".
fn spell_way(clue: &Clue, way: &Values) -> String {
    let spell = |cells: &[Cell], between| {
        text::join(
            cells
                .iter()
                .map(|&cell| way[cell].map_or('.', Digit::to_char)),
            between,
        )
    };
    match clue.kind {
        ClueKind::Arrow => format!("{}={}", spell(&clue.circle, ""), spell(&clue.cells, "+")),
        ClueKind::LittleKiller | ClueKind::X | ClueKind::V => spell(&clue.cells, "+"),
        ClueKind::Greater => spell(&clue.cells, ">"),
        _ => spell(&clue.cells, ""),
    }
}

/// The cell from which such a way is read.
pub(super) fn head(clue: &Clue) -> Option<Cell> {
    clue.path().next()
}
