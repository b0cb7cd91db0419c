//! Frames to read: a step, the solution step by step, or why a candidate cannot be.

use std::sync::Arc;

use super::why_not::{self, Reason};
use crate::drawing::Board;
use crate::game::MoveKind;
use crate::grid::Candidate;
use crate::learn::chapter::Chapter;
use crate::plan::{PresentedStep, Walkthrough};
use crate::puzzle::Position;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, HintContext, Messages, Session, StatusLine, Tone, View};
use crate::tui::job::Job;
use crate::tui::nav::Nav;
use crate::tui::offer::{Offer, listed_if};
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::tui::screens::common::frame_viewer::FrameViewer;

enum Subject {
    Walkthrough(Arc<Walkthrough>),
    WhyNot(Candidate, Job<Reason>),
    Other,
}

pub(crate) struct Reading {
    subject: Subject,
    viewer: Option<FrameViewer>,
}

impl Reading {
    pub fn of(chapters: Vec<Chapter>) -> Option<Self> {
        Some(Self {
            subject: Subject::Other,
            viewer: Some(FrameViewer::new(chapters)?),
        })
    }

    /// Opens at the step at `place`.
    pub fn walkthrough(walkthrough: Arc<Walkthrough>, place: usize) -> Option<Self> {
        let mut viewer = FrameViewer::new(walkthrough.steps.iter().map(Chapter::from).collect())?;
        viewer.turn_to(place);
        Some(Self {
            subject: Subject::Walkthrough(walkthrough),
            viewer: Some(viewer),
        })
    }

    pub fn why_not(candidate: Candidate, position: Position, hint_context: HintContext) -> Self {
        let job = hint_context.plan(move |planner| why_not::explain(planner, position, candidate));
        Self {
            subject: Subject::WhyNot(candidate, job),
            viewer: None,
        }
    }

    fn draw_wait(&self, session: Option<&Session>, canvas: &mut Canvas) {
        let position = session.map(Session::marked_position);
        let panel = canvas.board(&position.as_ref().map(Board::of).unwrap_or_default());

        let mut page = canvas.page(panel);
        if self.is_working() {
            page.say(canvas.working(tr!("searching")));
        } else {
            page.say(tr!("why-not-found"));
        }
        canvas.show(panel, page);
    }
}

impl Subject {
    fn write_head(&self, page: &mut TextPage, viewer: &FrameViewer) {
        let title = &viewer.chapter().title;
        let frame = viewer.frame_place();
        let place = viewer.chapter_index() + 1;
        let count = viewer.chapter_count();

        if let Self::WhyNot(candidate, _) = self {
            page.faint(tr!("why-title", candidate));
        }
        match self {
            Self::WhyNot(..) | Self::Other if count > 1 => page
                .faint(tr!("why-step", place, count))
                .title(title, &frame),
            _ => page.title(title, &frame),
        };
        page.gap();
    }

    /// Applies what has been shown to the game. Returns false if this subject has nothing to apply.
    fn play(&self, viewer: &FrameViewer, session: &mut Session, messages: &mut Messages) -> bool {
        match self {
            Self::Walkthrough(walkthrough) => {
                let read = walkthrough.steps.iter().take(viewer.chapter_index() + 1);
                let effects: Vec<_> = read.map(PresentedStep::effect).collect();
                session.edit().apply(MoveKind::Singles, &effects);
            }
            Self::WhyNot(Candidate { cell, digit }, job) => {
                let Some(reason) = job.result() else {
                    return false;
                };
                session.edit().apply(reason.kind.clone(), &reason.effects);
                messages.say(tr!("why-ruled-out", digit, cell));
            }
            _ => return false,
        }
        true
    }
}

impl Screen for Reading {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let Some(viewer) = &mut self.viewer else {
            self.draw_wait(view.session, canvas);
            return;
        };

        let panel = canvas.board(&viewer.board());
        let mut head = canvas.page(panel);
        self.subject.write_head(&mut head, viewer);
        let rest = canvas.head(panel, head);
        let is_of_game = matches!(self.subject, Subject::Walkthrough(_) | Subject::WhyNot(..));
        viewer.draw_text(canvas, rest, !is_of_game || view.shows_notation());
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let Some(viewer) = &self.viewer else {
            return vec![(Action::Back, tr!("key-stop"))];
        };

        let has_lesson = viewer.chapter().technique.is_some();
        let lesson = listed_if(has_lesson, Action::Lesson, tr!("key-lesson"));
        let own: &[Offer] = match self.subject {
            Subject::Walkthrough(_) => &[
                (Action::PageDown, tr!("key-next-step")),
                (Action::Confirm, tr!("key-play-to-here")),
                lesson,
            ],
            Subject::WhyNot(..) => &[(Action::Confirm, tr!("key-apply")), lesson],
            Subject::Other => &[(Action::Confirm, Text::EMPTY), lesson],
        };
        let mut offers = viewer.offers(Action::Right);
        offers.push((Action::Back, tr!("key-close")));
        offers.extend_from_slice(own);
        offers
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let Some(viewer) = &mut self.viewer else {
            return Nav::Back;
        };
        if action == Action::Confirm
            && let Some(session) = &mut cx.games.session
            && self.subject.play(viewer, session, &mut cx.messages)
        {
            return Nav::Back;
        }

        match action {
            Action::Confirm if !viewer.is_at_end() => viewer.act(Action::Right, &mut cx.messages),
            Action::Confirm | Action::Back => Nav::Back,
            _ => viewer.act(action, &mut cx.messages),
        }
    }

    fn poll(&mut self, _: &mut Context) -> Nav {
        if let Subject::WhyNot(_, job) = &mut self.subject
            && job.is_running()
        {
            job.poll();
            self.viewer = job
                .result()
                .and_then(|reason| FrameViewer::new(reason.chapters.clone()));
        }
        Nav::Stay
    }

    fn status(&self, _: View) -> Option<StatusLine> {
        let viewer = self.viewer.as_ref()?;
        let own = match &self.subject {
            Subject::WhyNot(Candidate { cell, digit }, ..) if viewer.is_at_end() => {
                return Some((
                    Tone::Good,
                    tr!("so-cannot-be", cells = cell, digits = digit),
                ));
            }
            Subject::Walkthrough(walkthrough) => walkthrough.progress_line(viewer.chapter_index()),
            _ => None,
        };
        Some((Tone::Plain, viewer.status(own.unwrap_or_default())?))
    }

    fn is_working(&self) -> bool {
        matches!(&self.subject, Subject::WhyNot(_, job) if job.is_running())
    }
}
