//! The sentences that say why one deduction follows.

use super::clue_reason;
use super::constraint::ConstraintKind;
use super::narration_context::{NarrationContext, contradiction, is, sees_them};
use super::sum_reason;
use super::trail::{Deduction, Inference, Need};
use crate::grid::{Candidate, Cell, Cells, Digit, Digits, House};
use crate::step::Role;
use crate::technique::local::phrases::{any_of, group_by};
use crate::text::{self, Text};

/// A paragraph or a few; none for a deduction that opens or closes a supposition.
pub(super) fn explain(context: &NarrationContext, inference: &Inference) -> Vec<Text> {
    let Inference {
        deduction,
        premises,
        removes,
    } = *inference;
    if let Some(Need::Constraint(rule)) = deduction.need() {
        return match &context.constraints[rule].kind {
            &ConstraintKind::Sum(sum, origin) => {
                sum_reason::explain(context, rule, (sum, origin), inference)
            }
            ConstraintKind::Propagator(propagator) => {
                clue_reason::explain(context, propagator, inference)
            }
        };
    }
    let text = match deduction {
        Deduction::Place(placed, Need::Cell(cell)) => {
            last_candidate(context, placed, premises.in_cell(cell))
        }
        Deduction::Place(placed, Need::House(house, digit)) => goes_in(
            context,
            house,
            digit,
            premises[digit],
            Role::On.tint(placed.cell),
        ),
        Deduction::Confine(_, need @ Need::House(house, digit)) => {
            let spots = (context.ways(need) - premises).cells();
            let result = sees_them(context.position, removes[digit], spots, digit);
            goes_in(context, house, digit, premises[digit], text::or(spots)).then(result)
        }
        Deduction::Fail(Need::Cell(cell)) => {
            let lost = premises.in_cell(cell);
            tr!(
                "forcing-emptied-cell",
                options = options(context, cell, lost),
                losses = loses(context, cell, lost)
            )
            .then(contradiction(tr!("forcing-no-digit")))
        }
        Deduction::Fail(Need::House(house, digit)) => tr!(
            "forcing-emptied-house",
            house,
            digit,
            blocked = blocked(context, digit, premises[digit])
        )
        .then(contradiction(tr!("forcing-no-place"))),
        _ => return Vec::new(),
    };
    vec![text]
}

/// Why a cell that has `lost` its other digits takes the one that is left.
fn last_candidate(context: &NarrationContext, placed: Candidate, lost: Digits) -> Text {
    let cell = placed.cell;
    if lost.is_empty() {
        return tr!("forcing-one-candidate", cell, result = is(placed));
    }
    let options = options(context, cell, lost);
    let loses = loses(context, cell, lost);
    let left = Role::On.tint(placed.digit);
    tr!("forcing-last-candidate", options, loses, left)
}

/// "r1c1 can only be 3 or 5", or "started as" if the reader has watched some of `lost` go already.
fn options(context: &NarrationContext, cell: Cell, lost: Digits) -> Text {
    let digits = any_of(context.position.digits(cell));
    if lost_earlier(context, cell, lost).is_empty() {
        tr!("can-only-be", cells = cell, digits)
    } else {
        tr!("forcing-started-as", cell, digits)
    }
}

/// "sees the 5 in r1c1, and lost 3 earlier"
fn loses(context: &NarrationContext, cell: Cell, lost: Digits) -> Text {
    let mut clauses = Vec::new();
    if let Some(seen) = context.seen(cell, lost) {
        clauses.push(tr!("forcing-sees", seen));
    }
    let earlier = lost_earlier(context, cell, lost);
    if !earlier.is_empty() {
        let named = Role::Off.tint(text::and(text::runs(earlier.values(), |first, last| {
            tr!("number-range", first, last)
        })));
        clauses.push(tr!("forcing-lost", digits = named));
    }
    text::clauses(clauses)
}

/// Those of `lost` that no digit in sight accounts for.
fn lost_earlier(context: &NarrationContext, cell: Cell, lost: Digits) -> Digits {
    lost.filter(|digit| context.seen_from(Candidate::new(cell, digit)).is_none())
}

/// "row 3 needs a 5. r3c1 is now 4. That leaves only r3c5."
fn goes_in(
    context: &NarrationContext,
    house: House,
    digit: Digit,
    lost: Cells,
    places: Text,
) -> Text {
    let needed = digit.with_article();
    if lost.is_empty() {
        return tr!("forcing-fits-only", house, needed, places);
    }
    let blocked = blocked(context, digit, lost);
    tr!("forcing-leaves-only", house, needed, blocked, places)
}

/// "r3c1 is now 4, and r3c7 sees the 5 in r1c7"
fn blocked(context: &NarrationContext, digit: Digit, cells: Cells) -> Text {
    let groups = group_by(cells, |cell| {
        context
            .filling(cell)
            .or_else(|| context.seen_from(Candidate::new(cell, digit)))
    });
    let clause = |(cells, cause)| blocked_by(context, digit, cells, cause);
    let clauses: Vec<_> = groups.into_iter().map(clause).collect();
    match &clauses[..] {
        [] => Text::EMPTY,
        [only] => only.clone(),
        // A comma keeps one list of cells apart from the next.
        [others @ .., last] => text::clauses([Text::join(others, ", "), last.clone()]),
    }
}

/// Why `cells` cannot hold a digit. They share a `cause`, or lost it earlier.
fn blocked_by(
    context: &NarrationContext,
    digit: Digit,
    cells: Cells,
    cause: Option<Candidate>,
) -> Text {
    let named = Role::Off.tint(cells);
    match cause {
        Some(cause) if cause.digit != digit => {
            tr!("forcing-filled", cells = named, digit = cause.digit)
        }
        Some(cause) => {
            let how = context.position.rules().peer_note(cells, cause.cell.into());
            tr!("forcing-blocked", cells = named, cause, how)
        }
        None => {
            tr!("forcing-lost-earlier", cells = named, digit)
        }
    }
}
