//! What a screen is. It shows itself from a read-only [`View`]. To act it is lent the [`Context`], and hands its helpers only the parts that they use.

use super::action::Action;
use super::canvas::Canvas;
use super::context::{Context, StatusLine, View};
use super::key::Key;
use super::mouse::{Gesture, Hotspot};
use super::nav::Nav;
use super::offer::Offer;

pub(crate) trait Screen {
    fn draw(&mut self, view: View, canvas: &mut Canvas);

    /// In order of precedence, where two actions share a key.
    fn offers(&self, view: View) -> Vec<Offer>;

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav;

    /// First go at a key, for a screen that takes text. True if it used the key.
    fn key(&mut self, _key: Key, _cx: &mut Context) -> bool {
        false
    }

    /// First go at a paste that holds no puzzle. True if it used the text.
    fn paste(&mut self, _text: &str) -> bool {
        false
    }

    fn click(&mut self, _hotspot: Hotspot, _gesture: Gesture, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    /// Runs after every event: the time to start jobs and collect their results.
    fn poll(&mut self, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    fn status(&self, _view: View) -> Option<StatusLine> {
        None
    }

    /// It waits for a job, and shows that it does.
    fn is_working(&self) -> bool {
        false
    }

    /// The player is at work on the game, so its clock runs.
    fn runs_clock(&self) -> bool {
        false
    }

    /// It is drawn over the screen below.
    fn is_dialog(&self) -> bool {
        false
    }

    /// It is on the way to writing a file, and closes once that is written.
    fn is_saving_step(&self) -> bool {
        false
    }

    /// The digit keys spell a number now, such as a sum. So `0` is [`Action::Zero`], and a small grid takes all nine.
    fn takes_number(&self) -> bool {
        false
    }

    /// A key or a click that only the screen below has a use for closes this screen, and acts there.
    fn passes_input_down(&self) -> bool {
        false
    }
}
