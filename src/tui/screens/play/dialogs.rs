//! The dialogs of a game: the pause and the finish.

use crate::generate::Track;
use crate::learn::course;
use crate::learn::progress::PlayerProgress;
use crate::learn::topic::Topic;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::context::Session;
use crate::tui::nav::{Destination, Exit, Nav};
use crate::tui::numbers::clock;
use crate::tui::screens::common::dialog::{Dialog, Placement};

pub(crate) fn pause() -> Dialog {
    Dialog::new(tr!("paused"), tr!("paused-note"))
        .placed(Placement::Alone)
        .closed_by(Action::Pause, tr!("key-play-on"))
        .closed_by(Action::Confirm, Text::EMPTY)
        .closed_by(Action::Back, Text::EMPTY)
}

pub(crate) fn finish(session: &Session, progress: &PlayerProgress) -> Dialog {
    let time = clock(session.game.time.as_secs());
    let hints = match session.game.hints {
        0 => tr!("finish-no-hints"),
        count => tr!("count-hints", count),
    };
    let to_learn =
        course::to_learn_after(&session.game, progress).filter(|_| session.unit().is_none());
    let mut text = with_comment(tr!("finish-time", time, hints), session, progress);
    let lesson = to_learn.map(|(unit, part)| {
        text = text
            .clone()
            .line(tr!("finish-to-learn", unit = unit.title()));
        Nav::Go(Destination::Part(unit, part))
    });

    let dialog = Dialog::new(tr!("finish-solved"), text).placed(Placement::Beside);
    let with_review = |dialog: Dialog| {
        dialog.choice(
            Action::Review,
            tr!("key-review"),
            Nav::Go(Destination::Review),
        )
    };
    let dialog = if session.unit().is_some() {
        with_review(dialog.choice(Action::Confirm, tr!("key-go-on"), Nav::Leave(Exit::Course)))
    } else if session.game.collection.is_some() {
        let next = Nav::Go(Destination::NextPuzzle);
        let dialog = dialog.choice(Action::Confirm, tr!("key-next-puzzle"), next);
        with_review(match lesson {
            Some(lesson) => dialog.choice(Action::Lesson, tr!("key-learn-it"), lesson),
            None => dialog,
        })
    } else {
        let dialog = match lesson {
            Some(lesson) => dialog.choice(Action::Confirm, tr!("key-learn-it"), lesson),
            None => dialog.closed_by(Action::Confirm, Text::EMPTY),
        };
        with_review(dialog).choice(
            Action::NewGame,
            tr!("key-new-game"),
            Nav::Go(Destination::NewGame),
        )
    };
    dialog
        .choice(Action::Menu, tr!("key-menu"), Nav::Leave(Exit::Menu))
        .closed_by(Action::Back, tr!("key-close"))
}

/// Adds what the game completes in the course, or how its time compares with others at its level.
fn with_comment(result: Text, session: &Session, progress: &PlayerProgress) -> Text {
    let game = &session.game;
    if let Some(technique) = session.unit() {
        if !progress.is_done(Topic::Technique(technique)) {
            return result.line(tr!("finish-helped"));
        }
        let next = progress
            .next_in(progress.track())
            .map(|(next, _)| tr!("finish-next", unit = next.title()));
        return result.line(tr!("finish-completes", unit = technique.title()).then(next));
    }
    if game.puzzle().has_unread_rule() && session.solution().is_none() {
        return result.then(tr!("finish-unread-rule"));
    }
    if game.has_peeked {
        return result.then(tr!("finish-peeked"));
    }
    let track = Track::of(game.puzzle());
    let level = session.status.level();
    result.then(match progress.best_time(track, level).map(u64::from) {
        Some(_) if progress.games_at(track, level).len() < 2 => Text::EMPTY,
        Some(best) if best >= game.time.as_secs() => tr!("finish-record"),
        Some(best) => tr!("finish-best", time = clock(best)),
        None => Text::EMPTY,
    })
}
