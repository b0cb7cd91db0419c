//! Along an entropic line the three groups take turns, so every third cell is of the same group.

use super::clue_step::ClueView;
use super::partners::AT_A_GLANCE;
use super::phrases::{holds, show};
use crate::grid::{Cells, Digits};
use crate::rules::entropic_groups;
use crate::step::{Effect, Rating, Role, Story};
use crate::technique::local::deduction::Deduction;
use crate::text::{self, Text};

const FROM_MARKS: Rating = Rating(14);
const NAMES: [&str; 3] = ["low", "middle", "high"];

pub(super) fn deduce(view: ClueView) -> Vec<Deduction> {
    let mut found = Vec::new();
    for (anchor, &cell) in view.clue.cells.iter().enumerate() {
        let groups = groups_of(view, anchor);
        let digits: Digits = groups.iter().map(|&(digits, _)| digits).collect();
        let [alike, others] = sides(view, anchor);
        let mut gone = view.position.among(alike, !digits);
        if groups.len() == 1 {
            gone |= view.position.among(others, digits);
        }
        let rating = view
            .position
            .value(cell)
            .map_or(FROM_MARKS, |_| AT_A_GLANCE);
        let argument = view.argument(tr!("entropic-question"), move |view, effect, story| {
            explain(view, anchor, effect, story)
        });
        found.extend(Deduction::new(Effect::remove(gone), rating, 1, argument));
    }
    found
}

/// The groups that the cell with this index along the line can be in, with their names.
fn groups_of(view: ClueView, anchor: usize) -> Vec<(Digits, &'static str)> {
    let options = view.position.options(view.clue.cells[anchor]);
    let groups = entropic_groups(view.position.size()).into_iter().zip(NAMES);
    groups
        .filter(|(digits, _)| digits.intersects(options))
        .collect()
}

/// Every third cell from the one at `anchor`, and the others.
fn sides(view: ClueView, anchor: usize) -> [Cells; 2] {
    let mut sides = [Cells::NONE; 2];
    for (place, &cell) in view.clue.cells.iter().enumerate() {
        sides[usize::from(place % 3 != anchor % 3)].insert(cell);
    }
    sides
}

fn explain(view: ClueView, anchor: usize, effect: &Effect, story: &mut Story) {
    if story.is_new("entropic-line-repeats") {
        story.frame(tr!("entropic-idea"));
    }
    let cell = view.clue.cells[anchor];
    let group = |count: usize| {
        text::or(
            groups_of(view, anchor)
                .into_iter()
                .map(|(_, name)| tr!("digit-group", group = Text::key(name), count)),
        )
    };
    let text = tr!(
        "so-it-is",
        fact = holds(view.position, cell),
        group = group(1)
    );
    show(view.position, cell, story.frame(text));
    story.gist(tr!("entropic-gist", cell, group = group(1)));

    let [alike, others] = sides(view, anchor).map(|cells| cells & effect.remove.cells());
    let same = (!alike.is_empty()).then(|| {
        tr!(
            "entropic-alike",
            cells = Role::Focus.cue(alike),
            group = group(alike.len())
        )
    });
    let unlike = (!others.is_empty()).then(|| {
        tr!(
            "entropic-unlike",
            cells = Role::Second.cue(others),
            group = group(others.len())
        )
    });
    story
        .conclude(Text::join([same, unlike], " "), effect)
        .paint(others, Role::Second);
}
