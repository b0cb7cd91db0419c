//! The [bounds](crate::technique::local::bounds) of an arrow or a little killer.

use super::clue_step::ClueView;
use crate::grid::{Candidate, Candidates, Cells, Marks};
use crate::rules::Sum;
use crate::step::{Effect, Rating, Role, Story};
use crate::technique::local::bounds::{Bounds, limits};
use crate::technique::local::deduction::{Argument, Deduction, LocalConstraint, remove_or_place};
use crate::technique::local::min_max::End;
use crate::text::ToText;

const LAST_CELL: Rating = Rating(11);
/// In tenths: the rating with up to `FEW_CELLS` empty cells to add up. Each further one adds a tenth.
const BASE: u8 = 14;
const FEW_CELLS: usize = 3;

pub(super) fn deduce(view: ClueView) -> Vec<Deduction> {
    let ClueView { position, clue, .. } = view;
    if view.empty_cells().len() == 1 {
        return Vec::from_iter(last_cell(view));
    }
    let size = position.empty_in(line(view)).len();
    let rating = Rating(BASE + size.saturating_sub(FEW_CELLS) as u8);
    let effect = |gone| remove_or_place(position, gone);

    let mut found = Vec::new();
    for end in [End::High, End::Low] {
        if let [_, _, ..] = clue.circle[..] {
            let argument = view.argument(tr!("arrow-pill-question"), move |view, effect, story| {
                explain_pill(view, end.opposite(), effect, story)
            });
            found.extend(Deduction::new(
                effect(beyond_line(view, end.opposite())),
                rating,
                size,
                argument,
            ));
        }
        let sum = as_sum(view, end.opposite()).open_part(position.values());
        for limit in limits(position, sum, &[end]) {
            let (effect, bounds) = (effect(limit.removes), Bounds(vec![limit]));
            found.extend(match clue.circle[..] {
                [] | [_] => Deduction::new(effect, rating, size, bounds),
                _ => {
                    let argument = view.argument(bounds.question(), move |view, effect, story| {
                        explain_line_of_pill(view, end.opposite(), story);
                        bounds.explain(view.position, effect, story);
                    });
                    Deduction::new(effect, rating, size, argument)
                }
            });
        }
    }
    found
}

fn last_cell(view: ClueView) -> Option<Deduction> {
    let mut kept = view.position.all_options();
    view.propagator.narrow(&mut kept)?;
    let gone = view.position.candidates_in(view.empty_cells()) - kept;
    let argument = view.argument(tr!("arrow-last-question"), |view, effect, story| {
        let (cell, equation) = (Role::Focus.cue(view.empty_cells()), view.equation());
        story.gist(equation.to_text().into_sentence());
        story.conclude(tr!("arrow-last-cell", cell, equation), effect);
    });
    Deduction::new(remove_or_place(view.position, gone), LAST_CELL, 1, argument)
}

fn line(view: ClueView) -> Cells {
    view.clue.cells.iter().copied().collect()
}

/// The clue as a sum. A pill, which is a circle of several cells, counts as its lowest or highest number.
fn as_sum(view: ClueView, pill_end: End) -> Sum {
    match (view.clue.number, &view.clue.circle[..]) {
        (Some(total), _) => Sum::new(line(view), total.into()),
        (None, &[circle]) => Sum {
            minus: circle.into(),
            ..Sum::new(line(view), 0)
        },
        (None, _) => Sum::new(
            line(view),
            pill_number(view, &view.position.all_options(), pill_end),
        ),
    }
}

/// The lowest or highest number that a pill can show.
fn pill_number(view: ClueView, options: &Marks, end: End) -> i32 {
    let digits = view
        .clue
        .circle
        .iter()
        .filter_map(|&cell| end.of(options[cell]));
    digits.fold(0, |number, digit| 10 * number + i32::from(digit.value()))
}

/// The least or the most that the whole line makes.
fn line_total(view: ClueView, end: End) -> i32 {
    let position = view.position;
    position.values().sum_of(line(view) - position.empty())
        + end.total(position, position.empty_in(line(view)))
}

/// The candidates with which a pill cannot reach the line's least, or stay within its most.
fn beyond_line(view: ClueView, end: End) -> Candidates {
    let made = line_total(view, end);
    let is_beyond = |candidate: &Candidate| {
        let mut options = view.position.all_options();
        options[candidate.cell] = candidate.digit.into();
        let nearest = pill_number(view, &options, end.opposite());
        if end == End::Low {
            nearest < made
        } else {
            nearest > made
        }
    };
    let pill = view
        .position
        .candidates_in(view.propagator.cells - line(view));
    pill.iter().filter(is_beyond).collect()
}

fn explain_pill(view: ClueView, end: End, effect: &Effect, story: &mut Story) {
    let open = view.position.empty_in(line(view));
    if !open.is_empty() {
        story
            .frame(end.explain(view.position, open).into_sentence())
            .paint(open, Role::Base);
    }
    let bound = end.to_text().then(line_total(view, end));
    story.gist(tr!("arrow-gist", bound));

    let last = effect
        .place
        .map(|placed| tr!("only-left", digit = placed.digit))
        .unwrap_or_default();
    story.conclude(
        tr!("arrow-pill", has_placed = open != line(view), bound).then(last),
        effect,
    );
}

/// Says what a pill lets the empty cells of its line make.
fn explain_line_of_pill(view: ClueView, end: End, story: &mut Story) {
    let (pill, whole) = (view.propagator.cells - line(view), as_sum(view, end));
    let rest = whole.open_part(view.position.values());
    let bound = (whole != as_sum(view, end.opposite()))
        .then_some(end)
        .to_text();
    let total = bound.clone().then(whole.total);
    let text = tr!(
        "arrow-circle",
        total,
        line = rest.formula(),
        left = bound.then(rest.total)
    );
    story
        .frame(text)
        .paint(pill, Role::Base)
        .mark(view.position.candidates_in(pill), Role::Base);
    story.gist(tr!("arrow-line-gist", total));
}
