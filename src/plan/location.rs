//! Where on the grid a step is, in a few words.

use crate::grid::{Cells, Houses, words};
use crate::puzzle::Position;
use crate::rules::{Cage, Sum};
use crate::step::{Fact, Family, Step};

/// More houses than this do not say where to look.
const MOST_NAMED: usize = 4;

/// "in row 4", "in the 12 cage at r1c1" or "from r2c3".
pub(super) fn site(step: &Step) -> String {
    let position = &step.position;
    let premises = step.premises();
    if step.technique.family == Family::Killer {
        return format!("in {}", words::and(sums_of(step, &premises)));
    }
    if let Some(&Fact::Clue(place)) = premises.first() {
        return format!("on {}", position.clues()[place]);
    }
    let options = premises.iter().map(|fact| fact.options(position).cells());
    let cells = step
        .pattern
        .assumes_unique()
        .unwrap_or_else(|| options.collect());
    let house_of = |fact: &Fact| match *fact {
        Fact::House(house, _) => Some(house),
        Fact::Cell(_) | Fact::Sum(_) | Fact::Clue(_) => None,
    };
    let houses: Option<Houses> = premises.iter().map(house_of).collect();
    if let Some(houses) = houses.filter(|houses| (1..=MOST_NAMED).contains(&houses.len())) {
        return format!("in {houses}");
    }
    if !cells.is_empty()
        && let Some(house) = position.common_houses(cells).last()
    {
        return format!("in {house}");
    }
    let start = premises
        .first()
        .and_then(|fact| fact.options(position).cells().first());
    format!("from {}", words::and(start.or(cells.first())))
}

/// The houses that the rule of 45 is used on, and the cages that the step is about.
fn sums_of(step: &Step, premises: &[Fact]) -> Vec<String> {
    let position = &step.position;
    let sums =
        |facts: &[Fact]| -> Vec<Sum> { facts.iter().filter_map(|fact| fact.as_sum()).collect() };
    let houses: Houses = sums(&step.basis())
        .iter()
        .filter_map(|sum| position.rules().house_with(sum.cells))
        .collect();
    let mut names = Vec::new();
    if !houses.is_empty() {
        names.push(houses.to_string());
    }
    for sum in sums(premises) {
        if let Some(cage) = printed(sum.cells, position) {
            names.push(cage.to_string());
        } else if position.findings().sums.contains(&sum) {
            names.push(format!(
                "the hidden {} cage at {}",
                sum.total,
                words::and(sum.cells.first())
            ));
        }
    }
    if names.is_empty() {
        let cages = step
            .effect
            .settled()
            .cells()
            .first()
            .and_then(|cell| position.rules().cage_of(cell));
        names.extend(cages.map(Cage::to_string));
    }
    names
}

pub(super) fn printed(cells: Cells, position: &Position) -> Option<Cage> {
    position
        .cages()
        .iter()
        .copied()
        .find(|cage| cage.cells == cells)
}
