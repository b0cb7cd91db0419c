//! What each command says about one puzzle.

use serde::Serialize;
use serde_json::json;

use super::output::Answer;
use super::step_output::{self, StepJson};
use crate::format::{Entry, Format, ReadError};
use crate::grid::{Position, Puzzle, validate, words};
use crate::solve::{Solutions, Unsolvable, solutions};
use crate::step::{Step, Technique};
use crate::technique::Search;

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

#[derive(Serialize)]
struct Steps {
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<bool>,
    steps: Vec<StepJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

/// The position to reason from, if there is a sound one, and what the reader must be told first.
fn start(puzzle: &Puzzle) -> (Option<Position>, Option<String>) {
    match solutions(puzzle) {
        Solutions::None => {
            let conflict = validate::conflicts(&puzzle.givens, puzzle.cages())
                .into_iter()
                .next();
            (
                None,
                Some(format!(
                    "the puzzle has no solution{}",
                    conflict
                        .map(|conflict| format!(": {}", conflict.text))
                        .unwrap_or_default()
                )),
            )
        }
        Solutions::Many(..) => (
            Some(Position::new(puzzle)),
            Some("the puzzle has multiple solutions, so logic cannot finish it".into()),
        ),
        Solutions::One(solution) => {
            let position = Position::proper(puzzle);
            let error = position.first_error(&solution);
            (error.is_none().then_some(position), error)
        }
    }
}

pub(super) fn hint(
    puzzle: &Puzzle,
    technique: Option<&Technique>,
    all: bool,
    style: Style,
) -> Answer {
    let ((position, note), mut search) = (start(puzzle), Search::default());
    let steps = position
        .as_ref()
        .map_or_else(Vec::new, |position| match (technique, all) {
            (Some(technique), true) => search.all_of(technique, position),
            (Some(technique), false) => search.next_of(technique, position).into_iter().collect(),
            (None, true) => search.all(position),
            (None, false) => search.next(position).into_iter().collect(),
        });
    let is_yes = note.is_none() && !steps.is_empty();
    let is_solved = position.is_some_and(|position| position.is_solved());
    let nothing = || {
        if is_solved {
            "the puzzle is already solved"
        } else {
            "no step found"
        }
        .to_owned()
    };
    Answer::new(
        show(&steps, None, note.or(steps.is_empty().then(nothing)), style),
        is_yes,
    )
}

pub(super) fn explain(puzzle: &Puzzle, style: Style) -> Answer {
    let (position, note) = start(puzzle);
    let steps: Vec<_> = position.as_ref().map_or_else(Vec::new, |position| {
        Search::default().path(position).collect()
    });
    let solved = steps
        .last()
        .map(Step::outcome)
        .or(position)
        .is_some_and(|end| end.is_solved())
        && note.is_none();
    let note = note.or((!solved).then(|| "search reached its effort limit before the end".into()));
    Answer::new(show(&steps, Some(solved), note, style), solved)
}

pub(super) fn hint_plan(puzzle: &Puzzle, style: Style) -> Answer {
    let (position, note) = start(puzzle);
    let origin = Position::proper(&puzzle.without_progress());
    let plan = position
        .and_then(|position| crate::plan::Planner::new(Search::default(), origin).next(&position));
    Answer::new(
        show(
            &plan.map(|plan| plan.steps).unwrap_or_default(),
            None,
            note,
            style,
        ),
        true,
    )
}

pub(super) fn explain_plans(puzzle: &Puzzle, style: Style) -> Answer {
    let (position, note) = start(puzzle);
    let origin = Position::proper(&puzzle.without_progress());
    let mut planner = crate::plan::Planner::new(Search::default(), origin);
    let mut position = position.unwrap();
    let mut steps = Vec::new();
    loop {
        let t = std::time::Instant::now();
        let Some(plan) = planner.next(&position) else {
            break;
        };
        if !plan.steps[0].technique.is_routine {
            eprintln!("T {}", t.elapsed().as_secs_f64() * 1000.0);
        }
        position = plan.outcome();
        steps.extend(plan.steps);
    }
    Answer::new(show(&steps, Some(position.is_solved()), note, style), true)
}

fn show(steps: &[Step], solved: Option<bool>, note: Option<String>, style: Style) -> String {
    if style.json {
        return serde_json::to_string(&Steps {
            solved,
            steps: steps.iter().map(Into::into).collect(),
            note,
        })
        .unwrap_or_default();
    }
    let texts = steps
        .iter()
        .zip(1..)
        .map(|(step, n)| step_output::text(step, (steps.len() > 1).then_some(n), style.color));
    let ending =
        note.or(solved.map(|_| format!("solved in {}", words::count(steps.len(), "step"))));
    words::join(
        texts.chain(ending.map(|ending| words::capitalize(&ending) + ".")),
        "\n\n",
    )
}
