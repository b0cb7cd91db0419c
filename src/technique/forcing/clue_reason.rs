//! The sentences for deductions that rest on a clue without a sum, or on a rule about neighbors.

use super::narration_context::{NarrationContext, contradiction, is, is_not};
use super::trail::{Deduction, Inference};
use crate::grid::{Candidate, Cells, words};
use crate::rules::{Propagator, Source};

/// What the cells have lost, the rule, and what follows.
pub(super) fn explain(
    context: &NarrationContext,
    propagator: &Propagator,
    inference: &Inference,
) -> Vec<String> {
    let Inference {
        deduction,
        premises,
        removes,
    } = *inference;
    let position = context.position;
    let digit_of = |cell| {
        position
            .value(cell)
            .map(|digit| Candidate::new(cell, digit))
            .or(context.filling(cell))
    };
    let known: Vec<_> = propagator.cells.iter().filter_map(digit_of).collect();
    let filled: Cells = known.iter().map(|placed| placed.cell).collect();

    let rule = match (propagator.pairs.first(), propagator.source) {
        (Some(pair), source) => format!(
            "Take {}: {}.",
            propagator.cells,
            position.rules().pair_rule(source, pair)
        ),
        (None, Source::Clue(place)) => format!("Take {}.", position.clues()[place]),
        (None, Source::Neighbors) => String::new(),
    };
    let lead = if known.is_empty() {
        "So".to_owned()
    } else {
        format!("With {},", words::and(&known))
    };
    let result = match deduction {
        Deduction::Place(placed, _) => format!("{lead} {}.", is(placed)),
        Deduction::Fail(_) if known.is_empty() => contradiction("no digits fit there"),
        Deduction::Fail(_) if filled == propagator.cells => contradiction(&format!(
            "they hold {}",
            words::and(known.iter().map(|placed| placed.digit))
        )),
        Deduction::Fail(_) => contradiction(&format!(
            "nothing left in {} goes with {}",
            propagator.cells - filled,
            words::and(&known)
        )),
        _ => {
            let verdicts = removes
                .cells()
                .iter()
                .map(|cell| is_not(cell, removes.in_cell(cell)));
            format!("{lead} {}.", words::join(verdicts, "; "))
        }
    };
    let mut paragraphs = context.losses(premises, propagator.cells - filled);
    paragraphs.push(format!("{rule} {result}"));
    paragraphs
}
