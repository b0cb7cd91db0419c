//! The answers of `check`, `solve`, `rate` and `convert` for one puzzle.

use serde_json::{Value, json};

use super::diagnosis;
use super::output::{Answer, OutputMode, Status};
use crate::format::json::cells::indices;
use crate::format::{Content, Format, WriteError};
use crate::grid::Cells;
use crate::puzzle::Puzzle;
use crate::solve::Unsolvable;
use crate::step::Technique;
use crate::technique::Grade;
use crate::text::{self, Text, ToText};

pub(super) fn check(entry: &Content, mode: OutputMode) -> Answer {
    let (conflicts, side) = match entry {
        Content::Puzzle(puzzle) => (conflicts_of(puzzle), puzzle.rules().size().side()),
        Content::Large(square, _) => (square.repeats(), square.side),
    };
    let valid = conflicts.is_empty();
    let status = Status::done_if(valid);
    if mode.is_json() {
        let object = |(cells, text): &(_, _)| json!({"cells": cells, "text": text});
        let conflicts: Vec<_> = conflicts.iter().map(object).collect();
        return Answer::new(json!({"valid": valid, "conflicts": conflicts}), status);
    }
    if valid {
        return Answer::new(tr!("answer-valid"), status);
    }
    let name = |cell: &usize| format!("r{}c{}", cell / side + 1, cell % side + 1);
    let lines = conflicts
        .iter()
        .map(|(cells, text)| format!("{text} ({})", text::join(cells.iter().map(name), ", ")));
    Answer::new(
        tr!("answer-invalid", conflicts = text::join(lines, "; ")),
        status,
    )
}

/// The puzzle's conflicts: the indices of the cells of each, and its text.
fn conflicts_of(puzzle: &Puzzle) -> Vec<(Vec<usize>, Text)> {
    let values = puzzle.values();
    let size = puzzle.rules().size();
    let mut conflicts = puzzle.conflicts(&values);
    let is_in_doubt = !conflicts.is_empty() || puzzle.differs_from_stated_solution(&values);
    if is_in_doubt && puzzle.may_have_unread_rule() && puzzle.solve() == Err(Unsolvable::UnreadRule)
    {
        conflicts = puzzle.clone().with_unread_rule().conflicts(&values);
    }
    conflicts
        .into_iter()
        .map(|conflict| (indices(size, conflict.cells), conflict.text))
        .collect()
}

pub(super) fn solve(puzzle: &Puzzle, mode: OutputMode) -> Answer {
    let (count, why) = match puzzle.solve() {
        Ok(solution) if mode.is_json() => {
            let object = json!({"solutions": "one", "solution": solution});
            return Answer::new(object, Status::Done);
        }
        Ok(solution) => return Answer::new(solution, Status::Done),
        Err(why @ Unsolvable::NoSolution) => ("none", why),
        Err(why @ Unsolvable::MultipleSolutions) => ("many", why),
        Err(why @ (Unsolvable::OutOfEffort | Unsolvable::UnreadRule)) => ("unknown", why),
    };
    let object = json!({"solutions": count, "solution": null});
    unsolved(puzzle, why, object, mode)
}

/// The answer for a puzzle that does not have exactly one solution. `object` is that answer in JSON.
fn unsolved(puzzle: &Puzzle, why: Unsolvable, object: Value, mode: OutputMode) -> Answer {
    let text = match why {
        _ if mode.is_json() => object.to_string(),
        Unsolvable::UnreadRule => tr!("answer-unknown").into(),
        why => why.to_string(),
    };
    let message = match why {
        Unsolvable::NoSolution => diagnosis::no_solution_if_few(puzzle),
        Unsolvable::UnreadRule => Some(diagnosis::unread_rule(puzzle)),
        Unsolvable::MultipleSolutions | Unsolvable::OutOfEffort => None,
    };
    Answer {
        message,
        ..Answer::new(text, Status::No)
    }
}

pub(super) fn rate(puzzle: &Puzzle, mode: OutputMode) -> Answer {
    match puzzle.rate() {
        Ok(grade) => Answer::new(show_grade(grade, mode), Status::done_if(grade.solved)),
        Err(why) => {
            let object = json!({
                "rating": null,
                "level": null,
                "technique": null,
                "solved": false,
                "note": why.to_string(),
            });
            unsolved(puzzle, why, object, mode)
        }
    }
}

fn show_grade(grade: Grade, mode: OutputMode) -> String {
    let rating = grade.rating;
    let level = rating.level();
    let technique = grade.technique.map(Technique::id);
    if mode.is_json() {
        let object = json!({
            "rating": rating.value(),
            "level": level,
            "technique": technique,
            "solved": grade.solved,
        });
        return object.to_string();
    }
    let line = format!("{rating} {} {}", level.to_text(), technique.unwrap_or("-"));
    if grade.solved {
        line
    } else {
        format!("{line} {}", tr!("answer-gave-up"))
    }
}

pub(super) fn convert(
    puzzle: &Puzzle,
    format: Format,
    doubtful: Cells,
) -> Result<Answer, WriteError> {
    let mut written = format.write(puzzle)?;
    if format == Format::Json && !doubtful.is_empty() {
        let cells = json!(indices(puzzle.rules().size(), doubtful));
        written
            .text
            .insert_str(written.text.len() - 1, &format!(r#","doubtful":{cells}"#));
    }
    // An empty line separates puzzles that take several lines.
    let has_rows = matches!(format, Format::Grid | Format::Marks | Format::Sdk);
    let gap = if has_rows { "\n" } else { "" };
    Ok(Answer {
        message: written.warning,
        ..Answer::new(written.text + gap, Status::done_if(doubtful.is_empty()))
    })
}
