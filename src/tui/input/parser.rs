//! Splits a Unix terminal's bytes into keys and replies. crossterm's own reader drops the replies about pictures.

use crossterm::event::{Event as Input, KeyCode};

use crate::tui::reply::Reply;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
/// No reply is longer, so one that has lost its end takes no more keys than this with it.
const LONGEST_REPLY: usize = 256;

#[derive(Default)]
pub(super) struct Parser {
    /// The start of an escape sequence, or of a character of several bytes.
    pending: Vec<u8>,
    pub inputs: Vec<Input>,
    pub replies: Vec<Reply>,
}

impl Parser {
    /// Takes bytes that have arrived together.
    pub fn feed(&mut self, bytes: &[u8]) {
        // An Esc that came by itself is the key, unless it turns out to be a reply that was split in transit.
        if self.pending == [ESC] && !bytes.first().is_some_and(|byte| b"[]P_".contains(byte)) {
            self.release();
        }
        for &byte in bytes {
            self.push(byte);
        }
    }

    /// Is it holding what could be either a key or the start of a reply?
    pub fn is_in_doubt(&self) -> bool {
        let may_follow = |start: &&str| start.as_bytes().starts_with(&self.pending);
        !self.pending.is_empty() && Reply::TEXT_STARTS.iter().any(may_follow)
    }

    /// Decides that what it holds was typed: an Esc, or a key with Alt and whatever followed that.
    pub fn release(&mut self) {
        let bytes = std::mem::take(&mut self.pending);
        let (key, rest) = bytes.split_at(bytes.len().min(2));
        if let Ok(Some(event)) = terminput::Event::parse_from(key) {
            self.inputs.extend(terminput_crossterm::to_crossterm(event));
        }
        for &byte in rest {
            self.push(byte);
        }
    }

    fn push(&mut self, byte: u8) {
        self.pending.push(byte);
        let has_begun = |start: &&str| self.pending.starts_with(start.as_bytes());
        let is_text = Reply::TEXT_STARTS.iter().any(has_begun);
        let is_paste = self.pending.starts_with(b"\x1b[200~");
        match self.pending[..] {
            [.., BELL] | [.., ESC, b'\\'] if is_text => self.take_reply(),
            _ if is_text && self.pending.len() > LONGEST_REPLY => self.pending.clear(),
            _ if is_text || self.is_in_doubt() => {}
            [ESC, b']' | b'P' | b'_', ..] => self.release(),
            [ESC, ESC] => {
                self.pending.pop();
                self.inputs.push(Input::Key(KeyCode::Esc.into()));
            }
            [ESC, b'[', b'?', .., b'@'..=b'~'] => self.take_reply(),
            [ESC, b'[', b'0'..=b'9', .., b't' | b'n'] if !is_paste => self.take_reply(),
            _ => match terminput::Event::parse_from(&self.pending) {
                Ok(None) => {}
                parsed => {
                    let event = parsed.ok().flatten().map(terminput_crossterm::to_crossterm);
                    self.inputs.extend(event.and_then(Result::ok));
                    self.pending.clear();
                }
            },
        }
    }

    fn take_reply(&mut self) {
        let sequence = std::mem::take(&mut self.pending);
        self.replies
            .extend(Reply::parse(&String::from_utf8_lossy(&sequence)));
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers};
    use ratatui::layout::Size;

    use super::*;
    use crate::tui::theme::Background;

    fn parse(pieces: &[&str]) -> (Vec<Input>, Vec<Reply>) {
        let mut parser = Parser::default();
        for piece in pieces.iter().filter(|piece| !piece.is_empty()) {
            parser.feed(piece.as_bytes());
        }
        if parser.is_in_doubt() {
            parser.release();
        }
        (parser.inputs, parser.replies)
    }

    fn key(code: KeyCode) -> Input {
        Input::Key(code.into())
    }

    #[test]
    fn replies_type_nothing_and_swallow_nothing_wherever_they_are_split() {
        let text = "1\x1b_Gi=31;OK\x1b\\\x1b[6;19;10t2\x1b]11;rgb:ffff/ffff/dddd\x07\x1bP>|XTerm(379)\x1b\\\
                    \x1b[?1;0;256S\x1b[A\x1b[?2;0;2000;1000S\x1b[?1016;2$y\x1b[?63;1;4;6c\x1b[0n3";
        let keys = [
            KeyCode::Char('1'),
            KeyCode::Char('2'),
            KeyCode::Up,
            KeyCode::Char('3'),
        ];
        let replies = vec![
            Reply::Kitty,
            Reply::CharacterSize(Size::new(10, 19)),
            Reply::Background(Background::Light),
            Reply::Name("XTerm(379)".into()),
            Reply::SixelColors(256),
            Reply::LargestSixel(Size::new(2000, 1000)),
            Reply::PixelMouse,
            Reply::Attributes { has_sixel: true },
            Reply::Ready,
        ];
        for split in 0..text.len() {
            let parsed = parse(&[&text[..split], &text[split..]]);
            assert_eq!(parsed, (keys.map(key).to_vec(), replies.clone()), "{split}");
        }
    }

    #[test]
    fn a_refusal_is_no_support_and_no_key() {
        let text = "\x1b_Gi=31;ENOTSUPPORTED:no\x1b\\\x1b[?1;3;0S\x1b[?1016;0$y\x1b[?4;6c";
        assert_eq!(
            parse(&[text]),
            (vec![], vec![Reply::Attributes { has_sixel: false }])
        );
    }

    #[test]
    fn the_player_s_own_esc_alt_and_paste_get_through() {
        let [esc, five] = [KeyCode::Esc, KeyCode::Char('5')].map(key);
        let alt = Input::Key(KeyEvent::new(KeyCode::Char(']'), KeyModifiers::ALT));
        assert_eq!(parse(&["\x1b", "5"]).0, [esc.clone(), five.clone()]);
        assert_eq!(
            parse(&["\x1b\x1b[0n\x1b"]),
            (vec![esc.clone(), esc], vec![Reply::Ready])
        );
        assert_eq!(parse(&["\x1b]5\x1b]"]).0, [alt.clone(), five, alt]);
        assert_eq!(
            parse(&["\x1b[200~não t\x1b[201~"]).0,
            [Input::Paste("não t".into())]
        );
    }
}
