//! What the game puts on the status line and the key bar.

use super::commands::wrong_digits;
use super::modes::Modes;
use crate::game::MarkKind;
use crate::game::cage_report::describe_sum;
use crate::grid::{Cells, words};
use crate::tui::action::Action;
use crate::tui::context::{Session, StatusLine, Tone, View};
use crate::tui::offer::{Offer, Offers, listed_if};
use crate::tui::page::{STATUS_WIDTH, clip};
use crate::tui::settings::Checking;
use crate::tui::widgets::Pane;
use crate::workbench::looks_part_solved;

/// Actions that always work in a game, but are not on the key bar.
const UNLISTED: &[Action] = {
    use Action::*;
    &[
        NextEmpty,
        PreviousEmpty,
        DigitFirst,
        MarkMode,
        FillCell,
        FillAll,
        Restart,
        Path,
        Singles,
        WhyNot,
        Steps,
        WhatIf,
        Chain,
        Menu,
        Rules,
        Pause,
        Save,
        Export,
        Copy,
    ]
};

/// The longest cause of having no solution that fits the status line, with the words around it.
const LONGEST_CAUSE: usize = STATUS_WIDTH - 33;

pub(super) fn offers(session: &Session, modes: &Modes) -> Vec<Offer> {
    let Session { game, pane, .. } = session;
    let is_open = !game.is_solved();

    let has_sums = is_open && game.has_sums();
    let in_cage = game.puzzle().sure_rules().cage_of(pane.cursor).is_some();
    let is_selecting = pane.has_selection();
    let is_at_rest = !is_selecting && !modes.is_any_on(pane);
    let has_guess = is_open && game.has_bookmark();
    let has_cage = has_sums && (in_cage || is_selecting);
    let mut offers = if is_open {
        entering(modes, pane)
    } else {
        vec![(Action::DIGITS, ""), (Action::Notes, "")]
    };
    offers.extend([
        listed_if(session.status.is_improper(), Action::Edit, "mend"),
        listed_if(is_open, Action::Hint, "hint"),
        listed_if(!is_open, Action::Review, "review"),
        listed_if(!is_open, Action::NewGame, "new game"),
        listed_if(has_guess, Action::Return, "take back guess"),
        listed_if(game.can_undo(), Action::Undo, "undo"),
        listed_if(game.can_redo(), Action::Redo, "redo"),
        listed_if(has_sums && is_selecting, Action::Region, "sum"),
        listed_if(has_cage, Action::Cage, "combinations"),
        listed_if(is_selecting, Action::Examine, "what is here?"),
        listed_if(is_at_rest, Action::Back, "menu"),
        (Action::Quit, "quit"),
        listed_if(is_open, Action::Check, "check"),
        listed_if(is_open, Action::Erase, "erase"),
    ]);
    offers.extend((!game.puzzle().drawings().is_empty()).then_some((Action::Meaning, "")));
    let mut offers = pane.offers(offers.and_unlisted(UNLISTED));
    if pane.asking.is_none() {
        // These come last: if a digit is bound to a letter, Shift with that letter may be another action's key.
        offers = offers.and_unlisted(&[Action::CENTER_MARKS, Action::CORNER_MARKS]);
    }
    offers
}

/// The keys that put something in a cell in this mode, and those that change the mode.
fn entering(modes: &Modes, pane: &Pane) -> Vec<Offer> {
    let mut offers = match (modes.held, modes.pencil(pane)) {
        (None, None) => vec![(Action::DIGITS, "digit")],
        (None, Some(_)) => vec![(Action::DIGITS, "mark")],
        (Some(_), None) => vec![
            (Action::DIGITS, "choose"),
            (Action::Confirm, "place"),
            (Action::Toggle, "mark"),
        ],
        (Some(_), Some(_)) => vec![(Action::DIGITS, "choose"), (Action::Confirm, "mark")],
    };
    let back = if pane.has_selection() {
        (Action::Back, "deselect")
    } else {
        listed_if(modes.held.is_some(), Action::Back, "done")
    };
    let (notes, corners) = match modes.pencil(pane) {
        _ if pane.has_selection() || modes.held.is_some() => ("", ""),
        Some(MarkKind::Center) => ("digits", ""),
        Some(MarkKind::Corner) => ("notes", "digits"),
        None => ("notes", ""),
    };
    offers.extend([back, (Action::Notes, notes), (Action::Corners, corners)]);
    offers
}

