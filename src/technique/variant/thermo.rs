//! Thermo Bounds: each cell must leave enough lower digits for the cells below it, and higher ones for those above.

use super::clue_step::ClueView;
use super::partners::AT_A_GLANCE;
use super::phrases::{conclude, show};
use crate::grid::{Candidates, Digits, words};
use crate::step::{Effect, Rating, Role, Story};
use crate::technique::local::deduction::{Deduction, remove_or_place};

const FROM_MARKS: Rating = Rating(13);

pub(super) fn deduce(view: ClueView) -> Vec<Deduction> {
    let cells = &view.clue.cells;
    let outside = |range_of: &dyn Fn(usize) -> Digits| -> Candidates {
        let beyond = |(place, &cell)| view.position.among(cell, !range_of(place));
        cells.iter().enumerate().map(beyond).collect()
    };
    let by_length = outside(&|place| room(view, place));
    let argument = view.argument(
        "How much room does each cell have to leave for the others?",
        explain_length,
    );
    let mut found = Vec::from_iter(Deduction::new(
        Effect::remove(by_length),
        AT_A_GLANCE,
        1,
        argument,
    ));
    for (anchor, &cell) in cells.iter().enumerate() {
        let gone = outside(&|place| left_by(view, anchor, place));
        if !(gone - by_length).is_empty() && !view.position.options(cell).is_empty() {
            let rating = view
                .position
                .value(cell)
                .map_or(FROM_MARKS, |_| AT_A_GLANCE);
            let argument = view.argument(
                "One of its cells limits those above or below it.",
                move |view, effect, story| explain_from_cell(view, anchor, effect, story),
            );
            found.extend(Deduction::new(
                remove_or_place(view.position, gone),
                rating,
                1,
                argument,
            ));
        }
    }
    found
}

/// What a cell can be on an empty grid.
fn room(view: ClueView, place: usize) -> Digits {
    let above = view.clue.cells.len() - 1 - place;
    Digits::between(
        place as i32 + 1,
        (view.position.size().side() - above) as i32,
    )
}

fn explain_length(view: ClueView, effect: &Effect, story: &mut Story) {
    let cells = &view.clue.cells;
    let count = words::number(cells.len());
    let ranges = cells
        .iter()
        .enumerate()
        .filter(|&(_, &cell)| effect.remove.cells().contains(cell));
    let ranges = ranges.map(|(place, cell)| match room(view, place).range() {
        (low, high) if low == high => format!("{cell} is {low}"),
        (low, high) if low + 1 == high => format!("{cell} is {low} or {high}"),
        (low, high) => format!("{cell} is {low} to {high}"),
    });
    let ranges = words::join(ranges, ",\n");
    let text = match story.is_new("a thermo's length") {
        true => format!(
            "It has {count} cells, and each must leave a digit for every cell below it and above it.\n{ranges}."
        ),
        false => format!("It has {count} cells, so:\n{ranges}."),
    };
    story.frame(text);
    story.gist(format!("Digits rise through {count} cells."));
    story.conclude("", effect);
}

/// The digits that the cell at `anchor` leaves for the one at `place`.
fn left_by(view: ClueView, anchor: usize, place: usize) -> Digits {
    let (low, high) = view.position.options(view.clue.cells[anchor]).range();
    match place as i32 - anchor as i32 {
        0 => Digits::ALL,
        further @ 1.. => Digits::between(low + further, view.position.size() as i32),
        further => Digits::between(1, high + further),
    }
}

fn explain_from_cell(view: ClueView, anchor: usize, effect: &Effect, story: &mut Story) {
    let cells = &view.clue.cells;
    let (low, high) = view.position.options(cells[anchor]).range();
    let targets = effect.settled().cells();
    let hit = |place: &usize| targets.contains(cells[*place]);

    let above: Vec<_> = (anchor + 1..cells.len()).filter(hit).collect();
    let below: Vec<_> = (0..anchor).rev().filter(hit).collect();
    for (places, side, bound, way) in [
        (above, "least", low, "Above"),
        (below, "most", high, "Below"),
    ] {
        if places.is_empty() {
            continue;
        }
        let claim = if low == high {
            format!("is {bound}")
        } else {
            format!("is at {side} {bound}")
        };
        let limit = |&place: &usize| {
            format!(
                "{} is at {side} {}",
                cells[place],
                bound + place as i32 - anchor as i32
            )
        };
        let limits = words::and(places.iter().map(limit));
        let text = format!(
            "{} {claim}. {way} it, {limits}.",
            Role::Base.cue(cells[anchor])
        );
        show(view.position, cells[anchor], story.frame(text));
        story.gist(format!("{} {claim}.", cells[anchor]));
    }
    conclude(effect, story);
}
