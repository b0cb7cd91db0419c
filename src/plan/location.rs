//! Where on the grid a step is, in a few words.

use crate::grid::Cells;
use crate::puzzle::Position;
use crate::rules::Cage;
use crate::step::{Fact, Family, Step};
use crate::text::{self, Text, ToText};

/// More houses than this do not say where to look.
const MOST_NAMED: usize = 4;

/// "in row 4", "in the 12 cage at r1c1" or "from r2c3".
pub(super) fn location_of(step: &Step) -> Text {
    let position = &step.position;
    let premises = step.premises();
    if step.technique.family == Family::Killer {
        return tr!("location-in", place = text::and(sums_of(step)));
    }
    if let Some(&Fact::Clue(place)) = premises.first() {
        return tr!("location-on", clue = position.clues()[place]);
    }
    let options = premises.iter().map(|fact| fact.options(position).cells());
    let cells = step
        .pattern
        .assumes_unique()
        .unwrap_or_else(|| options.collect());
    let houses = step.premises_by_kind().houses;
    let is_house = |fact: &Fact| matches!(fact, Fact::House(..));
    if premises.iter().all(is_house) && (1..=MOST_NAMED).contains(&houses.len()) {
        return tr!("location-in", place = houses);
    }
    if !cells.is_empty()
        && let Some(house) = position.common_houses(cells).last()
    {
        return tr!("location-in", place = house);
    }
    let start = premises
        .first()
        .and_then(|fact| fact.options(position).cells().first());
    tr!("location-from", cell = text::and(start.or(cells.first())))
}

/// The houses that the rule of 45 is used on, and the cages that the step is about.
fn sums_of(step: &Step) -> Vec<Text> {
    let position = &step.position;
    let houses = step.rule_of_45_houses();
    let mut names = Vec::from_iter((!houses.is_empty()).then(|| houses.to_text()));
    for sum in step.premises_by_kind().sums {
        if let Some(cage) = cage_with(sum.cells, position) {
            names.push(cage.to_text());
        } else if position.findings().sums.contains(&sum) {
            let first = text::and(sum.cells.first());
            names.push(tr!("cage-hidden", total = sum.total, head = first));
        }
    }
    if names.is_empty()
        && let Some(cell) = step.effect.settled().cells().first()
    {
        names.extend(position.rules().cage_of(cell).map(Cage::to_text));
    }
    names
}

/// The puzzle's cage with exactly these cells.
pub(super) fn cage_with(cells: Cells, position: &Position) -> Option<Cage> {
    let mut cages = position.cages().iter().copied();
    cages.find(|cage| cage.cells == cells)
}
