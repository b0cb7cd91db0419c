//! The game's clock: how it runs, what it shows, and when that is worth a save.

use std::time::Duration;

use crate::game::Game;
use crate::tui::context::{Saving, Session, View};

/// After this long without input the clock shows whole minutes, so that an idle screen is still.
pub(super) const IDLE_AFTER: Duration = Duration::from_secs(60);
/// A longer gap than the loop ever waits means that the machine was asleep.
pub(super) const LONGEST_GAP: Duration = Duration::from_secs(5);

const MINUTE: u64 = 60;
/// Seconds between saves when only the clock has moved.
const SAVE_EVERY: u64 = 10;

pub(super) fn run(session: &mut Session, passed: Duration, is_idle: bool) {
    let before = session.game.time;
    session.game.time += passed;

    let period = if is_idle { MINUTE } else { SAVE_EVERY };
    let is_new_period = session.game.time.as_secs() / period != before.as_secs() / period;
    if is_new_period && matches!(session.autosave.state, Saving::Done) {
        session.autosave.state.note_change();
    }
}

/// The number that the clock shows: seconds, or minutes when idle. `None` if the clock is hidden.
pub(super) fn shown_value(view: View) -> Option<u64> {
    if !view.settings.shows_clock() {
        return None;
    }
    let seconds = view.session?.game.time.as_secs();
    Some(if view.is_idle {
        seconds / MINUTE
    } else {
        seconds
    })
}

/// How long until just after the clock's next second.
pub(super) fn until_tick(game: &Game) -> Duration {
    const JUST_OVER_A_SECOND: Duration = Duration::from_millis(1001);
    JUST_OVER_A_SECOND - Duration::from_millis(game.time.subsec_millis().into())
}
