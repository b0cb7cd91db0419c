//! The sentences for deductions that rest on a clue without a sum, or on a rule about neighbors.

use super::narration_context::{NarrationContext, contradiction, is, is_not};
use super::trail::{Deduction, Inference};
use crate::grid::{Candidate, Cells};
use crate::rules::{Propagator, Source};
use crate::text::{self, Text};

/// What the cells have lost, the rule, and what follows.
pub(super) fn explain(
    context: &NarrationContext,
    propagator: &Propagator,
    inference: &Inference,
) -> Vec<Text> {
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
        (Some(pair), source) => tr!(
            "forcing-take-pair",
            cells = propagator.cells,
            rule = position.rules().pair_rule(source, pair)
        ),
        (None, Source::Clue(place)) => tr!("forcing-take-clue", clue = position.clues()[place]),
        (None, Source::Neighbors) => Text::EMPTY,
    };
    let follows = |result: Text| match known.len() {
        0 => tr!("so", clause = result),
        _ => tr!("forcing-with", known = text::and(&known), result),
    };
    let result = match deduction {
        Deduction::Place(placed, _) => follows(is(placed)),
        Deduction::Fail(_) if known.is_empty() => contradiction(tr!("forcing-nothing-fits")),
        Deduction::Fail(_) if filled == propagator.cells => contradiction(tr!(
            "forcing-they-hold",
            digits = text::and(known.iter().map(|placed| placed.digit))
        )),
        Deduction::Fail(_) => contradiction(tr!(
            "forcing-no-partner",
            cells = propagator.cells - filled,
            known = text::and(&known)
        )),
        _ => {
            let verdicts = removes
                .cells()
                .iter()
                .map(|cell| is_not(cell, removes.in_cell(cell)));
            follows(Text::join(verdicts, "; "))
        }
    };
    let mut paragraphs = context.losses(premises, propagator.cells - filled);
    paragraphs.push(rule.then(result));
    paragraphs
}
