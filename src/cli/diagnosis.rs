//! Explains why a puzzle cannot be solved: it has an unread rule, or it has no solution and may contain a typo.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use crate::format::json::cells::indices;
use crate::format::json::rules::write_clue;
use crate::grid::Digit;
use crate::puzzle::Puzzle;
use crate::solve::Cancel;
use crate::text::{self, Text};
use crate::workbench::{Correction, Diagnosis, Typos, looks_part_solved};

/// Finding a cause takes far longer than solving, so a batch explains only this many puzzles with no solution.
const MOST_DIAGNOSES: usize = 20;

/// "the puzzle has no solution: …"
pub(super) fn no_solution(puzzle: &Puzzle) -> Text {
    let diagnosis = Diagnosis::of(puzzle, &Cancel::default());
    tr!("diagnosis-no-solution", diagnosis)
}

/// "the puzzle has a rule that Ninefold cannot read", and what shows that.
pub(super) fn unread_rule(puzzle: &Puzzle) -> Text {
    let evidence = match &puzzle.rules_text {
        Some(text) => tr!("diagnosis-says", text = text::plain(text)),
        None if !puzzle.drawings().is_empty() => {
            tr!("diagnosis-drawings")
        }
        None => tr!("diagnosis-other-solution"),
    };
    tr!("diagnosis-unread-rule", evidence)
}

/// Like [`no_solution`], but `None` once this run has given [`MOST_DIAGNOSES`].
pub(super) fn no_solution_if_few(puzzle: &Puzzle) -> Option<Text> {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    (COUNT.fetch_add(1, Ordering::Relaxed) < MOST_DIAGNOSES).then(|| no_solution(puzzle))
}

/// The lines that suggest typos, to print after the message that there is no solution.
pub(super) fn typo_lines(typos: &Typos, puzzle: &Puzzle) -> Vec<Text> {
    let lead = [
        looks_part_solved(puzzle).then(|| tr!("diagnosis-own-digits")),
        typos.caveat(),
    ];
    let lead = lead.into_iter().flatten();
    lead.chain(typos.sentences()).collect()
}

/// An object for each given, cage or clue to correct. Corrections that belong to one typo share its `text`.
pub(super) fn as_json(typos: &Typos, puzzle: &Puzzle) -> Vec<Value> {
    let size = puzzle.rules().size();
    let mut objects = Vec::new();
    for (typo, text) in typos.list.iter().zip(typos.clauses()) {
        objects.extend(typo.mends().into_iter().map(|correction| match correction {
            Correction::Cage(cage) => {
                json!({"cells": indices(size, cage.cells), "sum": cage.sum, "text": text})
            }
            Correction::Clue(typed, meant) => {
                let index = puzzle.rules().clues().iter().position(|clue| *clue == typed);
                json!({"clue": index, "meant": meant.map(|clue| write_clue(size, &clue)), "text": text})
            }
            Correction::Given(cell, digit) => {
                json!({"cell": size.index_of(cell), "digit": digit.map(Digit::value), "text": text})
            }
        }));
    }
    objects
}
