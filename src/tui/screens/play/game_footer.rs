//! What the game puts on the status line and the key bar.

use super::commands::wrong_digits;
use super::modes::{DigitQuestion, Instrument, Modes};
use crate::game::MarkKind;
use crate::game::cage_report::describe_sum;
use crate::grid::{Cell, Cells, words};
use crate::tui::action::Action;
use crate::tui::context::{Session, StatusLine, Tone, View};
use crate::tui::offer::{Offer, unlisted, word_if};
use crate::tui::page::{STATUS_WIDTH, clip};
use crate::tui::settings::Checking;

/// These always work, but the key bar has no room for them.
const UNLISTED: &[Action] = {
    use Action::*;
    &[
        BoxUp,
        BoxDown,
        BoxLeft,
        BoxRight,
        NextEmpty,
        PreviousEmpty,
        PageUp,
        PageDown,
        DigitFirst,
        MarkWay,
        FillCell,
        FillAll,
        Restart,
        Path,
        Singles,
        Pairs,
        Select,
        Toggle,
        SelectUp,
        SelectDown,
        SelectLeft,
        SelectRight,
        Paint,
        PaintCandidate,
        ClearPaints,
        Bookmark,
        Return,
        Calculator,
        Rules,
        Pause,
        Save,
        Export,
        Copy,
    ]
};

/// What leaves room on the status line for the words round it.
const LONGEST_CAUSE: usize = STATUS_WIDTH - 33;

pub(super) fn offers(session: &Session, modes: &Modes) -> Vec<Offer> {
    if modes.asking.is_some() {
        return vec![(Action::DIGITS, "choose"), (Action::Back, "cancel")];
    }

    let game = &session.game;
    let is_open = !game.is_solved();

    let has_tools = is_open && game.unit.is_none();
    let has_cages = !game.puzzle().sure_rules().cages().is_empty();
    let mut offers = if is_open {
        entering(modes)
    } else {
        unlisted(&[Action::DIGITS, Action::Back, Action::Notes]).collect()
    };
    offers.extend([
        (
            Action::Examine,
            word_if(modes.has_selection(), "what is here?"),
        ),
        (
            Action::Edit,
            word_if(session.standing.is_improper(), "mend"),
        ),
        (Action::Hint, word_if(is_open, "hint")),
        (Action::Review, word_if(!is_open, "review")),
        (Action::NewGame, word_if(!is_open, "new game")),
        (Action::Undo, word_if(game.can_undo(), "undo")),
        (Action::Redo, word_if(game.can_redo(), "redo")),
        (Action::Cage, word_if(is_open && has_cages, "cage")),
        (
            Action::Region,
            word_if(game.has_sums() && modes.has_selection(), "sum"),
        ),
        (Action::Menu, "menu"),
        (Action::Quit, "quit"),
        (Action::Erase, word_if(is_open, "erase")),
        (Action::Check, word_if(is_open, "check")),
        (Action::Highlight, word_if(is_open, "highlight")),
        (Action::WhyNot, word_if(is_open, "why not")),
        (Action::Steps, word_if(has_tools, "all steps")),
        (Action::WhatIf, word_if(has_tools, "what if")),
        (Action::Chain, word_if(has_tools, "chain")),
    ]);
    offers.extend(unlisted(&Action::MOVES));
    offers.extend(unlisted(UNLISTED));
    // Last, since Shift with a digit on a letter's key may be another action's key.
    offers.extend(unlisted(&[Action::CENTER_MARKS, Action::CORNER_MARKS]));
    offers
}

