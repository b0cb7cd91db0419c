//! Picks the terminal's reply about its background out of the keys that crossterm takes it for.
//!
//! The reply is `Esc ] 11;rgb:ffff/ffff/dddd Esc \`. An Esc and what follows it come as one key with Alt, unless the
//! reply is split just there.

use crossterm::event::{Event as Input, KeyCode, KeyModifiers};

use crate::tui::theme::Background;

/// No reply has more characters than this.
const LONGEST: usize = 40;

#[derive(Default)]
pub(super) struct Reply {
    /// An Esc that may turn out to start the reply.
    escape: Option<Input>,
    /// The key before was an Esc.
    is_after_escape: bool,
    /// The reply so far, while one is coming in.
    text: Option<String>,
    background: Option<Background>,
}

impl Reply {
    /// Takes any part of the reply out of a burst, and returns the rest, which the player typed.
    pub fn filter(&mut self, burst: Vec<Input>) -> Vec<Input> {
        let mut own = Vec::new();
        for input in burst {
            let Input::Key(key) = input else {
                own.push(input);
                continue;
            };
            // Once an Esc has been passed on as a key, a `]` after it is a key too.
            let is_pending = self.is_after_escape && (self.holds_escape() || self.text.is_some());
            let is_escaped = is_pending || key.modifiers.contains(KeyModifiers::ALT);
            self.is_after_escape = key.code == KeyCode::Esc;
            match (self.text.take(), key.code) {
                (None, KeyCode::Char(']')) if is_escaped => {
                    self.escape = None;
                    self.text = Some(String::new());
                }
                (Some(text), KeyCode::Esc) if background(&text).is_some() => self.text = Some(text),
                (Some(text), KeyCode::Char('\\')) if is_escaped => {
                    self.background = background(&text)
                }
                // A bell ends it too.
                (Some(text), KeyCode::Char('g')) if key.modifiers == KeyModifiers::CONTROL => {
                    self.background = background(&text);
                }
                (Some(text), KeyCode::Char(symbol)) if can_follow(&text, symbol) => {
                    self.text = Some(format!("{text}{symbol}"));
                }
                (_, KeyCode::Esc) => own.extend(self.escape.replace(input)),
                _ => own.extend(self.escape.take().into_iter().chain([input])),
            }
        }
        own
    }

    pub fn holds_escape(&self) -> bool {
        self.escape.is_some()
    }

    pub fn release_escape(&mut self) -> Option<Input> {
        self.escape.take()
    }

    pub fn take_background(&mut self) -> Option<Background> {
        self.background.take()
    }
}

fn can_follow(text: &str, symbol: char) -> bool {
    match "11;rgb".chars().nth(text.len()) {
        Some(expected) => symbol == expected,
        None => text.len() < LONGEST && (symbol.is_ascii_hexdigit() || ":/".contains(symbol)),
    }
}

/// Reads `11;rgb:ffff/ffff/dddd`.
fn background(reply: &str) -> Option<Background> {
    /// How bright red, green and blue look, in tenths.
    const WEIGHTS: [u32; 3] = [3, 6, 1];
    const MIDDLE_GRAY: u32 = 10 * 0x80;

    let (_, color) = reply.split_once(':')?;
    let mut brightness = 0;
    for (part, weight) in color.split('/').zip(WEIGHTS) {
        brightness += weight * u32::from_str_radix(part.get(..2)?, 16).ok()?;
    }
    Some(if brightness > MIDDLE_GRAY {
        Background::Light
    } else {
        Background::Dark
    })
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    /// As crossterm reads one piece of input.
    fn keys(piece: &str) -> Vec<Input> {
        let mut symbols = piece.chars();
        let next = || {
            Some(Input::Key(match symbols.next()? {
                '\x1b' => match symbols.next() {
                    Some(symbol) => KeyEvent::new(KeyCode::Char(symbol), KeyModifiers::ALT),
                    None => KeyCode::Esc.into(),
                },
                symbol => KeyCode::Char(symbol).into(),
            }))
        };
        std::iter::from_fn(next).collect()
    }

    #[test]
    fn a_reply_types_nothing_wherever_it_is_split() {
        let text = "\x1b]11;rgb:ffff/ffff/dddd\x1b\\5";
        for split in 0..text.len() {
            let mut reply = Reply::default();
            let own = [&text[..split], &text[split..]]
                .map(|piece| reply.filter(keys(piece)))
                .concat();
            assert_eq!(
                (own, reply.take_background()),
                (keys("5"), Some(Background::Light)),
                "{split}"
            );
        }
    }

    #[test]
    fn the_player_s_own_esc_gets_through() {
        let mut reply = Reply::default();
        assert_eq!(reply.filter(keys("\x1b")), []);
        assert_eq!(reply.filter(keys("5")), [keys("\x1b"), keys("5")].concat());
    }
}
