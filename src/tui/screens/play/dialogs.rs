//! The dialogs of a game: the pause and the finish.

use crate::generate::Track;
use crate::grid::words;
use crate::learn::course;
use crate::learn::progress::PlayerProgress;
use crate::learn::topic::Topic;
use crate::tui::action::Action;
use crate::tui::context::Session;
use crate::tui::nav::{Destination, Exit, Nav};
use crate::tui::numbers::clock;
use crate::tui::screens::common::dialog::{Dialog, Placement};

pub(crate) fn pause() -> Dialog {
    Dialog::new("Paused", "The clock is stopped.")
        .placed(Placement::Alone)
        .closed_by(Action::Pause, "play on")
        .closed_by(Action::Confirm, "")
        .closed_by(Action::Back, "")
}

pub(crate) fn finish(session: &Session, progress: &PlayerProgress) -> Dialog {
    let time = clock(session.game.time.as_secs());
    let hints = match session.game.hints {
        0 => "no hints".to_owned(),
        count => words::count(count as usize, "hint"),
    };
    let to_learn =
        course::to_learn_after(&session.game, progress).filter(|_| session.unit().is_none());
    let mut text = format!(
        "You finished in {time}, with {hints}.{}",
        comment_on_result(session, progress)
    );
    let lesson = to_learn.map(|(unit, part)| {
        text += &format!("\nNext to learn: {}.", unit.title());
        Nav::Go(Destination::Part(unit, part))
    });

    let dialog = Dialog::new("Solved!", text).placed(Placement::Beside);
    let with_review =
        |dialog: Dialog| dialog.choice(Action::Review, "review", Nav::Go(Destination::Review));
    let dialog = if session.unit().is_some() {
        with_review(dialog.choice(Action::Confirm, "go on", Nav::Leave(Exit::Course)))
    } else if session.game.collection.is_some() {
        let next = Nav::Go(Destination::NextPuzzle);
        let dialog = dialog.choice(Action::Confirm, "next puzzle", next);
        with_review(match lesson {
            Some(lesson) => dialog.choice(Action::Lesson, "learn it", lesson),
            None => dialog,
        })
    } else {
        let dialog = match lesson {
            Some(lesson) => dialog.choice(Action::Confirm, "learn it", lesson),
            None => dialog.closed_by(Action::Confirm, ""),
        };
        with_review(dialog).choice(Action::NewGame, "new game", Nav::Go(Destination::NewGame))
    };
    dialog
        .choice(Action::Menu, "menu", Nav::Leave(Exit::Menu))
        .closed_by(Action::Back, "close")
}

/// A sentence on what the game completes in the course, or on how its time compares with others at its level.
fn comment_on_result(session: &Session, progress: &PlayerProgress) -> String {
    let game = &session.game;
    if let Some(technique) = session.unit() {
        if !progress.is_done(Topic::Technique(technique)) {
            return "\nYou were shown most of it, so the unit will give you another puzzle.".into();
        }
        let mut text = format!("\nThat completes {}.", technique.name);
        if let Some((next, _)) = progress.next_in(progress.track()) {
            text += &format!(" Next comes {}.", next.title());
        }
        return text;
    }
    if game.puzzle().has_unread_rule() && session.solution().is_none() {
        return " Ninefold cannot check the setter's own rule, so look that over yourself."
            .to_owned();
    }
    if game.has_peeked {
        return " You had seen digits still to come, so the time is no record.".to_owned();
    }
    let track = Track::of(game.puzzle());
    let level = session.status.level();
    match progress.best_time(track, level).map(u64::from) {
        // The statistics include this game, so there is no other to compare it with.
        Some(_) if progress.games_at(track, level).len() < 2 => String::new(),
        Some(best) if best >= game.time.as_secs() => {
            " That is your best time at this level.".to_owned()
        }
        Some(best) => format!(" Your best at this level is {}.", clock(best)),
        None => String::new(),
    }
}
