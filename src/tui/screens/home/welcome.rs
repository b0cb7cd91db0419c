//! The first launch's question about the player's experience.

use crate::generate::Track;
use crate::learn::progress::Experience;
use crate::learn::session::Purpose;
use crate::text::{Language, Text};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Exit, Nav};
use crate::tui::offer::{Offer, Offers};
use crate::tui::screen::Screen;
use crate::tui::widgets::{Choice, SCROLLING};

const WIDTH: u16 = 56;

fn answers() -> [(Experience, Text, Text); 4] {
    [
        (Experience::New, tr!("welcome-new"), tr!("welcome-new-note")),
        (
            Experience::Basics,
            tr!("welcome-basics"),
            tr!("welcome-basics-note"),
        ),
        (
            Experience::Experienced,
            tr!("welcome-experienced"),
            tr!("welcome-experienced-note"),
        ),
        (
            Experience::Unsaid,
            tr!("welcome-stuck"),
            tr!("welcome-stuck-note"),
        ),
    ]
}

/// The rows under the answers, each of which switches to a language.
fn other_languages() -> Vec<Language> {
    Language::all()
        .filter(|&other| other != Language::current())
        .collect()
}

fn row_count() -> usize {
    answers().len() + other_languages().len()
}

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
        page.heading(tr!("welcome-title"))
            .gap()
            .say(tr!("welcome-question"))
            .gap();
        for (n, (_, label, note)) in answers().into_iter().enumerate() {
            page.item(n, n == self.choice.index, label, note);
        }
        page.gap();
        for (language, n) in other_languages().into_iter().zip(answers().len()..) {
            let note = language.during(|| tr!("welcome-language").to_string());
            page.item(n, n == self.choice.index, language.name(), note);
        }
        canvas.dialog(page, &self.choice.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        [
            (Action::Down, tr!("key-move")),
            (Action::Confirm, tr!("key-choose")),
            (Action::Back, tr!("key-skip")),
            (Action::Quit, tr!("key-quit")),
        ]
        .and_unlisted(&SCROLLING)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.choice.act(action, row_count());
        match action {
            Action::Confirm => match self.choice.index.checked_sub(answers().len()) {
                None => answer(answers()[self.choice.index].0, cx),
                Some(n) => {
                    let language = other_languages()[n];
                    cx.preferences.change(&mut cx.messages, |settings| {
                        settings.language.0.0 = Some(language)
                    });
                    language.make_current();
                    self.choice = Choice::default();
                    Nav::Stay
                }
            },
            Action::Back => {
                record(Experience::Unsaid, cx);
                Nav::Back
            }
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.choice.click(hotspot, row_count())
    }
}
