//! What the commands say about a puzzle with an unread rule, or with no solution: why, and its likeliest slips.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use crate::format::json::cells::indices;
use crate::grid::{Digit, words};
use crate::puzzle::Puzzle;
use crate::solve::{Cancel, Unsolvable};
use crate::workbench::{Correction, Diagnosis, Typos, looks_part_solved};

/// Finding a cause takes far longer than solving, so a run that sifts many grids gives only so many.
const MOST_ASIDES: usize = 20;

/// "the puzzle has no solution: …"
pub(super) fn no_solution(puzzle: &Puzzle) -> String {
    let flaw = Diagnosis::of(puzzle, &Cancel::default());
    format!("the puzzle has no solution: {flaw}")
}

/// "the puzzle has a rule that Ninefold cannot read", and what shows that.
pub(super) fn unread_rule(puzzle: &Puzzle) -> String {
    let sign = match &puzzle.rules_text {
        Some(text) => format!("its text says: \"{}\"", words::plain(text)),
        None => "the rules that were read do not lead to the solution that it states".to_owned(),
    };
    format!("the puzzle has {}; {sign}", Unsolvable::UnreadRule)
}

/// For standard error, beside an answer that says only "no solution".
pub(super) fn aside(puzzle: &Puzzle) -> Option<String> {
    static GIVEN: AtomicUsize = AtomicUsize::new(0);
    (GIVEN.fetch_add(1, Ordering::Relaxed) < MOST_ASIDES).then(|| no_solution(puzzle))
}

/// The lines that follow the news of no solution.
pub(super) fn slip_lines(slips: &Typos, puzzle: &Puzzle) -> Vec<String> {
    const OWN_DIGITS: &str = "If some of these digits are your own, the mistake is likelier among them. \
        Write a + before each, as in 5+3..7, and ask again.";
    let lead = [
        looks_part_solved(puzzle).then_some(OWN_DIGITS),
        slips.caveat(),
    ];
    let lead = lead.into_iter().flatten().map(str::to_owned);
    lead.chain(slips.sentences()).collect()
}

/// An object for each clue to mend. Those of one slip share its `text`.
pub(super) fn as_json(slips: &Typos, puzzle: &Puzzle) -> Vec<Value> {
    let size = puzzle.rules().size();
    let mut objects = Vec::new();
    for (slip, text) in slips.list.iter().zip(slips.clauses()) {
        objects.extend(slip.mends().into_iter().map(|mend| match mend {
            Correction::Cage(cage) => {
                json!({"cells": indices(size, cage.cells), "sum": cage.sum, "text": text})
            }
            Correction::Given(cell, digit) => {
                json!({"cell": size.index_of(cell), "digit": digit.map(Digit::value), "text": text})
            }
        }));
    }
    objects
}
