//! An X-sum: which first digits can make its sum, and with which others.

use super::clue_step::ClueView;
use crate::grid::{Cells, Digit, Digits};
use crate::rules::XSumLayout;
use crate::step::{Effect, Fact, Rating, Role, Story};
use crate::technique::local::deduction::{Deduction, remove_or_place};
use crate::text;

const BY_LENGTH: Rating = Rating(14);
/// In tenths: the rating for one way to make the sum. Each further way adds a tenth.
const ONE_WAY: u8 = 15;
const MOST_LISTED: usize = 8;

pub(super) fn deduce(view: ClueView) -> Vec<Deduction> {
    let (position, first) = (view.position, view.clue.cells[0]);
    let all = XSumLayout::all(view.clue, position.size());
    let counts: Digits = all.iter().map(|layout| layout.count).collect();
    let by_length = remove_or_place(position, position.among(first, !counts));
    let argument = view.argument(tr!("x-sum-length-question"), move |view, effect, story| {
        explain_length(view, counts, effect, story)
    });
    let mut found = Vec::from_iter(Deduction::new(by_length, BY_LENGTH, 1, argument));
    if !found.is_empty() {
        return found;
    }

    let options = position.all_options();
    let fitting = Vec::from_iter(all.iter().copied().filter(|it| it.fits(&options)));
    let used = XSumLayout::used(fitting.iter().copied());
    if (1..=MOST_LISTED).contains(&fitting.len()) {
        let gone = position.candidates_in(view.clue.span()) - used;
        let (rating, size) = (Rating(ONE_WAY - 1 + fitting.len() as u8), fitting.len());
        let argument = view.argument(tr!("sum-question"), move |view, effect, story| {
            explain_ways(view, &fitting, effect, story)
        });
        found.extend(Deduction::new(
            remove_or_place(position, gone),
            rating,
            size,
            argument,
        ));
    }
    for count in position.digits(first) - used[first] {
        let ways = Vec::from_iter(all.iter().copied().filter(|it| it.count == count));
        let (rating, size) = (Rating(ONE_WAY + ways.len() as u8), ways.len());
        let argument = view.argument(tr!("x-sum-misfit-question"), move |view, effect, story| {
            explain_misfit(view, count, &ways, effect, story)
        });
        found.extend(Deduction::new(
            Effect::remove(position.among(first, count)),
            rating,
            size,
            argument,
        ));
    }
    // A layout also fails if the rest of the line cannot take the other digits.
    for deduction in &mut found {
        deduction.other_facts = Fact::of_cells(position.empty_in(view.clue.span()));
    }
    found
}

fn explain_length(view: ClueView, counts: Digits, effect: &Effect, story: &mut Story) {
    let (first, sum) = (view.clue.cells[0], view.clue.label());
    let role = Role::of_result(effect.place.is_some());
    let example = |count| {
        XSumLayout::all(view.clue, view.position.size())
            .into_iter()
            .find(|it| it.count == count)
    };
    let examples = text::or(counts.iter().filter_map(example).map(|it| it.spelled()));
    let is_plain = examples.in_english() == sum;
    let text = tr!(
        "x-sum-length",
        first = role.cue(first),
        counts = text::or(counts),
        sum,
        is_plain,
        examples
    );
    story.frame(text).paint(first, role);
    story.gist(tr!("cell-is", cell = first, digit = text::or(counts)).into_sentence());
    story.conclude("", effect);
}

fn explain_ways(view: ClueView, ways: &[XSumLayout], effect: &Effect, story: &mut Story) {
    let listed = text::or(ways.iter().map(XSumLayout::spelled));
    let counted = ways.iter().map(|way| way.parts[0].0 | way.parts[1].0);
    let order = story.is_new("x-sum-order").then(|| tr!("x-sum-order"));
    story
        .frame(tr!("x-sum-ways", sum = view.clue.label(), listed).then(order))
        .paint(counted.collect::<Cells>(), Role::Second);
    story.gist(tr!("x-sum-gist", listed));
    story.conclude(tr!("x-sum-reason"), effect);
}

fn explain_misfit(
    view: ClueView,
    count: Digit,
    ways: &[XSumLayout],
    effect: &Effect,
    story: &mut Story,
) {
    let listed = text::or(ways.iter().map(XSumLayout::spelled));
    let first = view.clue.cells[0];
    story
        .frame(tr!(
            "x-sum-with",
            count,
            first = Role::Target.cue(first),
            listed
        ))
        .paint(first, Role::Target);
    story.gist(tr!("x-sum-misfit-gist", count, first));
    story.conclude(tr!("x-sum-misfit", count = ways.len()), effect);
}
