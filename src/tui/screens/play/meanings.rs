//! The list in which the player says what the setter's drawings mean.

use crate::drawing::Board;
use crate::puzzle::Puzzle;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Messages, Session, View};
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Nav};
use crate::tui::offer::Offer;
use crate::tui::screen::Screen;
use crate::tui::widgets::Choice;
use crate::workbench::Meaning;

/// Takes the meaning that the setter's words suggest, or else opens the list.
pub(super) fn take_suggestion(session: &mut Session, messages: &mut Messages) -> Nav {
    let Some(meaning) = session.status.suggestion().cloned() else {
        return Nav::Go(Destination::Meanings);
    };
    adopt(&meaning, session, messages);
    Nav::Stay
}

/// Returns false if the puzzle contradicts it.
fn adopt(meaning: &Meaning, session: &mut Session, messages: &mut Messages) -> bool {
    match meaning.added_to(session.game.puzzle()) {
        Ok(puzzle) => {
            messages.say(match Meaning::is_confirmed(&puzzle) {
                true => tr!("meanings-adopted", claim = meaning.claim()),
                false => {
                    tr!("meanings-unchecked")
                }
            });
            session.reinterpret(puzzle);
            true
        }
        Err(error) => {
            messages.bad_news(error.to_string());
            false
        }
    }
}

pub(crate) struct Meanings {
    possible: Vec<Meaning>,
    choice: Choice,
}

impl Meanings {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            possible: Meaning::possible(puzzle),
            choice: Choice::default(),
        }
    }
}

impl Screen for Meanings {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let Some(session) = view.session else { return };
        let (puzzle, position) = (session.game.puzzle(), session.position());
        let panel = canvas.board(&Board::of_game(&session.game, &position));

        let mut head = canvas.page(panel);
        match self.possible.get(self.choice.index) {
            Some(chosen) => {
                head.heading(tr!("meanings-question", noun = chosen.drawings).capitalized())
            }
            None => head
                .heading(tr!("meanings-title"))
                .gap()
                .say(tr!("meanings-none")),
        };
        let list = canvas.head(panel, head);

        let mut page = canvas.page(list);
        for (n, meaning) in self.possible.iter().enumerate() {
            if n > 0 && self.possible[n - 1].drawings != meaning.drawings {
                page.gap().faint(meaning.drawings.clone().capitalized());
            }
            let name = meaning.kind.noun().as_rule().capitalized();
            let note = if meaning.is_in(puzzle) { "✓" } else { "" };
            page.item(n, n == self.choice.index, &name, note);
            if n == self.choice.index {
                page.detail(n, &[&meaning.kind.statement(position.size()).to_string()]);
            }
        }
        canvas.show_scrolled(list, page, &self.choice.scroll);
    }

    fn offers(&self, view: View) -> Vec<Offer> {
        let chosen = self.possible.get(self.choice.index).zip(view.session);
        let is_in = chosen.is_some_and(|(meaning, session)| meaning.is_in(session.game.puzzle()));
        Choice::offers(if is_in {
            tr!("key-take-it-back")
        } else {
            tr!("key-check-and-use-it")
        })
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.choice.act(action, self.possible.len());
        let chosen = self
            .possible
            .get(self.choice.index)
            .zip(cx.games.session.as_mut());
        match (action, chosen) {
            (Action::Confirm, Some((meaning, session))) if meaning.is_in(session.game.puzzle()) => {
                if let Some(puzzle) = meaning.removed_from(session.game.puzzle()) {
                    session.reinterpret(puzzle);
                }
                Nav::Stay
            }
            (Action::Confirm, Some((meaning, session))) => {
                match adopt(meaning, session, &mut cx.messages) {
                    true => Nav::Back,
                    false => Nav::Stay,
                }
            }
            (Action::Back | Action::Confirm, _) => Nav::Back,
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.choice.click(hotspot, self.possible.len())
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
