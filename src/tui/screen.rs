//! The [`Screen`] trait. A screen draws itself from a read-only [`View`], and acts on the mutable [`Context`].

use super::action::Action;
use super::canvas::Canvas;
use super::context::{Context, StatusLine, View};
use super::key::Key;
use super::mouse::{Gesture, Hotspot};
use super::nav::Nav;
use super::offer::Offer;

pub(crate) trait Screen {
    fn draw(&mut self, view: View, canvas: &mut Canvas);

    /// The actions that work now. If two share a key, the earlier one gets it.
    fn offers(&self, view: View) -> Vec<Offer>;

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav;

    /// Lets a screen that takes text see a key before it becomes an action. Returns true if it used the key.
    fn key(&mut self, _key: Key, _cx: &mut Context) -> bool {
        false
    }

    /// Receives a paste that holds no puzzle. Returns true if it used the text.
    fn paste(&mut self, _text: &str) -> bool {
        false
    }

    fn click(&mut self, _hotspot: Hotspot, _gesture: Gesture, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    /// Runs on the top screen after every event. This is where it starts jobs and collects their results.
    fn poll(&mut self, _cx: &mut Context) -> Nav {
        Nav::Stay
    }

    fn status(&self, _view: View) -> Option<StatusLine> {
        None
    }

    /// The screen is waiting for a job, so it is redrawn often enough to animate.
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

    /// The screen is one of the steps toward writing a file, which all close once the file is written.
    fn is_saving_step(&self) -> bool {
        false
    }

    /// The digit keys spell a number now, such as a sum. So `0` is [`Action::Zero`], and a small grid takes all nine.
    fn takes_number(&self) -> bool {
        false
    }

    /// The lesson or drill on screen, so that a test can know its answers.
    #[cfg(test)]
    fn exercise(&self) -> Option<&crate::learn::exercise::Exercise> {
        None
    }

    /// A key or a click that only the screen below has a use for closes this screen, and acts there.
    fn passes_input_down(&self) -> bool {
        false
    }
}
