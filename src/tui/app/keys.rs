//! Turns a key into what it means on the top screen: text, an action, or a digit from another keyboard.

use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::digit_row::Keyboard;
use crate::tui::key::Key;
use crate::tui::nav::Nav;
use crate::tui::screen::Screen;

#[derive(Default)]
pub(super) struct KeyReader {
    /// The keyboard that the last digit came from.
    seen: Keyboard,
}

impl KeyReader {
    pub fn press(&mut self, key: Key, screen: &mut dyn Screen, cx: &mut Context) -> Nav {
        if screen.key(key, cx) {
            return Nav::Stay;
        }
        let settings = &cx.preferences.settings;
        let own = action(key, screen, cx);
        if matches!(own, Some(Action::Digit(_))) {
            self.seen = Keyboard::Qwerty;
        }
        // A key that has an action keeps it, unless the keyboard is known to be AZERTY and the key is in its digit row.
        let is_azerty = [settings.keyboard, self.seen].contains(&Keyboard::Azerty);
        let may_be_digit = !settings.keys.has(key) && (own.is_none() || is_azerty);
        match settings.keyboard.read(key, self.seen) {
            Some(digit) if may_be_digit => {
                let is_guess = settings.keyboard == Keyboard::Auto && self.seen != Keyboard::Azerty;
                if is_guess
                    && digit.keyboard == Keyboard::Azerty
                    && key.typed().is_some_and(|symbol| symbol.is_ascii())
                {
                    let settings = cx.preferences.keymap.label(Action::Settings);
                    cx.messages
                        .say(tr!("keys-azerty", key, digit = digit.key, settings));
                }
                self.seen = digit.keyboard;
                if screen.key(digit.key, cx) {
                    return Nav::Stay;
                }
                action(digit.key, screen, cx).map_or(Nav::Stay, Nav::Act)
            }
            _ => own.map_or(Nav::Stay, Nav::Act),
        }
    }
}

fn action(key: Key, screen: &dyn Screen, cx: &Context) -> Option<Action> {
    if key.typed() == Some('0') && screen.takes_number() {
        return Some(Action::Zero);
    }
    let offered = screen
        .offers(cx.view())
        .into_iter()
        .map(|(action, _)| action);
    cx.preferences
        .keymap
        .action(key, offered.chain(Action::ANYWHERE))
}
