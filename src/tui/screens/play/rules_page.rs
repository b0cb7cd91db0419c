//! Every rule of the open game, and the setter's own words for them.

use crate::puzzle::Puzzle;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::nav::{Destination, Nav};
use crate::tui::offer::{Offer, Offers};
use crate::tui::screen::Screen;
use crate::tui::screens::common::rule_panel;
use crate::tui::widgets::{SCROLLING, Scroll};
use crate::workbench::Meaning;

const WIDTH: u16 = 66;

pub(crate) struct RulesPage {
    /// What the player has said that drawings mean.
    meanings: Vec<Meaning>,
    scroll: Scroll,
}

impl RulesPage {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut meanings = Meaning::possible(puzzle);
        meanings.retain(|meaning| meaning.is_in(puzzle));
        Self {
            meanings,
            scroll: Scroll::default(),
        }
    }
}

impl Screen for RulesPage {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let Some(session) = view.session else { return };
        let puzzle = session.game.puzzle();
        let setup = puzzle.sure_rules().setup();

        let mut page = canvas.dialog_page(WIDTH);
        page.title(tr!("the-rules"), rule_panel::kind_name(puzzle))
            .gap();
        if let Some(text) = &puzzle.rules_text {
            page.say(text);
        }
        if puzzle.has_unread_rule() {
            page.heading(tr!("rules-checked")).say(tr!("rules-unread"));
        } else if puzzle.rules_text.is_some() {
            page.heading(tr!("rules-as-read"));
        }
        page.say(match setup.jigsaw {
            Some(_) => tr!("rules-jigsaw"),
            None => tr!("rules-classic"),
        });
        rule_panel::statements(&mut page, setup);
        for meaning in &self.meanings {
            page.say(tr!("rules-said", claim = meaning.claim()));
        }
        if !puzzle.drawings().is_empty() {
            let key = view.keymap.label(Action::Meaning);
            page.gap().faint(tr!("rules-name-drawings", key));
        }
        canvas.dialog(page, &self.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        [(Action::Back, tr!("key-close"))]
            .and_unlisted(&[Action::Confirm, Action::Rules, Action::Meaning])
            .and_unlisted(&SCROLLING)
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        if self.scroll.act(action) {
            Nav::Stay
        } else if action == Action::Meaning {
            Nav::back_then(Nav::Go(Destination::Meanings))
        } else {
            Nav::Back
        }
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
