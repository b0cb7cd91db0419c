//! Between lines and lockout lines: the two ends limit the line, and the line limits the ends.

use super::clue_step::ClueView;
use super::partners::AT_A_GLANCE;
use super::phrases::{conclude, holds, show};
use crate::grid::{Cell, Cells, Digit, Digits};
use crate::step::{Effect, Rating, Role, Story};
use crate::technique::local::deduction::{Deduction, remove_or_place};
use crate::technique::local::phrases::any_of;
use crate::text::{self, Text};

const FROM_MARKS: Rating = Rating(14);
const BY_COUNTING: Rating = Rating(16);

pub(super) fn deduce(view: ClueView) -> Vec<Deduction> {
    let [first, ref inner @ .., last] = view.clue.cells[..] else {
        return Vec::new();
    };
    let inner: Cells = inner.iter().copied().collect();
    let mut found = Vec::from_iter(from_ends(view, [first, last], inner));
    let differing = view.position.rules().largest_clique(inner, inner.len());
    let witnesses = inner.iter().map(Cells::of);
    let witnesses = witnesses.chain(differing.filter(|cells| cells.len() != 1));
    for cells in witnesses.chain(inner.is_empty().then_some(inner)) {
        for ends in [[first, last], [last, first]] {
            found.extend(from_line(view, ends, cells));
        }
    }
    found
}

/// What the line may hold if one end has `digit`, for each digit that the `other` end can then have.
fn allowed_with(view: ClueView, digit: Digit, other: Cell) -> impl Iterator<Item = Digits> {
    let allowed = move |partner| {
        view.clue
            .kind
            .digits_within([digit, partner], view.position.size())
    };
    view.position.options(other).iter().filter_map(allowed)
}

fn rating(view: ClueView, sources: Cells) -> Rating {
    let is_plain = |cell| view.position.value(cell).is_some() || is_unknown(view, cell);
    if sources.iter().all(is_plain) {
        AT_A_GLANCE
    } else {
        FROM_MARKS
    }
}

fn is_unknown(view: ClueView, cell: Cell) -> bool {
    view.position.options(cell) == view.position.all_digits()
}

/// Adds a frame that says what the `ends` and the line's `cells` hold, where that is anything, and then `follows`.
fn argue(view: ClueView, [ends, cells]: [Cells; 2], follows: Text, story: &mut Story) {
    let known = (ends | cells).filter(|cell| !is_unknown(view, cell));
    let count = ends.len();
    let facts = |cells: Cells| {
        Some(text::clauses(
            cells.iter().map(|cell| holds(view.position, cell)),
        ))
        .filter(|facts| !facts.is_empty())
    };
    let at_ends = facts(ends & known).map(|facts| tr!("line-at-ends", count, facts));
    let on_line = facts(cells & known).map(|facts| tr!("line-along", facts));
    let result = if known.is_empty() {
        tr!("line-whatever", count, follows)
    } else {
        tr!("so", clause = follows)
    };
    let frame = story.frame(Text::join([at_ends, on_line, Some(result)], " "));
    known
        .iter()
        .for_each(|cell| show(view.position, cell, frame));
}

fn from_ends(view: ClueView, [first, last]: [Cell; 2], inner: Cells) -> Option<Deduction> {
    let firsts = view.position.options(first).iter();
    let allowed: Digits = firsts
        .flat_map(|digit| allowed_with(view, digit, last))
        .collect();
    let ends = Cells::of(first) | last;
    let explain = move |view: ClueView, effect: &Effect, story: &mut Story| {
        let follows = tr!("line-inner", digits = any_of(allowed));
        argue(view, [ends, Cells::NONE], follows, story);
        story.gist(tr!("line-inner-gist", digits = any_of(allowed)));
        conclude(effect, story);
    };
    let argument = view.argument(tr!("line-inner-question"), explain);
    let gone = view.position.among(inner, !allowed);
    Deduction::new(
        remove_or_place(view.position, gone),
        rating(view, ends),
        1,
        argument,
    )
}

/// An end must leave a different digit for each of the line's `cells`, which all see each other.
fn from_line(view: ClueView, [end, other]: [Cell; 2], cells: Cells) -> Option<Deduction> {
    let position = view.position;
    let options: Digits = cells.iter().map(|cell| position.options(cell)).collect();
    let has_room = |allowed: Digits| (allowed & options).len() >= cells.len();
    let kept = position
        .all_digits()
        .filter(|digit| allowed_with(view, digit, other).any(has_room));
    let explain = move |view: ClueView, effect: &Effect, story: &mut Story| {
        let target = Role::of_result(effect.place.is_some());
        let follows = tr!(
            "line-end-must-be",
            end = target.cue(end),
            digits = any_of(kept)
        );
        let mut witness = cells;
        story
            .frame(tr!("line-take-end", end = target.cue(end)))
            .paint(end, target);
        if cells.len() > 1 {
            let count = cells.len();
            let named = Role::Second.cue(cells);
            let text = if options == view.position.all_digits() {
                tr!("line-room", cells = named, count)
            } else {
                tr!("line-room-among", cells = named, count, options)
            };
            story.frame(text).paint(cells, Role::Second);
            witness = Cells::NONE;
        }
        argue(view, [other.into(), witness], follows, story);
        story.gist(tr!("must-be", cells = end, digits = any_of(kept)));
        match kept.len() {
            1 => _ = story.conclude("", effect),
            _ => conclude(effect, story),
        }
    };
    let argument = view.argument(tr!("line-end-question"), explain);
    let rating = match cells.len() {
        ..=1 => rating(view, cells | other),
        _ => BY_COUNTING,
    };
    let gone = position.among(end, !kept);
    Deduction::new(
        remove_or_place(position, gone),
        rating,
        1 + cells.len(),
        argument,
    )
}
