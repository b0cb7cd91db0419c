//! Two cells that a clue ties together: a digit needs a partner on the other side.

use super::clue_step::ClueView;
use super::phrases::{holds, show};
use crate::grid::{Candidates, Digits, Marks};
use crate::rules::{ClueKind, Pair};
use crate::step::{Effect, Rating, Role, Story};
use crate::technique::local::deduction::{Deduction, remove_or_place};
use crate::technique::local::phrases::any_of;
use crate::text::{self, Text};

/// For what the rule says by itself, or with one placed digit.
pub(super) const AT_A_GLANCE: Rating = Rating(12);
const FROM_FEW_MARKS: Rating = Rating(13);
const FROM_MANY_MARKS: Rating = Rating(15);
const FEW_MARKS: usize = 3;
const ODD_OR_EVEN: Rating = Rating(11);

pub(super) fn deduce(view: ClueView) -> Vec<Deduction> {
    // Beside a placed digit, nobody goes through what a dot never allows.
    let has_digit =
        view.propagator.pairs.len() == 1 && !view.propagator.cells.is_subset(view.position.empty());
    let (mut found, useless) = match has_digit {
        true => (Vec::new(), Candidates::NONE),
        false => (never(view), useless(view)),
    };
    for pair in view
        .propagator
        .pairs
        .iter()
        .flat_map(|&pair| [pair, pair.turned()])
    {
        let [from, to] = pair.cells;
        let options = view.position.options(from);
        let unpartnered = view.position.among(to, !pair.partners(options));
        // What the clue never allows is said first.
        if (unpartnered - useless).is_empty() || !useless.in_cell(from).is_empty() {
            continue;
        }
        let rating = match options.len().min(unpartnered.len() + 1) {
            _ if view.position.value(from).is_some() => AT_A_GLANCE,
            ..=FEW_MARKS => FROM_FEW_MARKS,
            _ => FROM_MANY_MARKS,
        };
        let mut argument = view.argument(tr!("partners-question"), move |view, effect, story| {
            explain_partner(view, pair, effect, story)
        });
        argument.names_clue = true;
        found.extend(Deduction::new(
            remove_or_place(view.position, unpartnered),
            rating,
            options.len(),
            argument,
        ));
    }
    found
}

pub(super) fn never(view: ClueView) -> Vec<Deduction> {
    let rating = if view.propagator.pairs.is_empty() {
        ODD_OR_EVEN
    } else {
        AT_A_GLANCE
    };
    let argument = view.argument(tr!("partners-never-question"), explain_never);
    Vec::from_iter(Deduction::new(
        remove_or_place(view.position, useless(view)),
        rating,
        1,
        argument,
    ))
}

/// The candidates that the clue has no use for, even on an empty grid.
fn useless(view: ClueView) -> Candidates {
    let mut options = Marks::from_fn(|_| view.position.all_digits());
    view.propagator.narrow(&mut options);
    view.position.candidates_in(view.propagator.cells) - options
}

fn explain_never(view: ClueView, effect: &Effect, story: &mut Story) {
    story.gist(view.clue.kind.statement(view.position.size()));
    let reason = match (view.clue.kind, view.propagator.pairs.first()) {
        (_, None) => Text::EMPTY,
        (
            ClueKind::Greater,
            Some(Pair {
                cells: [greater, smaller],
                ..
            }),
        ) => {
            tr!(
                "partners-greater",
                greater,
                smaller,
                highest = view.position.size().side()
            )
        }
        (ClueKind::Whisper, Some(pair)) => {
            let middle = view.position.all_digits() - pair.partners(view.position.all_digits());
            tr!("partners-whisper", middle)
        }
        (_, Some(pair)) => match digit_pairs(pair, view.position.all_digits())[..] {
            [] => tr!("partners-no-pair", noun = view.clue.noun()),
            [ref only] => tr!(
                "partners-always",
                noun = view.clue.noun(),
                pairs = text::and(only.chars())
            ),
            ref digit_pairs => tr!(
                "partners-always",
                noun = view.clue.noun(),
                pairs = text::or(digit_pairs)
            ),
        },
    };
    let left = effect.place.map(|placed| {
        tr!(
            "partners-only-left",
            cell = placed.cell,
            digit = placed.digit
        )
    });
    story.conclude(reason.then(left), effect);
}

/// "12", "24", …
fn digit_pairs(pair: &Pair, digits: Digits) -> Vec<String> {
    let mut digit_pairs = Vec::new();
    for low in digits {
        digit_pairs.extend(
            pair.partners_of(low)
                .after(low)
                .iter()
                .map(|high| format!("{low}{high}")),
        );
    }
    digit_pairs
}

/// Says what the pair's first cell leaves for its second.
fn explain_partner(view: ClueView, pair: Pair, effect: &Effect, story: &mut Story) {
    let [from, to] = pair.cells;
    let options = view.position.options(from);
    let allowed = pair.partners(options);
    let unpartnered = view.position.digits(to) - allowed;
    let role = Role::of_result(effect.place.is_some());
    let target = role.cue(to);
    let target = match view.clue.kind {
        ClueKind::Palindrome => tr!("partners-palindrome-twin", target),
        ClueKind::Clone => tr!("partners-clone-twin", target),
        ClueKind::Greater if view.clue.cells[0] == to => tr!("partners-greater-cell", target),
        ClueKind::Greater => tr!("partners-smaller-cell", target),
        _ => tr!("partners-by-clue", noun = view.clue.noun(), target),
    };
    let (text, gist) = if options.len() <= FEW_MARKS.max(unpartnered.len()) && !allowed.is_empty() {
        let text = tr!(
            "partners-must-be",
            fact = holds(view.position, from),
            target,
            digits = any_of(allowed)
        );
        (text, holds(view.position, from).into_sentence())
    } else {
        let wanted = any_of(pair.turned().partners(unpartnered));
        let source = Role::Base.cue(from);
        let text = tr!(
            "partners-cannot-be",
            source,
            wanted,
            target,
            digits = any_of(unpartnered)
        );
        (
            text,
            tr!("cannot-be", cells = from, digits = wanted).into_sentence(),
        )
    };
    show(view.position, from, story.frame(text).paint(to, role));
    story.gist(gist);
    let reason = match effect.place {
        Some(placed) if allowed.len() > 1 => {
            tr!("partners-last", digit = placed.digit)
        }
        _ => Text::EMPTY,
    };
    story.conclude(reason, effect);
}