/// The keys that put something in a cell with the tool in hand, and those that change the tool.
fn entering(modes: &Modes) -> Vec<Offer> {
    let tool = modes.tool();
    let mut offers = match (modes.held, tool) {
        (None, Instrument::Pen) => vec![(Action::DIGITS, "digit")],
        (None, Instrument::Pencil(_)) => vec![(Action::DIGITS, "mark")],
        (None, Instrument::Brush) => vec![
            (Action::Toggle, "color cell"),
            (Action::DIGITS, "color mark"),
            (Action::Confirm, ""),
        ],
        (Some(_), Instrument::Pen) => vec![
            (Action::DIGITS, "choose"),
            (Action::Confirm, "place"),
            (Action::Toggle, "mark"),
        ],
        (Some(_), Instrument::Pencil(_)) => {
            vec![(Action::DIGITS, "choose"), (Action::Confirm, "mark")]
        }
        (Some(_), Instrument::Brush) => vec![
            (Action::DIGITS, "choose"),
            (Action::Confirm, "color mark"),
            (Action::Toggle, "color cell"),
        ],
    };
    let is_plain = modes.held.is_none() && tool != Instrument::Brush;
    let back = if modes.has_selection() {
        "deselect"
    } else {
        word_if(!is_plain, "done")
    };
    let (notes, corners) = match tool {
        _ if !is_plain || modes.has_selection() => ("", ""),
        Instrument::Pencil(MarkKind::Center) => ("digits", "corners"),
        Instrument::Pencil(MarkKind::Corner) => ("notes", "digits"),
        Instrument::Pen | Instrument::Brush => ("notes", ""),
    };
    offers.extend([
        (Action::Back, back),
        (
            Action::Brush,
            word_if(tool == Instrument::Brush, "next color"),
        ),
        (Action::Notes, notes),
        (Action::Corners, corners),
    ]);
    offers
}

/// The most pressing thing to say.
pub(super) fn status(session: &Session, modes: &Modes, view: View) -> Option<StatusLine> {
    let checking = view.settings.checking;
    if let Some(asking) = modes.asking {
        return Some((Tone::Plain, question(asking, session.cursor)));
    }

    // A full grid that is not solved needs explaining even with checking off.
    let is_checked = checking != Checking::Off || session.game.position().is_solved();
    if is_checked && let Some(text) = conflict(session) {
        return Some((Tone::Bad, text));
    }

    let wrong = modes.wrong(session, checking);
    if !wrong.is_empty() {
        Some((Tone::Bad, wrong_digits(wrong)))
    } else if let Some(cause) = session.standing.cause() {
        let key = view.keymap.label(Action::Hint);
        Some((
            Tone::Bad,
            format!(
                "No solution: {}. {key} finds the slip.",
                clip(&cause.text, LONGEST_CAUSE)
            ),
        ))
    } else if session.game.is_solved() {
        Some((Tone::Good, "Solved!".into()))
    } else if !modes.selection.is_empty() {
        Some((Tone::Plain, selected(session, modes.selection)))
    } else {
        guidance(modes, view)
            .or_else(|| unit_goal(session))
            .map(|text| (Tone::Plain, text))
    }
}

/// Until the first move of a unit's puzzle.
fn unit_goal(session: &Session) -> Option<String> {
    let name = session.unit().filter(|_| !session.game.can_undo())?.name;
    Some(format!(
        "This puzzle needs {name}, and nothing that comes later."
    ))
}

/// What a mode is for, where the key bar cannot say it.
fn guidance(modes: &Modes, view: View) -> Option<String> {
    let key = view.keymap.label(Action::Confirm);
    match (modes.held, modes.tool()) {
        (Some(digit), Instrument::Pen) => Some(format!(
            "Digit first: {key} or a click puts {} in a cell.",
            digit.with_article()
        )),
        (Some(digit), _) => Some(format!("Digit first: {digit}.")),
        (None, Instrument::Pencil(MarkKind::Corner)) => {
            Some("Corner marks say: this digit goes in one of these cells of the box.".into())
        }
        _ => None,
    }
}

fn question(asking: DigitQuestion, cursor: Cell) -> String {
    match asking {
        DigitQuestion::Highlight => "Highlight which digit?".into(),
        DigitQuestion::WhyNot => format!("Why can {cursor} not be… which digit?"),
        DigitQuestion::Hold => "Enter which digit? Then pick the cells for it.".into(),
        DigitQuestion::Paint => "Color which candidate?".into(),
    }
}

/// Names the conflict under the cursor, or else the first.
fn conflict(session: &Session) -> Option<String> {
    let conflicts = session.game.conflicts();
    let here = conflicts
        .iter()
        .find(|conflict| conflict.cells.contains(session.cursor));
    let text = &here.or(conflicts.first())?.text;

    Some(match conflicts.len() - 1 {
        0 => format!("Conflict: {text}."),
        others => format!("Conflict: {text}, and {others} more."),
    })
}

fn selected(session: &Session, selection: Cells) -> String {
    let what = if !session.game.has_sums() {
        words::count(selection.len(), "cell")
    } else {
        describe_sum(&session.position(), selection)
    };
    format!("Selected: {what}.")
}
