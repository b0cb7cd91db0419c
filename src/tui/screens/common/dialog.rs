//! A box with a few words and a choice, such as a notice or a question.

use ratatui::text::Span;

use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::mouse::Hotspot;
use crate::tui::nav::Nav;
use crate::tui::offer::{Offer, unlisted};
use crate::tui::screen::Screen;
use crate::tui::widgets::{SCROLLING, scroll};

const WIDTH: u16 = 44;
/// For a text of more than `LONG_TEXT` bytes.
const WIDE: u16 = 56;
const LONG_TEXT: usize = 100;
const BUTTON_GAP: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Placement {
    /// In a box over the screen below.
    Over,
    /// In a box, with nothing behind it.
    Alone,
    /// In place of the panel, so that the grid stays in view.
    Beside,
}

pub(crate) struct Dialog {
    title: &'static str,
    text: String,
    choices: Vec<(Action, &'static str, Nav)>,
    placement: Placement,
    scroll: usize,
}

impl Dialog {
    /// Each choice is a key, its word, and where it leads.
    pub fn new(
        title: &'static str,
        text: String,
        choices: Vec<(Action, &'static str, Nav)>,
    ) -> Self {
        Self {
            title,
            text,
            choices,
            placement: Placement::Over,
            scroll: 0,
        }
    }

    pub fn placed(self, placement: Placement) -> Self {
        Self { placement, ..self }
    }

    pub fn notice(text: String) -> Self {
        // A sentence may start with a file's name, which must keep its case.
        let stop = if text.ends_with(['.', '?']) { "" } else { "." };
        Self::new(
            "Note",
            text + stop,
            vec![
                (Action::Confirm, "OK", Nav::Back),
                (Action::Back, "", Nav::Back),
            ],
        )
    }

    pub fn confirm(question: String, yes: &'static str, nav: Nav) -> Self {
        Self::new(
            "",
            question,
            vec![
                (Action::Confirm, yes, Nav::back_then(nav)),
                (Action::Back, "cancel", Nav::Back),
            ],
        )
    }
}

impl Screen for Dialog {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let panel = (self.placement == Placement::Beside).then(|| canvas.take_panel());
        let mut page = match panel {
            Some(panel) => canvas.page(panel),
            None if self.text.len() > LONG_TEXT => canvas.dialog_page(WIDE),
            None => canvas.dialog_page(WIDTH),
        };
        page.heading(self.title).gap().say(&self.text).gap();

        let button = |&(action, word, _): &(Action, &str, Nav)| {
            let key = Span::styled(view.keymap.label(action), canvas.theme.accent);
            let word = Span::styled(format!(" {word}"), canvas.theme.faint);
            (key + word, Hotspot::Action(action))
        };
        let listed = self.choices.iter().filter(|(_, word, _)| !word.is_empty());
        if let Some(panel) = panel {
            // One to a line.
            page.button_row(page.width, listed.map(button));
            canvas.show(panel, page, &mut self.scroll);
        } else {
            page.button_row(BUTTON_GAP, listed.map(button));
            canvas.dialog(page, &mut self.scroll);
        }
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        self.choices
            .iter()
            .map(|&(action, word, _)| (action, word))
            .chain(unlisted(&SCROLLING))
            .collect()
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        scroll(&mut self.scroll, action);
        self.choices
            .iter()
            .find(|(offered, ..)| *offered == action)
            .map_or(Nav::Stay, |(.., nav)| nav.clone())
    }

    fn is_dialog(&self) -> bool {
        self.placement != Placement::Alone
    }
}
