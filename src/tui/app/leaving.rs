//! Switches from the open game to another or quits, asking first if unsaved work would be lost.

use crate::game::Game;
use crate::puzzle::Puzzle;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::context::{Context, Games, Saving};
use crate::tui::nav::Exit;
use crate::tui::opening::Opening;

/// Saves the game, and returns the question to ask if leaving would still lose something.
pub(super) fn question(exit: &Exit, cx: &mut Context) -> Option<Text> {
    let keeps_game = matches!(
        exit,
        Exit::Menu
            | Exit::Course
            | Exit::Continue
            | Exit::Forget(_)
            | Exit::RemoveCollection(_)
            | Exit::Edit
            | Exit::Typed
            | Exit::Discard
            | Exit::Mended(_)
    );
    let reason = cx.games.save().err().filter(|_| !keeps_game)?;
    let key = cx.preferences.keymap.label(Action::Save);
    Some(tr!("leaving-unsaved", reason, key))
}

/// The player has chosen to quit although saving fails, so the last save is skipped.
pub(super) fn give_up_saving(games: &mut Games) {
    if let Some(session) = &mut games.session
        && session.autosave.state.failure().is_some()
    {
        session.autosave.state = Saving::GivenUp;
    }
}

/// Makes a saved game or a puzzle the open game.
pub(super) fn open(opening: Opening, cx: &mut Context) {
    match opening {
        Opening::Game(game, file) => {
            cx.games.start(*game);
            if let (Some(session), Some(file)) = (&mut cx.games.session, file) {
                session.set_file(file);
            }
        }
        Opening::Puzzle(puzzle) => open_puzzle(&puzzle, cx),
        // A booklet's puzzle from the library, which was checked when its game was begun.
        Opening::Reading(reading)
            if reading.picture.is_none() && cx.games.begun(&reading.puzzle).is_some() =>
        {
            open_puzzle(&reading.puzzle, cx)
        }
        Opening::Reading(reading) => {
            if cx
                .games
                .session
                .as_ref()
                .is_some_and(|session| session.autosave.path().is_some())
            {
                cx.messages.say(tr!("leaving-kept"));
            }
            cx.games.start_checking(reading);
        }
        // These open in screens of their own.
        Opening::Collection(..) | Opening::Picture(_) => {}
    }
}

/// Picks up an unfinished game of this puzzle if there is one.
fn open_puzzle(puzzle: &Puzzle, cx: &mut Context) {
    if let Some(path) = cx.games.begun(puzzle)
        && cx.games.resume(&path, &mut cx.messages)
    {
        // A message that the game is only a copy is more important than this one.
        if cx.messages.status.is_none() {
            let key = cx.preferences.keymap.label(Action::Restart);
            cx.messages.say(tr!("leaving-begun", key));
        }
    } else {
        let mode = cx.preferences.settings.marks.mode_for(puzzle);
        cx.games.start(Game::new(puzzle, mode));
    }
}
