//! Frames to read: a lesson, the solution step by step, or why a candidate cannot be.

use std::sync::Arc;

use super::why_not::{self, Reason};
use crate::drawing::Board;
use crate::game::MoveKind;
use crate::grid::Candidate;
use crate::learn::chapter::Chapter;
use crate::learn::course::Part;
use crate::learn::progress::PlayerProgress;
use crate::learn::session::Purpose;
use crate::learn::topic::Topic;
use crate::plan::{PresentedStep, Walkthrough};
use crate::puzzle::Position;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, HintContext, Jobs, Messages, Session, StatusLine, Tone, View};
use crate::tui::job::Job;
use crate::tui::nav::{Destination, Nav};
use crate::tui::offer::{Offer, listed_if};
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::tui::screens::common::frame_viewer::{Extras, FrameViewer};

/// Where a lesson leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AfterLesson {
    /// To its drill or, if it has none, to the next lesson of the reference.
    Drill,
    Course,
}

enum Subject {
    Lesson(Topic, AfterLesson, Job<Vec<Chapter>>),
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

    pub fn lesson(
        topic: Topic,
        after: AfterLesson,
        progress: &PlayerProgress,
        jobs: &Jobs,
    ) -> Self {
        let known = progress.known_kind();
        let job = jobs.start(move |_| topic.chapters(known).unwrap_or_default());
        Self {
            subject: Subject::Lesson(topic, after, job),
            viewer: None,
        }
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
        let position = match self.subject {
            Subject::Lesson(..) => None,
            _ => session.map(Session::marked_position),
        };
        let panel = canvas.board(&position.as_ref().map(Board::of).unwrap_or_default());

        let mut page = canvas.page(panel);
        if self.is_working() {
            page.say(canvas.working("Searching"));
        } else {
            page.say("Search found no explanation within its effort limit.");
        }
        canvas.show(panel, page);
    }
}

impl Subject {
    fn write_head(&self, page: &mut TextPage, viewer: &FrameViewer) {
        let theme = page.theme;
        let title = &viewer.chapter().title;
        let frame = viewer.frame_place();
        let place = viewer.chapter_index() + 1;
        let count = viewer.chapter_count();

        if let Self::WhyNot(candidate, _) = self {
            page.faint(format!("Why not {candidate}?"));
        }
        match self {
            Self::Lesson(Topic::Technique(technique), ..) => page
                .title(technique.name, &format!("{place}/{count}"))
                .ends((title, theme.inks.given), (&frame, theme.faint)),
            Self::Lesson(..) => page.title(title, &format!("{place}/{count}")),
            Self::WhyNot(..) | Self::Other if count > 1 => page
                .faint(format!("Step {place} of {count}"))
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
                messages.say(format!("Ruled out {digit} in {cell}."));
            }
            _ => return false,
        }
        true
    }
}

impl AfterLesson {
    /// Its word on the key bar, and the way there.
    fn of(self, topic: Topic) -> (&'static str, Nav) {
        match self {
            Self::Course if topic.is_skill() => ("try it", Nav::after(topic, Part::Idea)),
            Self::Course => ("next unit", Nav::after(topic, Part::Idea)),
            Self::Drill if topic.is_skill() => {
                ("try it in a drill", Nav::practice(Purpose::Drill(topic)))
            }
            Self::Drill => {
                let mut onward = Topic::all().into_iter().skip_while(|&other| other != topic);
                let next = onward.nth(1).map(Destination::Lesson);
                ("next lesson", next.map_or(Nav::Stay, Nav::Go))
            }
        }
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
        let extras = Extras {
            primer: !matches!(self.subject, Subject::Lesson(..)),
            notation: !is_of_game || view.shows_notation(),
        };
        viewer.draw_text(canvas, rest, extras);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let Some(viewer) = &self.viewer else {
            return vec![(Action::Back, "stop")];
        };

        let has_lesson = viewer.chapter().technique.is_some();
        let lesson = listed_if(has_lesson, Action::Lesson, "lesson");
        let own: &[Offer] = match self.subject {
            Subject::Lesson(topic, after, _) if viewer.is_at_end() => {
                &[(Action::Confirm, after.of(topic).0), (Action::Drill, "")]
            }
            Subject::Lesson(Topic::Technique(_), ..) => {
                &[(Action::Confirm, ""), (Action::Drill, "skip to practice")]
            }
            Subject::Lesson(..) => &[(Action::Confirm, "")],
            Subject::Walkthrough(_) => &[
                (Action::PageDown, "next step"),
                (Action::Confirm, "play to here"),
                lesson,
            ],
            Subject::WhyNot(..) => &[(Action::Confirm, "apply"), lesson],
            Subject::Other => &[(Action::Confirm, ""), lesson],
        };
        let mut offers = viewer.offers(Action::Right);
        offers.push((Action::Back, "close"));
        offers.extend(own);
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

        let nav = match (&self.subject, action) {
            (_, Action::Back) => return Nav::Back,
            (_, Action::Confirm) if !viewer.is_at_end() => {
                viewer.act(Action::Right, &mut cx.messages)
            }
            (Subject::Lesson(topic, after, _), Action::Confirm | Action::Drill) => {
                Nav::back_then(after.of(*topic).1)
            }
            (_, Action::Confirm) => Nav::Back,
            _ => viewer.act(action, &mut cx.messages),
        };

        if let Subject::Lesson(topic, ..) = self.subject
            && viewer.is_at_end()
            && !cx.progress_store.progress().has_read(topic.id())
        {
            cx.progress_store.record(&mut cx.messages, |progress| {
                progress.lessons.insert(topic.id().into());
            });
        }
        nav
    }

    fn poll(&mut self, _: &mut Context) -> Nav {
        match &mut self.subject {
            Subject::Lesson(.., job) => {
                if let Some(chapters) = job.take() {
                    self.viewer = FrameViewer::new(chapters);
                }
            }
            Subject::WhyNot(_, job) if job.is_running() => {
                job.poll();
                self.viewer = job
                    .result()
                    .and_then(|reason| FrameViewer::new(reason.chapters.clone()));
            }
            _ => {}
        }
        Nav::Stay
    }

    fn status(&self, _: View) -> Option<StatusLine> {
        let viewer = self.viewer.as_ref()?;
        let own = match &self.subject {
            Subject::WhyNot(Candidate { cell, digit }, ..) if viewer.is_at_end() => {
                return Some((Tone::Good, format!("So {cell} cannot be {digit}.")));
            }
            Subject::Walkthrough(walkthrough) => walkthrough.progress_line(viewer.chapter_index()),
            _ => None,
        };
        Some((Tone::Plain, viewer.status(own.unwrap_or_default())?))
    }

    fn is_working(&self) -> bool {
        match &self.subject {
            Subject::Lesson(.., job) => job.is_running(),
            Subject::WhyNot(_, job) => job.is_running(),
            Subject::Walkthrough(_) | Subject::Other => false,
        }
    }
}
