//! Thermo Bounds: each cell must leave enough lower digits for the cells below it, and higher ones for those above.

use super::clue_step::ClueView;
use super::partners::AT_A_GLANCE;
use super::phrases::{conclude, show};
use crate::grid::{Candidates, Digits};
use crate::step::{Effect, Rating, Role, Story};
use crate::technique::local::deduction::{Deduction, remove_or_place};
use crate::technique::local::min_max::End;
use crate::text::{self, Text, ToText};

const FROM_MARKS: Rating = Rating(13);

pub(super) fn deduce(view: ClueView) -> Vec<Deduction> {
    let cells = &view.clue.cells;
    let outside = |range_of: &dyn Fn(usize) -> Digits| -> Candidates {
        let beyond = |(place, &cell)| view.position.among(cell, !range_of(place));
        cells.iter().enumerate().map(beyond).collect()
    };
    let by_length = outside(&|place| room(view, place));
    let argument = view.argument(tr!("thermo-length-question"), explain_length);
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
            let argument = view
                .argument(tr!("thermo-cell-question"), move |view, effect, story| {
                    explain_from_cell(view, anchor, effect, story)
                });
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
    let count = cells.len();
    let ranges = cells
        .iter()
        .enumerate()
        .filter(|&(_, &cell)| effect.remove.cells().contains(cell));
    let ranges = ranges.map(|(place, cell)| match room(view, place).range() {
        (low, high) if low == high => tr!("cell-is", cell, digit = low),
        (low, high) if low + 1 == high => tr!("cell-is", cell, digit = text::or([low, high])),
        (low, high) => tr!("thermo-range", cell, low, high),
    });
    let ranges = Text::join(ranges, ",\n");
    let text = match story.is_new("thermo-length") {
        true => tr!("thermo-length-first", count, ranges),
        false => tr!("thermo-length", count, ranges),
    };
    story.frame(text);
    story.gist(tr!("thermo-gist", count));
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
    for (places, end, bound) in [(above, End::Low, low), (below, End::High, high)] {
        if places.is_empty() {
            continue;
        }
        let digit = (low != high).then_some(end).to_text().then(bound);
        let limit = |&place: &usize| {
            tr!(
                "cell-is",
                cell = cells[place],
                digit = end.to_text().then(bound + place as i32 - anchor as i32)
            )
        };
        let limits = text::and(places.iter().map(limit));
        let text = tr!(
            "thermo-limits",
            cell = Role::Base.cue(cells[anchor]),
            digit,
            is_above = end == End::Low,
            limits
        );
        show(view.position, cells[anchor], story.frame(text));
        story.gist(tr!("cell-is", cell = cells[anchor], digit).into_sentence());
    }
    conclude(effect, story);
}
