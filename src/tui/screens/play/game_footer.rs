//! What the game puts on the status line and the key bar.

use super::commands::wrong_digits;
use super::modes::Modes;
use crate::game::MarkKind;
use crate::game::cage_report::describe_sum;
use crate::grid::Cells;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::context::{Session, StatusLine, Tone, View};
use crate::tui::offer::{Offer, Offers, listed_if};
use crate::tui::page::on_one_line;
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
        vec![(Action::DIGITS, Text::EMPTY), (Action::Notes, Text::EMPTY)]
    };
    offers.extend([
        listed_if(session.status.is_improper(), Action::Edit, tr!("key-mend")),
        listed_if(is_open, Action::Hint, tr!("key-hint")),
        listed_if(!is_open, Action::Review, tr!("key-review")),
        listed_if(!is_open, Action::NewGame, tr!("key-new-game")),
        listed_if(has_guess, Action::Return, tr!("key-take-back-guess")),
        listed_if(game.can_undo(), Action::Undo, tr!("key-undo")),
        listed_if(game.can_redo(), Action::Redo, tr!("key-redo")),
        listed_if(has_sums && is_selecting, Action::Region, tr!("key-sum")),
        listed_if(has_cage, Action::Cage, tr!("key-combinations")),
        listed_if(is_selecting, Action::Examine, tr!("key-what-is-here")),
        listed_if(is_at_rest, Action::Back, tr!("key-menu")),
        (Action::Quit, tr!("key-quit")),
        listed_if(is_open, Action::Check, tr!("key-check")),
        listed_if(is_open, Action::Erase, tr!("key-erase")),
    ]);
    offers.extend((!game.puzzle().drawings().is_empty()).then_some((Action::Meaning, Text::EMPTY)));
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
        (None, None) => vec![(Action::DIGITS, tr!("key-digit"))],
        (None, Some(_)) => vec![(Action::DIGITS, tr!("key-mark"))],
        (Some(_), None) => vec![
            (Action::DIGITS, tr!("key-choose")),
            (Action::Confirm, tr!("key-place")),
            (Action::Toggle, tr!("key-mark")),
        ],
        (Some(_), Some(_)) => vec![
            (Action::DIGITS, tr!("key-choose")),
            (Action::Confirm, tr!("key-mark")),
        ],
    };
    let back = if pane.has_selection() {
        (Action::Back, tr!("key-deselect"))
    } else {
        listed_if(modes.held.is_some(), Action::Back, tr!("key-done"))
    };
    let (notes, corners) = match modes.pencil(pane) {
        _ if pane.has_selection() || modes.held.is_some() => (Text::EMPTY, Text::EMPTY),
        Some(MarkKind::Center) => (tr!("key-digits"), Text::EMPTY),
        Some(MarkKind::Corner) => (tr!("key-notes"), tr!("key-digits")),
        None => (tr!("key-notes"), Text::EMPTY),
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
        let text = tr!("game-digits-unsolvable", key);
        Some((Tone::Bad, text))
    } else if let Some(cause) = session.status.cause() {
        let advice = tr!("game-find-slip", key);
        let full = tr!("game-unsolvable-because", cause = cause.text).then(&advice);
        let text = on_one_line([full], tr!("game-unsolvable").then(advice));
        Some((Tone::Bad, text))
    } else if session.game.is_solved() {
        Some((Tone::Good, tr!("finish-solved")))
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
        0 => tr!("game-own-right", key),
        1 => tr!("game-own-one-wrong", key),
        _ => tr!("game-own-wrong", wrong, key),
    };
    Some((if wrong == 0 { Tone::Good } else { Tone::Bad }, text))
}

/// Says which technique a puzzle of the course needs, until the first move.
fn unit_goal(session: &Session) -> Option<Text> {
    let name = session.unit().filter(|_| !session.game.can_undo())?.title();
    Some(tr!("game-unit-goal", name))
}

/// Explains the mode, if the key bar is not enough.
fn guidance(modes: &Modes, pane: &Pane, view: View) -> Option<Text> {
    let key = view.keymap.label(Action::Confirm);
    match (modes.held, modes.pencil(pane)) {
        (Some(digit), None) => Some(tr!("game-digit-first", key, digit)),
        (Some(digit), _) => Some(tr!("game-digit-first-marks", digit)),
        (None, Some(MarkKind::Corner)) => Some(tr!("game-corner-marks")),
        _ => None,
    }
}

/// Names the conflict under the cursor, or else the first.
fn conflict(session: &Session) -> Option<Text> {
    let conflicts = session.game.conflicts();
    let cursor = session.pane.cursor;
    let here = conflicts.iter().find(|it| it.cells.contains(cursor));
    let text = &here.or(conflicts.first())?.text;

    Some(match conflicts.len() - 1 {
        0 => tr!("conflict", conflict = text),
        others => tr!("game-conflicts", conflict = text, others),
    })
}

fn selected(session: &Session, selection: Cells) -> Text {
    let what = if !session.game.has_sums() {
        tr!("count-cells", count = selection.len())
    } else {
        describe_sum(&session.position(), selection)
    };
    tr!("game-selected", what)
}
