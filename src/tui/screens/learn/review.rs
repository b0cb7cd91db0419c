//! The review of a game: first its summary, then the player's own moves one by one.

use super::review_panel;
use crate::drawing::Board;
use crate::game::MarkMode;
use crate::grid::Marks;
use crate::learn::review::{Moment, MoveQuality, Review, review};
use crate::learn::session::Purpose;
use crate::learn::topic::Topic;
use crate::step::{Frame, Role};
use crate::technique::Effort;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Jobs, Messages, Session, StatusLine, Tone, View};
use crate::tui::job::Job;
use crate::tui::keymap::Keymap;
use crate::tui::nav::{Exit, Nav};
use crate::tui::offer::{Offer, Offers, listed_if};
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::tui::widgets::{SCROLLING, Scroll};

/// A move that took this many seconds counts as notable.
const LONG_THINK: u32 = 45;

/// Enough for nearly any game. A longer one is shown with this much judged, and then reviewed again in full.
const FIRST_EFFORT: Effort = Effort::milliseconds(250);

pub(crate) struct ReviewScreen {
    job: Job<Review>,
    review: Option<Review>,
    /// The job at work is the first, with little effort.
    is_first: bool,
    /// The summary is page 0. Each moment, which is one reviewed move, has a page after it.
    page: usize,
    scroll: Scroll,
}

impl ReviewScreen {
    pub fn new(session: &Session, jobs: &Jobs, messages: &mut Messages) -> Option<Self> {
        session.require_solution(messages)?;
        Some(Self {
            job: start(session, FIRST_EFFORT, jobs)?,
            review: None,
            is_first: true,
            page: 0,
            scroll: Scroll::default(),
        })
    }

    fn write(&self, page: &mut TextPage, review: &Review, keymap: &Keymap) {
        let count = review.moments.len();
        if count == 0 && review.weaknesses.is_empty() {
            let text = tr!("review-no-moves");
            page.heading(tr!("review-title")).gap().say(text);
            return;
        }
        match self.moment() {
            Some(_) => page.title(
                tr!("review-title"),
                tr!("n-of-count", number = self.page, count),
            ),
            None => page
                .title(tr!("review-title"), tr!("review-summary"))
                .faint(tr!("review-times")),
        };
        review_panel::timeline(page, review, self.page.checked_sub(1));
        page.gap();
        match self.moment() {
            Some(moment) => review_panel::describe(page, moment, keymap),
            None => review_panel::summarize(page, review),
        }
    }

    fn turn_to(&mut self, page: usize) {
        self.page = page;
        self.scroll.go_to(0);
    }

    fn moment(&self) -> Option<&Moment> {
        self.review.as_ref()?.moments.get(self.page.checked_sub(1)?)
    }
}

fn start(session: &Session, effort: Effort, jobs: &Jobs) -> Option<Job<Review>> {
    let (game, solution) = (session.game.clone(), session.solution()?.to_owned());
    Some(jobs.start(move |cancel| review(&game, &solution, effort.until(cancel))))
}

fn is_notable(moment: &Moment) -> bool {
    use MoveQuality::{Hinted, Lucky, Mistake};
    matches!(moment.quality, Mistake(_) | Lucky | Hinted(_)) || moment.seconds >= LONG_THINK
}

/// Points out the move, in the colors of a removal if it was wrong.
fn picture(moment: &Moment) -> Frame {
    let (cell_role, digit_role) = match moment.quality {
        MoveQuality::Mistake(_) => (Role::Base, Role::Removed),
        _ => (Role::Focus, Role::Placed),
    };
    let mut frame = Frame::default();
    frame
        .paint(moment.effect.settled().cells(), cell_role)
        .mark(moment.effect.remove, Role::Removed);
    if let Some(placed) = moment.effect.place {
        frame.mark(placed, digit_role);
    }
    frame
}

/// Opens a drill of the `n`th technique that the review recommends.
fn drill(review: &Review, n: usize) -> Nav {
    match review.weaknesses.get(n) {
        Some(weakness) => Nav::practice(Purpose::Drill(Topic::Technique(weakness.technique))),
        None => Nav::Stay,
    }
}

