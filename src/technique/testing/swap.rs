//! Second solutions: the digits of a pattern, exchanged so that every house and cage keeps the digits that it had.

use super::domains::Domains;
use crate::grid::{Cells, Digits};
use crate::puzzle::Position;

/// Can the settled digits of `pattern` be laid on it in another way, with no given moved?
pub(super) fn has_twin(position: &Position, pattern: Cells, domains: &Domains) -> bool {
    let movable = (pattern - position.givens()).filter(|cell| domains.value(cell).is_some());
    let stocks: Vec<_> = groups(position)
        .filter(|group| group.intersects(movable))
        .map(|group| (group, domains.digits_in(group & movable)))
        .collect();
    // The digits' present arrangement is one of them.
    see_only_units(position, movable) && count_layouts(movable, &stocks) > 1
}

/// In how many ways `cells` can be filled, each group from its own stock of digits.
fn count_layouts(cells: Cells, stocks: &[(Cells, Digits)]) -> usize {
    let Some(cell) = cells.first() else {
        return 1;
    };
    let mut digits = Digits::ALL;
    for &(_, stock) in stocks.iter().filter(|(group, _)| group.contains(cell)) {
        digits &= stock;
    }
    let mut count = 0;
    for digit in digits {
        let mut left = stocks.to_vec();
        for (_, stock) in left.iter_mut().filter(|(group, _)| group.contains(cell)) {
            stock.remove(digit);
        }
        count += count_layouts(cells - cell, &left);
    }
    count
}

/// Does any way to fill `pattern` have a twin, in which each empty cell takes its other option?
///
/// It does if each has two options and each group has each digit twice or not at all. A group then has as many
/// digits as cells, so one of a digit's two spots takes it, and the other does in the twin.
pub(super) fn is_grave(position: &Position, pattern: Cells, domains: &Domains) -> bool {
    let open = pattern & position.empty();
    let is_paired = |group: Cells| {
        let cells = group & open;
        let digits = domains.digits_in(cells);
        digits
            .iter()
            .all(|digit| domains.spots(cells, digit).len() == 2)
    };
    !open.is_empty()
        && see_only_units(position, open)
        && open.iter().all(|cell| domains.options[cell].len() == 2)
        && groups(position).all(is_paired)
}

fn groups(position: &Position) -> impl Iterator<Item = Cells> {
    position.rules().units().iter().map(|unit| unit.cells)
}

/// Are the only cells that `cells` see those of their units? If not, a swap could put a digit in sight of its twin.
fn see_only_units(position: &Position, cells: Cells) -> bool {
    cells.iter().all(|cell| {
        let mates: Cells = groups(position)
            .filter(|group| group.contains(cell))
            .collect();
        position.peers(cell).is_subset(mates)
    })
}
