//! Phrases that the techniques for clues share.

use crate::grid::{Cell, Digit, Digits, words};
use crate::puzzle::Position;
use crate::rules::{Clue, ClueKind};
use crate::step::{Frame, Role};

/// "1, 2 or 4 to 9"
pub(super) fn any_of(digits: Digits) -> String {
    words::or(words::runs(digits.values()))
}

/// "r1c1 (red) is 4", "r1c1 (red) can only be 2 or 4"
pub(super) fn holds(position: &Position, cell: Cell) -> String {
    format!("{} {}", Role::Base.cue(cell), being(position, cell))
}

/// "is 4", "can only be 2 or 4"
pub(super) fn being(position: &Position, cell: Cell) -> String {
    match position.value(cell) {
        Some(digit) => format!("is {digit}"),
        None => format!("can only be {}", any_of(position.digits(cell))),
    }
}

/// Shows the cell that [`holds`] speaks of.
pub(super) fn show(position: &Position, cell: Cell, frame: &mut Frame) {
    frame
        .paint(cell, Role::Base)
        .mark(position.candidates_in(cell), Role::Base);
}

/// One way to fill a clue, in the order of its path: "124", "7=5+2".
pub(super) fn spell_way(clue: &Clue, digit_in: impl Fn(Cell) -> Option<Digit>) -> String {
    let spell = |cells: &[Cell], between| {
        let symbols = cells
            .iter()
            .map(|&cell| digit_in(cell).map_or('.', Digit::to_char));
        words::join(symbols, between)
    };
    match clue.kind {
        ClueKind::Arrow => format!("{}={}", spell(&clue.circle, ""), spell(&clue.cells, "+")),
        ClueKind::LittleKiller | ClueKind::X | ClueKind::V => spell(&clue.cells, "+"),
        ClueKind::Greater => spell(&clue.cells, ">"),
        _ => spell(&clue.cells, ""),
    }
}

/// How to read such a way: "from r1c1".
pub(super) fn reading(clue: &Clue) -> String {
    format!("from {}", words::and(clue.path().next()))
}
