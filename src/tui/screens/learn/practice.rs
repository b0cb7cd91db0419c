//! Runs a session of lessons and drills: sets up each exercise, scores it, and goes on to whatever follows.

use std::time::Duration;

use fastrand::Rng;

use super::exercise_pane::ExercisePane;
use crate::drawing::Board;
use crate::learn::course::{Part, parts};
use crate::learn::daily;
use crate::learn::exercise::Exercise;
use crate::learn::mastery::DrillOutcome;
use crate::learn::review_positions::Trouble;
use crate::learn::session::{Assignment, DrillSession, Purpose, Task, needed_to_pass};
use crate::learn::topic::Topic;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, StatusLine, Tone, View};
use crate::tui::job::Job;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Nav};
use crate::tui::numbers::pips;
use crate::tui::offer::Offer;
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;

/// A round's time is capped at this, since the player has probably been away.
const LONGEST_ROUND: Duration = Duration::from_secs(240);

pub(crate) struct Practice {
    planning: Job<DrillSession>,
    drills: DrillSession,
    loading: Job<Option<Exercise>>,
    shown: Option<ExercisePane>,
    /// The index of the exercise among the session's assignments.
    index: usize,
    began: Duration,
    has_missed_once: bool,
}

impl Practice {
    pub fn new(purpose: Purpose, cx: &mut Context) -> Self {
        let progress = cx.progress_store.progress().clone();
        let store = cx.games.store.clone();
        let today = cx.clock.today();
        let mut rng = Rng::with_seed(cx.jobs.seed());
        let planning = cx.jobs.start(move |cancel| {
            let own = match purpose {
                Purpose::Daily => daily::own_positions(&store, &progress, cancel),
                _ => Vec::new(),
            };
            DrillSession::new(purpose, &progress, today, own, &mut rng)
        });
        Self {
            planning,
            drills: DrillSession::empty(purpose),
            loading: Job::default(),
            shown: None,
            index: 0,
            began: Duration::ZERO,
            has_missed_once: false,
        }
    }

    fn is_placement(&self) -> bool {
        matches!(self.drills.purpose, Purpose::Placement(_))
    }

    fn assignment(&self) -> Option<&Assignment> {
        self.drills.assignments.get(self.index)
    }

    fn is_lesson(&self) -> bool {
        self.assignment()
            .is_some_and(|it| matches!(it.task, Task::Lesson(_)))
    }

    fn go_on(&mut self, cx: &mut Context) -> Nav {
        let Some(next) = self.drills.next().cloned() else {
            return Nav::back_then(self.afterward(cx));
        };
        self.index = self.drills.outcomes.len();
        self.shown = None;
        let mut rng = Rng::with_seed(cx.jobs.seed());
        self.loading = cx.jobs.start(move |_| next.exercise(&mut rng));
        Nav::Stay
    }

    /// Where the end of the session leads. The parts of a unit follow each other with only a word on the status line.
    fn afterward(&self, cx: &mut Context) -> Nav {
        match self.drills.purpose {
            Purpose::Idea(unit) => Nav::after(unit, Part::Idea),
            Purpose::Guided(unit) => Nav::after(unit, Part::Guided),
            Purpose::Check(unit) if self.drills.is_passed() => {
                cx.messages
                    .good_news(tr!("practice-passed", unit = unit.title()));
                Nav::after(unit, Part::Check)
            }
            Purpose::Check(unit) => {
                cx.messages.say(tr!("practice-failed"));
                let earlier = parts(unit)
                    .iter()
                    .copied()
                    .rfind(|&part| part < Part::Check);
                Nav::Go(Destination::Part(unit, earlier.unwrap_or(Part::Idea)))
            }
            Purpose::Lesson(topic) if topic.is_skill() => Nav::practice(Purpose::Drill(topic)),
            Purpose::Lesson(topic) => {
                let mut onward = Topic::all().into_iter().skip_while(|&other| other != topic);
                onward
                    .nth(1)
                    .map_or(Nav::Stay, |next| Nav::practice(Purpose::Lesson(next)))
            }
            _ => Nav::Go(Destination::Ending(Box::new(self.drills.clone()))),
        }
    }

