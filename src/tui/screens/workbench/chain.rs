//! Builds a chain candidate by candidate, or shows one that was pasted or typed.

use super::common::keep;
use crate::drawing::Board;
use crate::grid::Digit;
use crate::step::{Role, Strength};
use crate::text::{self, Text, ToText};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Session, StatusLine, Tone, View};
use crate::tui::key::Key;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::Nav;
use crate::tui::offer::{Offer, listed_if};
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::tui::widgets::{Field, Pane};
use crate::workbench::{Claim, PlayerChain, read_eureka};

pub(crate) struct ChainScreen {
    chain: PlayerChain,
    /// Its selection holds the cells of a group or a set, for the next digit.
    pane: Pane,
    shows_onward: bool,
    /// Why the last link or line was refused.
    fault: Option<Text>,
    typing: Option<Field>,
    /// The line of notation that was last read, kept so that the player can correct it.
    line: String,
}

impl ChainScreen {
    pub fn new(session: &Session, line: Option<String>) -> Self {
        let mut screen = Self {
            chain: PlayerChain::new(session.workbench_position()),
            pane: session.pane.fresh(),

            shows_onward: false,
            fault: None,
            typing: None,
            line: String::new(),
        };
        if let Some(line) = line {
            screen.read(&line);
        }
        screen
    }

    fn read(&mut self, line: &str) {
        self.line = text::plain(line);
        let pasted = read_eureka(&self.line, self.chain.position().clone());
        self.chain = pasted.chain;
        self.fault = pasted.fault.map(|fault| fault.to_string().into());
        self.typing = None;
    }

    /// Adds a node for `digit` in the selected cells. They stay selected until the cursor moves, since a second digit
    /// makes them an almost locked set.
    fn add(&mut self, digit: Digit) {
        let added = Claim::new(self.chain.position(), self.pane.target(), digit.into())
            .and_then(|claim| self.chain.add(claim));
        self.fault = added.err().map(|why| why.to_text().into_sentence());
        self.line.clear();
    }

    /// To be called before the cursor moves. A selection that has become the chain's last node is done with.
    fn drop_used_selection(&mut self) {
        if !self.pane.selection.is_empty() && self.chain.ends_in(self.pane.selection) {
            self.pane.take_selection();
        }
    }

    fn keep(&self, cx: &mut Context) -> Nav {
        let effect = self.chain.effect();
        if effect.is_empty() {
            cx.messages.say(tr!("own-chain-no-effect"));
            return Nav::Stay;
        }
        let news = tr!("own-chain-kept", effect);
        keep(&[effect], &news, self.pane.cursor, cx)
    }

    fn write_links(&self, page: &mut TextPage) {
        let theme = page.theme;
        for (joint, claim) in self.chain.lines() {
            if let Some((strength, reason)) = joint {
                let stroke = theme.stroke(strength);
                let kind = if strength == Strength::Strong {
                    tr!("own-chain-strong")
                } else {
                    tr!("own-chain-weak")
                };
                page.wrap([
                    (format!("{} {kind}", stroke.down).as_str(), stroke.style),
                    (&format!(": {reason}"), theme.faint),
                ]);
            }
            page.say(claim.to_text());
        }
    }

    fn write(&self, page: &mut TextPage, view: View) {
        let theme = page.theme;
        if self.chain.is_empty() {
            let toggle = view.keymap.label(Action::Toggle);
            page.say(tr!("own-chain-start"));
            page.gap().faint(tr!("own-chain-groups", toggle));
            page.gap().faint(tr!("own-chain-paste"));
        }
        self.write_links(page);
        let effect = self.chain.effect();
        if !effect.is_empty() {
            page.gap()
                .text(&Role::Removed.tint(effect.to_text().into_sentence()));
        }
        if let Some(fault) = &self.fault {
            page.gap().styled(fault, theme.error);
        }
        if let Some(field) = &self.typing {
            field.draw(Text::EMPTY, page.gap());
        }
        if !self.chain.is_empty() || self.typing.is_some() || self.fault.is_some() {
            page.focus = page.lines.len().checked_sub(1);
        }
    }
}

impl Screen for ChainScreen {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let mut frame = self.chain.picture();
        if self.shows_onward {
            frame.mark(self.chain.onward(), Role::Focus);
        }
        let board = Board::of(self.chain.position()).showing(&frame);
        let board = self.pane.over(board);
        let panel = canvas.board(&board);
        canvas.make_marks_clickable(&board);
        let rest = canvas.title(panel, tr!("own-chain-title"), "");
        let mut page = canvas.page(rest);
        self.write(&mut page, view);
        canvas.show_scrolled(rest, page, &self.pane.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        if self.typing.is_some() {
            return vec![
                (Action::Confirm, tr!("key-check")),
                (Action::Back, tr!("key-cancel")),
            ];
        }
        let has_effect = !self.chain.effect().is_empty();
        let has_begun = !self.chain.is_empty();
        self.pane.offers(vec![
            (Action::DIGITS, tr!("key-add")),
            listed_if(has_effect, Action::Confirm, tr!("key-apply")),
            listed_if(has_begun, Action::Hint, tr!("key-next-links")),
            listed_if(has_begun, Action::Undo, tr!("key-back")),
            self.pane.back_offer(),
            (Action::Toggle, tr!("key-group")),
            (Action::TypeChain, tr!("key-type")),
            listed_if(has_begun, Action::Copy, tr!("key-copy")),
            (Action::Erase, Text::EMPTY),
        ])
    }

    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        self.typing.as_mut().is_some_and(|field| field.key(key))
    }

    fn paste(&mut self, text: &str) -> bool {
        self.read(text);
        true
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        if let Some(field) = self.typing.take() {
            if action == Action::Confirm {
                self.read(field.text());
            }
            return Nav::Stay;
        }
        if action.direction().is_some() {
            self.drop_used_selection();
        }
        match action {
            _ if self.pane.act(action) => {}
            Action::Back => return Nav::Back,
            Action::Confirm => return self.keep(cx),
            Action::Digit(digit) => self.add(digit),
            Action::Undo | Action::Erase => {
                self.chain.pop();
                self.fault = None;
            }
            Action::Hint => self.shows_onward = !self.shows_onward,
            Action::TypeChain => self.typing = Some(Field::new(&self.line)),
            Action::Copy => cx
                .messages
                .copy(self.chain.notation(), tr!("own-chain-chain")),
            _ => {}
        }
        Nav::Stay
    }

    fn click(&mut self, hotspot: Hotspot, gesture: Gesture, _: &mut Context) -> Nav {
        self.drop_used_selection();
        self.pane.click(hotspot, gesture);
        if let Hotspot::Mark(mark) = hotspot {
            self.pane.cursor = mark.cell;
            self.add(mark.digit);
        }
        Nav::Stay
    }

    fn status(&self, _: View) -> Option<StatusLine> {
        if let Some(question) = self.pane.question() {
            return Some((Tone::Plain, question));
        }
        let text = match self.chain.due() {
            _ if self.typing.is_some() => tr!("own-chain-type"),
            _ if self.shows_onward && !self.chain.is_empty() && self.chain.onward().is_empty() => {
                tr!("own-chain-dead-end")
            }
            Some(Strength::Weak) => {
                tr!("own-chain-weak-next")
            }
            Some(_) => tr!("own-chain-strong-next"),
            None => return None,
        };
        Some((Tone::Plain, text))
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
