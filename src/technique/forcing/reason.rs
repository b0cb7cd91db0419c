//! The sentences that say why one deduction follows.

use super::clue_reason;
use super::constraint::ConstraintKind;
use super::narration_context::{NarrationContext, contradiction, is, sees_them};
use super::sum_reason;
use super::trail::{Deduction, Inference, Need};
use crate::grid::{Candidate, Cell, Cells, Digit, Digits, House, words};
use crate::step::Role;
use crate::technique::local::phrases::{any_of, group_by};

/// A paragraph or a few; none for a deduction that opens or closes a supposition.
pub(super) fn explain(context: &NarrationContext, inference: &Inference) -> Vec<String> {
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
        Deduction::Place(placed, Need::House(house, digit)) => {
            let lead = goes_in(context, house, digit, premises[digit]);
            format!("{lead} {}.", Role::On.tint(placed.cell))
        }
        Deduction::Confine(_, need @ Need::House(house, digit)) => {
            let spots = (context.ways(need) - premises).cells();
            let lead = goes_in(context, house, digit, premises[digit]);
            let result = sees_them(context.position, removes[digit], spots, digit);
            format!("{lead} {}. {result}", words::or(spots))
        }
        Deduction::Fail(Need::Cell(cell)) => {
            let lost = premises.in_cell(cell);
            format!(
                "But {}, and it {}. {}",
                options(context, cell, lost),
                loses(context, cell, lost),
                contradiction("no digit is left")
            )
        }
        Deduction::Fail(Need::House(house, digit)) => format!(
            "But {house} needs {}. {}. {}",
            digit.with_article(),
            blocked(context, digit, premises[digit]),
            contradiction("no other place is left")
        ),
        _ => return Vec::new(),
    };
    vec![text]
}

/// Why a cell that has `lost` its other digits takes the one that is left.
fn last_candidate(context: &NarrationContext, placed: Candidate, lost: Digits) -> String {
    let cell = placed.cell;
    if lost.is_empty() {
        return format!("{cell} has only one candidate, so {}.", is(placed));
    }
    let options = options(context, cell, lost);
    let loses = loses(context, cell, lost);
    let left = Role::On.tint(placed.digit);
    format!("{options}. It {loses}, so it is {left}.")
}

/// "r1c1 can only be 3 or 5", or "started as" if the reader has watched some of `lost` go already.
fn options(context: &NarrationContext, cell: Cell, lost: Digits) -> String {
    let verb = if lost_earlier(context, cell, lost).is_empty() {
        "can only be"
    } else {
        "started as"
    };
    format!("{cell} {verb} {}", any_of(context.position.digits(cell)))
}

/// "sees the 5 in r1c1, and lost 3 earlier"
fn loses(context: &NarrationContext, cell: Cell, lost: Digits) -> String {
    let mut clauses = Vec::new();
    if let Some(seen) = context.seen(cell, lost) {
        clauses.push(format!("sees {seen}"));
    }
    let earlier = lost_earlier(context, cell, lost);
    if !earlier.is_empty() {
        let named = Role::Off.tint(words::and(words::runs(earlier.values())));
        clauses.push(format!("lost {named} earlier"));
    }
    clauses.join(", and ")
}

/// Those of `lost` that no digit in sight accounts for.
fn lost_earlier(context: &NarrationContext, cell: Cell, lost: Digits) -> Digits {
    lost.filter(|digit| context.seen_from(Candidate::new(cell, digit)).is_none())
}

/// "row 3 needs a 5. r3c1 is now 4. That leaves only"
fn goes_in(context: &NarrationContext, house: House, digit: Digit, lost: Cells) -> String {
    let needed = digit.with_article();
    if lost.is_empty() {
        return format!("{house} needs {needed}, which fits only in");
    }
    let blocked = blocked(context, digit, lost);
    format!("{house} needs {needed}. {blocked}. That leaves only")
}

/// "r3c1 is now 4, and r3c7 sees the 5 in r1c7"
fn blocked(context: &NarrationContext, digit: Digit, cells: Cells) -> String {
    let groups = group_by(cells, |cell| {
        context
            .filling(cell)
            .or_else(|| context.seen_from(Candidate::new(cell, digit)))
    });
    let clause = |(cells, cause)| blocked_by(context, digit, cells, cause);
    let clauses: Vec<_> = groups.into_iter().map(clause).collect();
    match &clauses[..] {
        [] => String::new(),
        [only] => only.clone(),
        // A comma keeps one list of cells apart from the next.
        [others @ .., last] => format!("{}, and {last}", others.join(", ")),
    }
}

/// Why `cells` cannot hold a digit. They share a `cause`, or lost it earlier.
fn blocked_by(
    context: &NarrationContext,
    digit: Digit,
    cells: Cells,
    cause: Option<Candidate>,
) -> String {
    let named = Role::Off.tint(cells);
    match cause {
        Some(cause) if cause.digit != digit => format!("{named} is now {}", cause.digit),
        Some(cause) => {
            let see = words::agree(cells.len(), "sees", "see");
            let how = context.position.rules().peer_note(cells, cause.cell.into());
            format!("{named} {see} the {cause}{how}")
        }
        None => {
            let their = words::agree(cells.len(), "its", "their");
            format!("{named} lost {their} {digit} earlier")
        }
    }
}