    /// Only the first outcome of an exercise counts.
    fn score(&mut self, outcome: DrillOutcome, cx: &mut Context) {
        if self.drills.outcomes.len() > self.index {
            return;
        }
        let seconds = (cx.clock.running - self.began).min(LONGEST_ROUND).as_secs() as u32;
        let today = cx.clock.today();
        self.drills.add(outcome, seconds);
        cx.progress_store.record(&mut cx.messages, |progress| {
            self.drills.enter(progress, seconds, today)
        });
    }

    /// Scores the exercise, if the last answer has decided it. A lesson counts once it is read to its end.
    fn after_answer(&mut self, cx: &mut Context) -> Nav {
        let is_lesson = self.is_lesson();
        let is_placement = self.is_placement();
        let Some(ExercisePane { exercise, .. }) = &mut self.shown else {
            return Nav::Stay;
        };
        let Some(outcome) = exercise
            .outcome()
            .filter(|_| !is_lesson || exercise.is_over())
        else {
            return Nav::Stay;
        };
        // One mistyped answer should not end a placement test.
        if is_placement
            && outcome != DrillOutcome::Right
            && !std::mem::replace(&mut self.has_missed_once, true)
        {
            exercise.forgive();
            return Nav::Stay;
        }
        self.score(outcome, cx);
        if !is_placement {
            return Nav::Stay;
        }
        // A placement test explains nothing, since the player may not know the notation yet.
        if outcome == DrillOutcome::Right {
            cx.messages.good_news(tr!("exercise-right"));
        }
        self.go_on(cx)
    }

    fn write_head(&self, page: &mut TextPage, exercise: &Exercise) {
        let drills = &self.drills;
        let place = tr!(
            "n-of-count",
            number = self.index + 1,
            count = drills.assignments.len()
        );
        let (what, note) = match drills.purpose {
            _ if self.is_lesson() => (
                tr!("learn-lesson"),
                tr!(
                    "n-of-count",
                    number = exercise.page_index() + 1,
                    count = exercise.pages().len()
                ),
            ),
            Purpose::Check(skill) => {
                let misses = "×".repeat(drills.count(DrillOutcome::Missed));
                let right = pips(drills.count(DrillOutcome::Right), needed_to_pass(skill));
                (tr!("practice-alone"), format!("{misses} {right}").into())
            }
            Purpose::Guided(_) => (tr!("course-guided"), place),
            Purpose::Daily => (
                tr!("practice-daily"),
                tr!("practice-minutes", minutes = drills.minutes_left()),
            ),
            Purpose::Placement(_) => (tr!("placement"), place),
            _ => (tr!("learn-drill"), place),
        };
        let title = match self.assignment() {
            Some(assignment) if drills.purpose != Purpose::Mixed => assignment.skill.title(),
            _ => tr!("mixed-drill"),
        };
        let faint = page.theme.faint;
        page.heading(title)
            .ends((what, faint), (&note, faint))
            .gap();
    }

    /// What a drill says before any clue: where it is from, or what to look for.
    fn lead(&self, exercise: &Exercise) -> Option<Text> {
        let assignment = self.assignment()?;
        let is_bare = exercise.page_index() == 0 && exercise.frame().text.is_empty();
        if !is_bare || self.drills.purpose == Purpose::Mixed {
            return None;
        }
        let origin = match &assignment.task {
            Task::Own(moment) if moment.trouble == Trouble::Hint => {
                tr!("practice-took-hint")
            }
            Task::Own(_) => tr!("practice-went-wrong"),
            _ => Text::EMPTY,
        };
        Some(origin.then(assignment.skill.summary()?))
    }

