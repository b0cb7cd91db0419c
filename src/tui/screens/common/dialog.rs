//! A box with a few words and a choice, such as a notice or a question.

use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::mouse::Hotspot;
use crate::tui::nav::Nav;
use crate::tui::offer::{Offer, Offers};
use crate::tui::page::key_and_word;
use crate::tui::screen::Screen;
use crate::tui::widgets::{SCROLLING, Scroll};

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
    title: Text,
    text: Text,
    choices: Vec<(Action, Text, Nav)>,
    placement: Placement,
    scroll: Scroll,
}

impl Dialog {
    /// A dialog with no choices yet.
    pub fn new(title: Text, text: Text) -> Self {
        Self {
            title,
            text,
            choices: Vec::new(),
            placement: Placement::Over,
            scroll: Scroll::default(),
        }
    }

    pub fn placed(self, placement: Placement) -> Self {
        Self { placement, ..self }
    }

    /// Adds a choice that closes the dialog and goes on to `next`. With an empty word, it has no button.
    pub fn choice(mut self, action: Action, word: Text, next: Nav) -> Self {
        self.choices.push((action, word, next));
        self
    }

    /// Adds a choice that only closes the dialog.
    pub fn closed_by(self, action: Action, word: Text) -> Self {
        self.choice(action, word, Nav::Stay)
    }

    pub fn notice(text: String) -> Self {
        // It is not capitalized, since it may start with a file's name.
        let stop = if text.ends_with(['.', '?']) { "" } else { "." };
        Self::new(tr!("dialog-note"), (text + stop).into())
            .closed_by(Action::Confirm, tr!("key-ok"))
            .closed_by(Action::Back, Text::EMPTY)
    }

    pub fn confirm(question: Text, yes: Text, next: Nav) -> Self {
        Self::new(Text::EMPTY, question)
            .choice(Action::Confirm, yes, next)
            .closed_by(Action::Back, tr!("key-cancel"))
    }
}

impl Screen for Dialog {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let panel = (self.placement == Placement::Beside).then(|| canvas.take_panel());
        let mut page = match panel {
            Some(panel) => canvas.page(panel),
            None if self.text.to_string().len() > LONG_TEXT => canvas.dialog_page(WIDE),
            None => canvas.dialog_page(WIDTH),
        };
        page.heading(&self.title).gap().say(&self.text).gap();

        let button = |&(action, ref word, _): &(Action, Text, Nav)| {
            let label = key_and_word(canvas.theme, view.keymap.label(action), word);
            (label, Hotspot::Action(action))
        };
        let listed = self.choices.iter().filter(|(_, word, _)| !word.is_empty());
        if let Some(panel) = panel {
            // One to a line.
            page.button_row(page.width, listed.map(button));
            canvas.show_scrolled(panel, page, &self.scroll);
        } else {
            page.button_row(BUTTON_GAP, listed.map(button));
            canvas.dialog(page, &self.scroll);
        }
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let choices = self
            .choices
            .iter()
            .map(|(action, word, _)| (*action, word.clone()));
        choices.and_unlisted(&SCROLLING)
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        self.scroll.act(action);
        self.choices
            .iter()
            .find(|(offered, ..)| *offered == action)
            .map_or(Nav::Stay, |(.., next)| Nav::back_then(next.clone()))
    }

    fn is_dialog(&self) -> bool {
        self.placement != Placement::Alone
    }
}
