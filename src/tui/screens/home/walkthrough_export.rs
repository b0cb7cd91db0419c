//! The moment in which the open game's walkthrough is made into a web page.

use std::sync::Arc;

use crate::plan::Planner;
use crate::print::{Article, Printout};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::job::Job;
use crate::tui::nav::{Destination, FilePurpose, Nav};
use crate::tui::offer::Offer;
use crate::tui::screen::Screen;

const WIDTH: u16 = 30;

pub(crate) struct WalkthroughExport {
    job: Job<Printout>,
}

impl WalkthroughExport {
    /// From the puzzle's start, since the page's reader has not seen the game. `None`, with a message, if there is no one solution.
    pub fn new(cx: &mut Context) -> Option<Self> {
        let session = cx.games.session.as_ref()?;
        if session.solution().is_none() && !session.game.puzzle().has_unread_rule() {
            cx.messages.bad_news(session.status.why_no_solution());
            return None;
        }
        let puzzle = session.game.puzzle().clone();
        let start = session.origin();
        let job = cx.jobs.search(&cx.preferences.settings, move |search| {
            let walkthrough = Planner::new(search, start.clone()).walkthrough(&start);
            Printout::of_walkthroughs(&[Article::new(&puzzle, &walkthrough, None)])
        });
        Some(Self { job })
    }
}

impl Screen for WalkthroughExport {
    fn draw(&mut self, _: View, canvas: &mut Canvas) {
        let mut page = canvas.dialog_page(WIDTH);
        page.say(canvas.working("Writing the walkthrough"));
        canvas.dialog(page, &mut 0);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        vec![(Action::Back, "cancel")]
    }

    fn act(&mut self, _: Action, _: &mut Context) -> Nav {
        Nav::Back
    }

    fn poll(&mut self, _: &mut Context) -> Nav {
        let Some(document) = self.job.take() else {
            return Nav::Stay;
        };
        let purpose = FilePurpose::Print(Arc::new(document));
        Nav::back_then(Nav::Go(Destination::Files(purpose)))
    }

    fn is_working(&self) -> bool {
        self.job.is_running()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