    fn own_offers(&self, exercise: &Exercise) -> Vec<Offer> {
        use Action::*;

        let leave = (Back, tr!("key-leave"));
        // In a mixed drill the lesson would give the technique away.
        let has_lesson =
            !self.is_lesson() && (self.drills.purpose != Purpose::Mixed || exercise.is_over());
        let mut offers = match exercise.question() {
            None if exercise.step().is_some() => {
                vec![
                    (Confirm, tr!("key-next")),
                    (Right, Text::EMPTY),
                    (Hint, tr!("key-explain")),
                    leave,
                ]
            }
            None => vec![(Confirm, tr!("key-next")), (Right, Text::EMPTY), leave],
            Some(_) if self.is_placement() => vec![(NextEmpty, tr!("key-i-dont-know-this")), leave],
            Some(_) => vec![(Hint, tr!("key-clue")), (NextEmpty, tr!("key-skip")), leave],
        };
        offers.extend(has_lesson.then_some((Lesson, tr!("key-lesson"))));
        offers.extend(
            matches!(self.drills.purpose, Purpose::Lesson(topic) if topic.is_skill())
                .then_some((Drill, Text::EMPTY)),
        );
        offers
    }
}

impl Screen for Practice {
    fn draw(&mut self, _: View, canvas: &mut Canvas) {
        let Some(shown) = &self.shown else {
            let panel = canvas.board(&Board::default());
            let mut page = canvas.page(panel);
            page.faint(canvas.working(tr!("practice-setting-up")));
            return canvas.show(panel, page);
        };
        let panel = shown.draw_board(canvas);
        let mut head = canvas.page(panel);
        self.write_head(&mut head, &shown.exercise);
        let rest = canvas.head(panel, head);
        shown.draw_text(canvas, rest, self.lead(&shown.exercise));
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        match &self.shown {
            Some(shown) => shown.offers(&self.own_offers(&shown.exercise)),
            None => vec![(Action::Back, tr!("key-leave"))],
        }
    }

    fn status(&self, view: View) -> Option<StatusLine> {
        let own = self.shown.as_ref()?.status(view.keymap);
        let note = match (self.drills.purpose, self.drills.outcomes.get(self.index)) {
            (Purpose::Check(_), Some(DrillOutcome::Helped)) => {
                tr!("practice-helped")
            }
            (Purpose::Check(_), Some(DrillOutcome::Missed)) => tr!("practice-missed"),
            _ => return own,
        };
        own.or(Some((Tone::Plain, note)))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let is_lesson = self.is_lesson();
        let Some(shown) = &mut self.shown else {
            return Nav::Back;
        };
        if shown.act(action) {
            return self.after_answer(cx);
        }
        match (action, shown.exercise.step()) {
            (Action::Back, _) => Nav::Back,
            (Action::Hint, Some(step)) => Nav::reading(std::slice::from_ref(step)),
            (Action::Lesson, _) => self
                .assignment()
                .map_or(Nav::Stay, |it| Nav::practice(Purpose::Lesson(it.skill))),
            (Action::Drill, _) => Nav::back_then(self.afterward(cx)),
            (Action::Confirm | Action::Right, _) if shown.exercise.is_over() => self.go_on(cx),
            (Action::NextEmpty, _) if !is_lesson => {
                self.score(DrillOutcome::Helped, cx);
                self.go_on(cx)
            }
            (Action::Confirm | Action::Right | Action::NextEmpty, _) => {
                shown.turn_page();
                self.after_answer(cx)
            }
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, hotspot: Hotspot, gesture: Gesture, cx: &mut Context) -> Nav {
        if let Some(shown) = &mut self.shown {
            shown.click(hotspot, gesture);
        }
        self.after_answer(cx)
    }

    fn poll(&mut self, cx: &mut Context) -> Nav {
        if let Some(drills) = self.planning.take() {
            self.drills = drills;
            if let nav @ Nav::BackThen(_) = self.go_on(cx) {
                return nav;
            }
        }
        match self.loading.take() {
            Some(Some(exercise)) => {
                self.shown = Some(ExercisePane::new(exercise));
                self.began = cx.clock.running;
                Nav::Stay
            }
            Some(None) => Nav::back_then(Nav::notice(tr!("practice-no-position"))),
            None => Nav::Stay,
        }
    }

    fn is_working(&self) -> bool {
        self.planning.is_running() || self.loading.is_running()
    }

    #[cfg(test)]
    fn exercise(&self) -> Option<&Exercise> {
        Some(&self.shown.as_ref()?.exercise)
    }
}
