//! The first launch's question about the player's experience.

use crate::generate::Track;
use crate::learn::progress::Experience;
use crate::learn::session::Purpose;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Exit, Nav};
use crate::tui::offer::{Offer, Offers};
use crate::tui::screen::Screen;
use crate::tui::widgets::{Choice, SCROLLING};

const WIDTH: u16 = 56;

const ANSWERS: [(Experience, &str, &str); 4] = [
    (Experience::New, "I am new to it", "start with the rules"),
    (
        Experience::Basics,
        "I know the basics",
        "a short test finds your level",
    ),
    (
        Experience::Experienced,
        "I am experienced",
        "go to the menu",
    ),
    (
        Experience::Unsaid,
        "I am stuck on a puzzle",
        "type it in, or open it",
    ),
];

#[derive(Default)]
pub(crate) struct Welcome {
    choice: Choice,
}

/// Any answer, even none, keeps the question from being asked again.
fn record(experience: Experience, cx: &mut Context) {
    cx.progress_store.record(&mut cx.messages, |progress| {
        progress.experience = Some(experience)
    });
}

fn answer(experience: Experience, cx: &mut Context) -> Nav {
    record(experience, cx);
    match experience {
        Experience::New => Nav::Leave(Exit::Course),
        Experience::Basics => Nav::back_then(Nav::practice(Purpose::Placement(Track::Classic))),
        Experience::Experienced => Nav::Back,
        Experience::Unsaid => Nav::back_then(Nav::Go(Destination::OpenOrType)),
    }
}

impl Screen for Welcome {
    fn draw(&mut self, _: View, canvas: &mut Canvas) {
        let mut page = canvas.dialog_page(WIDTH);
        page.heading("Welcome to Ninefold")
            .gap()
            .say("How well do you know Sudoku?")
            .gap();
        for (n, (_, label, note)) in ANSWERS.into_iter().enumerate() {
            page.item(n, n == self.choice.index, label, note);
        }
        canvas.dialog(page, &self.choice.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        [
            (Action::Down, "move"),
            (Action::Confirm, "choose"),
            (Action::Back, "skip"),
            (Action::Quit, "quit"),
        ]
        .and_unlisted(&SCROLLING)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.choice.act(action, ANSWERS.len());
        match action {
            Action::Confirm => answer(ANSWERS[self.choice.index].0, cx),
            Action::Back => {
                record(Experience::Unsaid, cx);
                Nav::Back
            }
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.choice.click(hotspot, ANSWERS.len())
    }
}
