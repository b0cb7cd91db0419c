//! What each command says about one puzzle.

use serde_json::json;

use super::output::Answer;
use crate::format::{Entry, Format, ReadError};
use crate::grid::{Puzzle, validate, words};
use crate::solve::Unsolvable;
use crate::step::Technique;

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub json: bool,
    pub color: bool,
}

pub(super) fn check(entry: &Entry, style: Style) -> Answer {
    let (conflicts, side) = match entry {
        Entry::Puzzle(puzzle) => (validate::conflicts(&puzzle.values(), puzzle.cages()), 9),
        Entry::Board(board, _) => (board.conflicts(), board.side()),
    };
    let valid = conflicts.is_empty();
    if style.json {
        let conflicts: Vec<_> = conflicts
            .iter()
            .map(|conflict| json!({"cells": conflict.cells, "text": conflict.text}))
            .collect();
        return Answer::new(json!({"valid": valid, "conflicts": conflicts}), valid);
    }
    let name = |cell: &usize| format!("r{}c{}", cell / side + 1, cell % side + 1);
    let lines = conflicts.iter().map(|conflict| {
        format!(
            "{} ({})",
            conflict.text,
            words::join(conflict.cells.iter().map(name), ", ")
        )
    });
    Answer::new(
        if valid {
            "valid".to_owned()
        } else {
            format!("invalid: {}", words::join(lines, "; "))
        },
        valid,
    )
}

pub(super) fn solve(puzzle: &Puzzle, style: Style) -> Answer {
    match (puzzle.solve(), style.json) {
        (Ok(solution), false) => Answer::new(solution, true),
        (Err(why), false) => Answer::new(why, false),
        (Ok(solution), true) => {
            Answer::new(json!({"solutions": "one", "solution": solution}), true)
        }
        (Err(why), true) => Answer::new(
            json!({"solutions": if why == Unsolvable::NoSolution { "none" } else { "many" }, "solution": null}),
            false,
        ),
    }
}

pub(super) fn rate(puzzle: &Puzzle, style: Style) -> Answer {
    match (puzzle.rate(), style.json) {
        (Err(why), false) => Answer::new(why, false),
        (Err(why), true) => Answer::new(
            json!({"rating": null, "level": null, "technique": null, "solved": false, "note": why.to_string()}),
            false,
        ),
        (Ok(grade), true) => {
            let (rating, technique) = (grade.rating, grade.technique.map(Technique::id));
            Answer::new(
                json!({"rating": rating.value(), "level": rating.level(), "technique": technique, "solved": grade.solved}),
                grade.solved,
            )
        }
        (Ok(grade), false) => {
            let note = if grade.solved {
                ""
            } else {
                " (at least: search gave up)"
            };
            Answer::new(
                format!(
                    "{} {} {}{note}",
                    grade.rating,
                    grade.rating.level(),
                    grade.technique.map_or("-", Technique::id)
                ),
                grade.solved,
            )
        }
    }
}

pub(super) fn convert(puzzle: &Puzzle, format: Format) -> Result<Answer, ReadError> {
    let written = format
        .write(puzzle)
        .map_err(|refusal| ReadError::new(None, refusal))?;
    let gap = if matches!(format, Format::Grid | Format::Marks | Format::Sdk) {
        "\n"
    } else {
        ""
    };
    Ok(Answer {
        message: written.warning,
        ..Answer::new(written.text + gap, true)
    })
}
