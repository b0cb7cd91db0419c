//! The forums' shorthand, in which a step is one line: `X-Wing: 1 r38\c19 => r4c1,r1c9<>1`.

use super::lists::merge_by_key;
use super::{Effect, Fact};
use crate::grid::{Cells, Digits, HouseKind, Houses};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::text;

/// `r1c23,r4c5`: cells by rows, with rows that have the same columns joined, as in `r38c19`.
pub(crate) fn cells(cells: impl Into<Cells>) -> String {
    let cells = cells.into();
    let columns_in = |row| cells.filter(|cell| cell.row() == row).lines() - row;
    let rows = (cells.lines() & Houses::ROWS).iter();
    let blocks = merge_by_key(rows.map(|row| (columns_in(row), Houses::of(row))));
    let names = blocks.iter().map(|&(columns, rows)| houses(rows | columns));
    text::join(names, ",")
}

/// `r38`, or `r1b59` for houses of several kinds.
pub(crate) fn houses(houses: impl Into<Houses>) -> String {
    let houses = houses.into();
    let mut text = String::new();
    for kind in HouseKind::ALL {
        let of_kind = (houses & kind.houses()).iter();
        let numbers = text::join(of_kind.map(|house| house.number() + 1), "");
        if !numbers.is_empty() {
            text.push(kind.letter());
            text.push_str(&numbers);
        }
    }
    text
}

/// `(12)r1c23`
pub(crate) fn holding(digits: impl Into<Digits>, place: impl Into<Cells>) -> String {
    format!("({}){}", digits.into().compact(), cells(place))
}

/// `(1=23)r1c23`: if the cells do not hold the digits on one side, they hold all those on the other.
pub(crate) fn either(
    left: impl Into<Digits>,
    right: impl Into<Digits>,
    place: impl Into<Cells>,
) -> String {
    let left = left.into().compact();
    let right = right.into().compact();
    format!("({left}={right}){}", cells(place))
}

/// `r1c12=7`, or `r1c12-r4c1=3` for a difference.
pub(crate) fn sum(sum: &Sum) -> String {
    let side = |side: Cells| match side.len() {
        1 => cells(side),
        _ => format!("sum({})", cells(side)),
    };
    if sum.minus.is_empty() {
        format!("{}={}", side(sum.cells), sum.total)
    } else {
        format!("{}-{}={}", side(sum.cells), side(sum.minus), sum.total)
    }
}

/// The notation for a pattern that has none of its own: each cell with its candidates, each digit with its spots.
pub(super) fn facts(basis: &[Fact], position: &Position) -> String {
    let describe = |fact: &Fact| match *fact {
        Fact::Cell(cell) => holding(position.options(cell), cell),
        Fact::House(house, digit) => {
            let spots = holding(digit, position.spots_in(house, digit));
            format!("{spots} in {}", houses(house))
        }
        Fact::Clue(place) => {
            let clue = &position.clues()[place];
            format!("{} {}", clue.kind.id(), cells(clue.span()))
        }
        Fact::Sum(known) => sum(&known),
    };
    text::join(basis.iter().map(describe), ", ")
}

/// `r4c7=5`, or `r1c23<>45, r2c1<>4`.
pub(crate) fn conclusion(effect: &Effect) -> String {
    let mut parts = Vec::new();
    if let Some(placed) = effect.place {
        parts.push(format!("{}={}", placed.cell, placed.digit));
    }
    for (digits, place) in effect.removal_groups() {
        parts.push(format!("{}<>{}", cells(place), digits.compact()));
    }
    if parts.is_empty() {
        parts.extend(effect.sums.iter().map(sum));
    }
    for alike in effect.struck.chunk_by(|a, b| a.cells == b.cells) {
        let ways = text::join(alike.iter().map(|struck| struck.digits.compact()), "/");
        parts.push(format!("{}<>{{{ways}}}", cells(alike[0].cells)));
    }
    parts.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Candidates;

    fn place(text: &str) -> Cells {
        Cells::parse(text).unwrap()
    }

    #[test]
    fn cells_share_their_rows_and_columns() {
        assert_eq!(cells(place("r1c2 r1c3 r4c5")), "r1c23,r4c5");
        assert_eq!(cells(place("r3c1 r3c9 r8c1 r8c9")), "r38c19");
    }

    #[test]
    fn removals_are_grouped() {
        let gone = Candidates::of(place("r1c2 r1c3"), Digits::parse("45").unwrap());
        assert_eq!(conclusion(&Effect::remove(gone)), "r1c23<>45");
    }
}