fn retry(moment: &Moment, cx: &mut Context) -> Nav {
    let Some(session) = &cx.games.session else {
        return Nav::Stay;
    };
    let copy = session.game.retry_before(moment.index);
    cx.messages.say(tr!("review-retry"));
    Nav::Leave(Exit::Retry(Box::new(copy)))
}

impl Screen for ReviewScreen {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let Some(session) = view.session else { return };
        let panel = match self.moment() {
            Some(moment) => {
                // A player without marks is shown only those of the move.
                let mut board = Board::of(&moment.position);
                if session.game.mark_mode == MarkMode::Own && moment.effect.remove.is_empty() {
                    board.marks = Marks::default();
                }
                canvas.board(&board.showing(&picture(moment)))
            }
            None => canvas.board(&Board::of_game(&session.game, &session.position())),
        };
        let mut page = canvas.page(panel);
        if let Some(review) = &self.review {
            self.write(&mut page, review, view.keymap);
        } else {
            page.heading(tr!("review-title"))
                .gap()
                .say(canvas.working(tr!("review-working")));
        }
        canvas.show_scrolled(panel, page, &self.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        use Action::*;
        let mut offers = match (&self.review, self.moment()) {
            (Some(_), Some(moment)) => vec![
                (Right, tr!("key-next")),
                (Left, Text::EMPTY),
                listed_if(!moment.reasons().is_empty(), Confirm, tr!("key-why")),
                (Retry, tr!("key-retry")),
                (NextEmpty, tr!("key-notable")),
                (Hint, tr!("key-easiest")),
            ],
            (Some(review), None) => {
                let has_notable = review.moments.iter().any(is_notable);
                vec![
                    listed_if(!review.moments.is_empty(), Right, tr!("key-your-moves")),
                    listed_if(has_notable, NextEmpty, tr!("key-notable-ones")),
                    listed_if(
                        !review.weaknesses.is_empty(),
                        Drill,
                        tr!("key-drill-the-first"),
                    ),
                    (Action::DIGITS, Text::EMPTY),
                ]
            }
            (None, _) => Vec::new(),
        };
        offers.push((Back, tr!("key-close")));
        offers.and_unlisted(&SCROLLING).and_unlisted(&[Review])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let Some(review) = &self.review else {
            return Nav::Back;
        };
        let last = review.moments.len();
        match (action, self.moment()) {
            (Action::Back | Action::Review, _) => return Nav::Back,
            (Action::Confirm, Some(moment)) => return Nav::reading(moment.reasons()),
            (Action::Hint, Some(moment)) => return Nav::reading(moment.easiest_step.as_slice()),
            (Action::Retry, Some(moment)) => return retry(moment, cx),
            (Action::Digit(digit), _) => return drill(review, digit.index()),
            (Action::Drill, _) => return drill(review, 0),
            (Action::Right, _) => self.turn_to(last.min(self.page + 1)),
            (Action::Left, _) => self.turn_to(self.page.saturating_sub(1)),
            (Action::NextEmpty, _) => {
                let notable =
                    (self.page + 1..=last).find(|&page| is_notable(&review.moments[page - 1]));
                self.turn_to(notable.unwrap_or(0));
            }
            (Action::PageUp, _) => self.turn_to(0),
            (Action::PageDown, _) => self.turn_to(last),
            _ => _ = self.scroll.act(action),
        }
        Nav::Stay
    }

    fn status(&self, _: View) -> Option<StatusLine> {
        let is_partial = self.review.is_some() && self.job.is_running();
        is_partial.then(|| (Tone::Plain, tr!("review-working-on-rest")))
    }

    fn poll(&mut self, cx: &mut Context) -> Nav {
        let Some(review) = self.job.take() else {
            return Nav::Stay;
        };
        if std::mem::take(&mut self.is_first)
            && review.is_cut_short
            && let Some(session) = &cx.games.session
        {
            self.job = start(session, Effort::default(), &cx.jobs).unwrap_or_default();
        }
        // The full review joins some moves into one moment, so the page is found again by its move.
        if let Some(shown) = self.moment() {
            self.page = review
                .moments
                .partition_point(|moment| moment.index <= shown.index);
        }
        self.review = Some(review);
        Nav::Stay
    }

    fn is_working(&self) -> bool {
        self.job.is_running()
    }
}