/// The status line, which shows only the most important message.
pub(super) fn status(session: &Session, modes: &Modes, view: View) -> Option<StatusLine> {
    let checking = view.settings.checking;
    let pane = &session.pane;
    if let Some(text) = pane.question().or_else(|| modes.refusal.clone()) {
        return Some((Tone::Plain, text));
    }

    // A full grid that is not solved needs explaining even with checking off.
    let is_checked = checking != Checking::Off || session.game.position().is_solved();
    if is_checked && let Some(text) = conflict(session) {
        return Some((Tone::Bad, text));
    }

    let wrong = modes.wrong(session, checking);
    let key = view.keymap.label(Action::Hint);
    if !wrong.is_empty() {
        Some((Tone::Bad, wrong_digits(wrong)))
    } else if session.status.is_unsolvable() && looks_part_solved(session.game.puzzle()) {
        let text = format!("These digits leave no solution. {key} helps to find the mistake.");
        Some((Tone::Bad, text))
    } else if let Some(cause) = session.status.cause() {
        let cause = clip(&cause.text, LONGEST_CAUSE);
        let text = format!("No solution: {cause}. {key} finds the slip.");
        Some((Tone::Bad, text))
    } else if session.game.is_solved() {
        Some((Tone::Good, "Solved!".into()))
    } else if !pane.selection.is_empty() {
        Some((Tone::Plain, selected(session, pane.selection)))
    } else {
        guidance(modes, pane, view)
            .or_else(|| unit_goal(session))
            .map(|text| (Tone::Plain, text))
            .or_else(|| verdict_on_own_digits(session, view))
    }
}

/// Says whether the digits of a puzzle that came part solved are right, until the first move. A player who is stuck has
/// often made a mistake.
fn verdict_on_own_digits(session: &Session, view: View) -> Option<StatusLine> {
    let game = &session.game;
    let is_asked = view.settings.checking != Checking::Off
        && game.is_as_typed()
        && game.values() != game.puzzle().givens;
    let solution = session.solution().filter(|_| is_asked)?;
    let key = view.keymap.label(Action::Hint);
    let wrong = game.wrong_digits(solution).len();
    let text = match wrong {
        0 => format!("Your digits are right so far. {key} gives the next step."),
        1 => format!("One of your digits is wrong. {key} shows which."),
        _ => format!("{wrong} of your digits are wrong. {key} shows which."),
    };
    Some((if wrong == 0 { Tone::Good } else { Tone::Bad }, text))
}

/// Says which technique a puzzle of the course needs, until the first move.
fn unit_goal(session: &Session) -> Option<String> {
    let name = session.unit().filter(|_| !session.game.can_undo())?.name;
    Some(format!(
        "This puzzle needs {name}, and nothing that comes later."
    ))
}

/// Explains the mode, if the key bar is not enough.
fn guidance(modes: &Modes, pane: &Pane, view: View) -> Option<String> {
    let key = view.keymap.label(Action::Confirm);
    match (modes.held, modes.pencil(pane)) {
        (Some(digit), None) => Some(format!(
            "Digit first: {key} or a click puts {} in a cell.",
            digit.with_article()
        )),
        (Some(digit), _) => Some(format!("Digit first: {digit}.")),
        (None, Some(MarkKind::Corner)) => {
            Some("Corner marks say: this digit goes in one of these cells of the box.".into())
        }
        _ => None,
    }
}

/// Names the conflict under the cursor, or else the first.
fn conflict(session: &Session) -> Option<String> {
    let conflicts = session.game.conflicts();
    let cursor = session.pane.cursor;
    let here = conflicts.iter().find(|it| it.cells.contains(cursor));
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
